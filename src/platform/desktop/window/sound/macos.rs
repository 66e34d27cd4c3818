//! Sound on macOS, through AppKit. cpal would need macOS 14.2, which a Mac of 2017 may not get.

use std::io::Cursor;
use std::time::{Duration, Instant};

use objc2::AnyThread;
use objc2::rc::autoreleasepool;
use objc2_app_kit::NSSound;
use objc2_foundation::NSData;

use super::padded_samples;
use crate::gui::Sound;

const RATE: u32 = 48_000;

/// Returns when the sound is over, or with `None` as soon as it cannot be played.
pub fn play(sound: Sound, start_by: Instant) -> Option<()> {
    let samples = padded_samples(sound, RATE);
    let file = wave_file(&samples).ok()?;
    autoreleasepool(|_| {
        let player = NSSound::initWithData(NSSound::alloc(), &NSData::with_bytes(&file))?;
        if Instant::now() > start_by || !player.play() {
            return None;
        }
        std::thread::sleep(Duration::from_secs_f32(samples.len() as f32 / RATE as f32));
        player.stop();
        Some(())
    })
}

fn wave_file(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
