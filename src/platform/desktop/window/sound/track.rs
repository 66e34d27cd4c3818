//! What a device is given to play.

use crate::gui::Sound;

/// Seconds of silence around each sound. Opening a device may cut what comes first, and letting go
/// of it what comes last, and a cut wave clicks.
const LEADING_SILENCE: f32 = 0.03;
const TRAILING_SILENCE: f32 = 0.2;

/// One channel, at `rate` samples a second.
pub fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    let silence = |seconds: f32| vec![0.0; (seconds * rate as f32) as usize];
    [silence(LEADING_SILENCE), sound.samples(rate), silence(TRAILING_SILENCE)].concat()
}
