//! What each sound is made of: a few notes, as of wooden bars struck with a soft mallet.

use std::f32::consts::{PI, TAU};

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

// Pitches, in hertz. None is so low that a laptop's speakers would lose it.
const C4: f32 = 261.63;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
const D6: f32 = 1174.66;

/// Each overtone's multiple of the pitch, and its share of the loudness.
const OVERTONES: [(f32, f32); 3] = [(1.0, 0.8), (2.0, 0.14), (4.0, 0.06)];
/// The seconds that a note takes to swell. A sudden start would click.
const ATTACK: f32 = 0.006;
/// How steeply a note dies away over its length. Its overtones die faster.
const DECAY: f32 = 3.5;

/// Times are in seconds, and a loudness of 1 is the most that a device can give.
struct Note {
    start: f32,
    length: f32,
    pitch: f32,
    loudness: f32,
}

fn notes(sound: Sound) -> Vec<Note> {
    let note = |start, length, pitch, loudness| Note { start, length, pitch, loudness };
    match sound {
        Sound::Mark => vec![note(0.0, 0.13, D5, 0.18)],
        // Two quick taps, as of a piece picked up.
        Sound::Take => vec![note(0.0, 0.07, A4, 0.16), note(0.05, 0.11, E5, 0.14)],
        // Low and falling.
        Sound::Refusal => vec![note(0.0, 0.12, E4, 0.17), note(0.11, 0.18, C4, 0.17)],
        // A major chord, climbing.
        Sound::Win => vec![
            note(0.0, 0.3, C5, 0.15),
            note(0.1, 0.3, E5, 0.15),
            note(0.2, 0.35, G5, 0.15),
            note(0.32, 0.55, C6, 0.14),
            note(0.32, 0.55, E5, 0.06),
        ],
        // Level: neither glad nor sad.
        Sound::Draw => vec![note(0.0, 0.22, G4, 0.16), note(0.18, 0.4, G4, 0.14)],
        // A bright leap.
        Sound::Solved => vec![note(0.0, 0.2, G5, 0.14), note(0.1, 0.5, D6, 0.14)],
    }
}

impl Note {
    fn level_at(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let spent = age / self.length;
        let swell = ((age / ATTACK).min(1.0) * PI / 2.0).sin().powi(2);
        // The decay alone would never quite reach silence.
        let release = (spent * PI / 2.0).cos();
        let wave = OVERTONES.iter().map(|&(multiple, share)| {
            let decay = (-DECAY * multiple.sqrt() * spent).exp();
            share * decay * (TAU * self.pitch * multiple * age).sin()
        });
        self.loudness * swell * release * wave.sum::<f32>()
    }
}

impl Sound {
    /// So many together still fit a device's range. A platform drops any more.
    pub const MOST_AT_ONCE: usize = 4;

    /// One channel, at `rate` samples a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let notes = notes(self);
        let length = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let times = (0..=(length * rate as f32) as u32).map(|at| at as f32 / rate as f32);
        times.map(|time| notes.iter().map(|note| note.level_at(time)).sum()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [Sound; 6] =
        [Sound::Mark, Sound::Take, Sound::Refusal, Sound::Win, Sound::Draw, Sound::Solved];

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    }

    #[test]
    fn each_sound_is_short_audible_and_too_soft_to_clip_even_among_others() {
        for sound in ALL {
            for rate in [16_000, 44_100, 48_000, 192_000] {
                let samples = sound.samples(rate);
                assert!((0.1..1.0).contains(&(samples.len() as f32 / rate as f32)), "{sound:?}");
                assert!(
                    (0.08..1.0 / Sound::MOST_AT_ONCE as f32).contains(&peak(&samples)),
                    "{sound:?}"
                );
            }
        }
    }

    /// A click is a corner in the wave: a sample far from halfway between its neighbours.
    #[test]
    fn no_sound_clicks_at_its_start_at_its_end_or_between() {
        for sound in ALL {
            let heard = [vec![0.0; 2], sound.samples(192_000), vec![0.0; 2]].concat();
            let corners: Vec<f32> =
                heard.windows(3).map(|it| it[0] + it[2] - 2.0 * it[1]).collect();
            assert!(peak(&corners) < 0.0006, "{sound:?}: {}", peak(&corners));
        }
    }

    #[test]
    fn no_two_sounds_are_alike() {
        for (at, &sound) in ALL.iter().enumerate() {
            for &other in &ALL[..at] {
                let pairs = sound.samples(16_000).into_iter().zip(other.samples(16_000));
                let difference: Vec<f32> = pairs.map(|(a, b)| a - b).collect();
                assert!(peak(&difference) > 0.1, "{sound:?} and {other:?}");
            }
        }
    }
}
