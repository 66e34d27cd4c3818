//! Plays the game's sounds on a few threads, each started when it is first needed. Every sound opens
//! the device for itself, and the system mixes them. So nothing runs at launch, the window never
//! waits, and a device that comes or goes needs no care.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(windows)]
mod windows;

use std::cell::RefCell;
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

#[cfg(target_os = "macos")]
use macos::play as play_on_device;
#[cfg(target_os = "linux")]
use pulse::play as play_on_device;
#[cfg(windows)]
use windows::play as play_on_device;

use crate::gui::Sound;

#[cfg(not(any(windows, target_os = "linux", target_os = "macos")))]
fn play_on_device(_: Sound, _: Instant) -> Option<()> {
    None
}

/// A sound that cannot start this soon would seem to belong to something else, and is dropped.
const LATEST_START: Duration = Duration::from_millis(400);

/// Plays a sound unless it cannot start by the given time, and returns when it is over.
type Device = fn(Sound, Instant) -> Option<()>;

/// A speaker's threads last as long as it does. On Windows, cpal ties its list of devices to the first
/// thread that asks for it, and crashes if that thread has ended.
pub struct Speaker {
    device: Device,
    /// A channel with no room, to each thread: it takes a sound only while the thread waits for one.
    threads: RefCell<Vec<SyncSender<(Sound, Instant)>>>,
}

impl Default for Speaker {
    fn default() -> Self {
        Self { device: play_on_device, threads: RefCell::default() }
    }
}

impl Speaker {
    /// Starts a sound on the system's default device, and returns at once.
    pub fn play(&self, sound: Sound) {
        let first = (sound, Instant::now() + LATEST_START);
        let mut threads = self.threads.borrow_mut();
        // Further sounds are dropped. This also bounds the threads that a hung sound server can hold.
        if threads.iter().any(|idle| idle.try_send(first).is_ok())
            || threads.len() >= Sound::MOST_AT_ONCE
        {
            return;
        }
        let (sender, later) = mpsc::sync_channel(0);
        let device = self.device;
        let started = std::thread::Builder::new().name("sound".into()).spawn(move || {
            for (sound, start_by) in std::iter::once(first).chain(later) {
                let _ = device(sound, start_by);
            }
        });
        if started.is_ok() {
            threads.push(sender);
        }
    }
}

/// Seconds of silence around each sound. Opening a device may cut what comes first, and letting go
/// of it what comes last, and a cut wave clicks.
const LEADING_SILENCE: f32 = 0.03;
const TRAILING_SILENCE: f32 = 0.2;

/// One channel, at `rate` samples a second.
pub fn padded_samples(sound: Sound, rate: u32) -> Vec<f32> {
    let silence = |seconds: f32| vec![0.0; (seconds * rate as f32) as usize];
    [silence(LEADING_SILENCE), sound.samples(rate), silence(TRAILING_SILENCE)].concat()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Mutex;
    use std::thread::{self, ThreadId};

    use super::*;

    #[test]
    fn every_sound_is_played_by_one_of_a_few_threads_that_last() {
        static PLAYED_BY: Mutex<Vec<ThreadId>> = Mutex::new(Vec::new());
        let device: Device = |_, _| {
            PLAYED_BY.lock().unwrap().push(thread::current().id());
            Some(())
        };
        let speaker = Speaker { device, ..Speaker::default() };
        while PLAYED_BY.lock().unwrap().len() < 50 {
            speaker.play(Sound::Mark);
            thread::yield_now();
        }
        let threads: HashSet<_> = PLAYED_BY.lock().unwrap().iter().copied().collect();
        assert!(threads.len() <= Sound::MOST_AT_ONCE);
    }
}
