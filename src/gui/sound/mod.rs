//! The game's sounds. Each has a thread and a connection to the device for as long as it lasts, and
//! the system mixes them. So nothing runs at launch or at rest, the window never waits, and a
//! device that comes or goes needs no care.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;
mod tones;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// Further sounds are dropped. It also bounds the threads that a hung sound server can hold.
const MOST_AT_ONCE: usize = 4;
/// A sound that cannot start this soon would seem to belong to something else, and is dropped.
const LATEST_START: Duration = Duration::from_millis(400);
/// How long a device that has stopped answering is waited for.
const PATIENCE: Duration = Duration::from_secs(3);
/// Seconds of silence around each sound. Opening a device may cut what comes first, and letting go
/// of it what comes last, and a cut wave clicks.
const LEADING_SILENCE: f32 = 0.03;
const TRAILING_SILENCE: f32 = 0.2;

static PLAYING: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Mark,
    Take,
    Refusal,
    Win,
    Draw,
    /// A puzzle was solved.
    Solved,
}

/// Starts a sound on the system's default device, and returns at once.
pub fn play(sound: Sound) {
    let Some(voice) = Voice::take(&PLAYING) else { return };
    let start_by = Instant::now() + LATEST_START;
    // Whatever fails, the game is silent and says nothing: many computers have no sound.
    let _ = std::thread::Builder::new().name("sound".into()).spawn(move || {
        let _ = device::play(sound, start_by);
        drop(voice);
    });
}

/// What a device is given: one channel, at `rate` samples a second.
fn samples_for_device(sound: Sound, rate: u32) -> Vec<f32> {
    let silence = |seconds: f32| vec![0.0; (seconds * rate as f32) as usize];
    [silence(LEADING_SILENCE), tones::samples(sound, rate), silence(TRAILING_SILENCE)].concat()
}

/// One of the [`MOST_AT_ONCE`] places, which is free again when this is dropped.
struct Voice<'a>(&'a AtomicUsize);

impl<'a> Voice<'a> {
    fn take(playing: &'a AtomicUsize) -> Option<Self> {
        let others = playing.fetch_add(1, Ordering::Relaxed);
        let voice = Self(playing);
        (others < MOST_AT_ONCE).then_some(voice)
    }
}

impl Drop for Voice<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_beyond_the_limit_are_dropped_until_one_ends() {
        let playing = AtomicUsize::new(0);
        let mut voices: Vec<_> = (0..20).filter_map(|_| Voice::take(&playing)).collect();
        assert_eq!(voices.len(), MOST_AT_ONCE);
        voices.pop();
        assert!(Voice::take(&playing).is_some());
    }
}
