//! Sound on Windows, through cpal.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::padded_samples;
use crate::gui::Sound;

/// How long a device that has stopped answering is waited for.
const PATIENCE: Duration = Duration::from_secs(3);

/// Returns when the sound is over, or with `None` as soon as it cannot be played.
pub fn play(sound: Sound, start_by: Instant) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    let mut samples = padded_samples(sound, config.sample_rate).into_iter();
    let (report_end, end) = mpsc::sync_channel(1);
    // Windows mixes in `f32`, whatever the device.
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if samples.len() == 0 {
            let _ = report_end.try_send(());
        }
        for frame in buffer.chunks_mut(channels) {
            frame.fill(0.0);
            // The first two channels are the front speakers.
            let front = frame.len().min(2);
            frame[..front].fill(samples.next().unwrap_or(0.0));
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, Some(PATIENCE)).ok()?;
    if Instant::now() > start_by {
        return None;
    }
    stream.play().ok()?;
    end.recv_timeout(PATIENCE).ok()
}
