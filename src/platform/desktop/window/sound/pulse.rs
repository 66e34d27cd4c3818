//! Sound on Linux, through the socket of PulseAudio or PipeWire.

use std::ffi::OsString;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::padded_samples;
use crate::gui::Sound;

/// How long a device that has stopped answering is waited for.
const PATIENCE: Duration = Duration::from_secs(3);
const RATE: u32 = 48_000;
/// The delay asked of the server, in bytes: a twentieth of a second. Its own choice is two seconds.
const LATENCY: u32 = RATE * size_of::<f32>() as u32 / 20;
/// One request is made at a time, so all can bear the same number. It must not be 0: PipeWire
/// never answers a request to drain that has that number.
const REQUEST_NUMBER: u32 = 1;
const COOKIE_LENGTH: usize = 256;

/// Returns when the sound is over, or with `None` as soon as it cannot be played.
pub fn play(sound: Sound, start_by: Instant) -> Option<()> {
    let mut server = Server::connect()?;
    let samples = padded_samples(sound, RATE);
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let stream: CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
    if Instant::now() > start_by {
        return None;
    }
    // In small blocks, so that the server can start on the first.
    for block in bytes.chunks(LATENCY as usize) {
        protocol::write_memblock(server.socket.get_mut(), stream.channel, block, 0).ok()?;
    }
    server.send(&Command::DrainPlaybackStream(stream.channel))?;
    server.wait_for_reply()
}

fn stream_parameters() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"X-O & Nim");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: LATENCY, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

/// Where the server may be, in the order that PulseAudio's own library tries. The crate's function
/// for this misreads the first two variables.
fn socket_paths(variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for server in variable("PULSE_SERVER").unwrap_or_default().to_string_lossy().split_whitespace()
    {
        // A server may begin with the `{machine}` that it is on. One on a network is passed over.
        let address = server.split_once('}').map_or(server, |(_, address)| address);
        let path = address.strip_prefix("unix:").unwrap_or(address);
        if path.starts_with('/') {
            paths.push(path.into());
        }
    }
    for (folder, socket) in [("PULSE_RUNTIME_PATH", "native"), ("XDG_RUNTIME_DIR", "pulse/native")]
    {
        paths.extend(variable(folder).map(|folder| PathBuf::from(folder).join(socket)));
    }
    paths
}

struct Server {
    socket: BufReader<UnixStream>,
    /// Of the protocol: the newest that both sides speak.
    version: u16,
}

impl Server {
    fn connect() -> Option<Self> {
        let paths = socket_paths(|name| std::env::var_os(name));
        let socket = paths.into_iter().find_map(|path| UnixStream::connect(path).ok())?;
        socket.set_read_timeout(Some(PATIENCE)).ok()?;
        socket.set_write_timeout(Some(PATIENCE)).ok()?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let welcome: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server lets its own user in with any cookie, provided that it has the right length.
            cookie: cookie.filter(|it| it.len() == COOKIE_LENGTH).unwrap_or(vec![0; COOKIE_LENGTH]),
        }))?;
        server.version = server.version.min(welcome.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"X-O & Nim");
        props.set(Prop::ApplicationIconName, c"xo-nim");
        let _: SetClientNameReply = server.ask(&Command::SetClientName(props))?;
        Some(server)
    }

    fn send(&mut self, command: &Command) -> Option<()> {
        let socket = self.socket.get_mut();
        protocol::write_command_message(socket, REQUEST_NUMBER, command, self.version).ok()
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Option<Reply> {
        self.send(command)?;
        let message = self.next_message()?;
        let (_, reply) = protocol::read_reply_message(&mut &message[..], self.version).ok()?;
        Some(reply)
    }

    /// Passes over the server's news of the stream.
    fn wait_for_reply(&mut self) -> Option<()> {
        let give_up_at = Instant::now() + PATIENCE;
        while Instant::now() < give_up_at {
            let message = self.next_message()?;
            if protocol::read_ack_message(&mut &message[..]).is_ok() {
                return Some(());
            }
        }
        None
    }

    /// A whole message with its header, so that one which is only partly understood cannot put the
    /// next out of step.
    fn next_message(&mut self) -> Option<Vec<u8>> {
        let mut message = vec![0; protocol::DESCRIPTOR_SIZE];
        self.socket.read_exact(&mut message).ok()?;
        let length = protocol::read_descriptor(&mut &message[..]).ok()?.length;
        self.socket.by_ref().take(length.into()).read_to_end(&mut message).ok()?;
        Some(message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_socket_is_found_from_each_variable_as_pactl_finds_it() {
        for (name, value) in [
            ("PULSE_SERVER", "unix:/run/pulse/native"),
            ("PULSE_SERVER", "/run/pulse/native"),
            ("PULSE_SERVER", "tcp:far {0a1b}unix:/run/pulse/native"),
            ("PULSE_RUNTIME_PATH", "/run/pulse"),
            ("XDG_RUNTIME_DIR", "/run"),
        ] {
            let paths = socket_paths(|asked| (asked == name).then(|| value.into()));
            assert_eq!(paths, [PathBuf::from("/run/pulse/native")], "{name}={value}");
        }
    }
}
