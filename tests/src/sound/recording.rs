//! Sound, and the simple things that can be measured in it.

use flagstone_headless::SAMPLE_RATE;

use crate::Game;

/// Samples a second.
pub const RATE: f64 = SAMPLE_RATE as f64;
/// What libmgba makes of the mixer's largest sample.
const FULL_SCALE: f32 = 128.0 * 192.0;
/// The mixer plays three buffers of this many samples in turn.
const BUFFER: usize = 560;
/// The level of a sound that only just moves the mixer's last bit.
const FAINTEST: f32 = 0.25 / 128.0;

/// One channel of sound, which clips at ±1. Everything in the game is centred.
pub struct Recording(pub Vec<f32>);

impl Recording {
    /// What the game plays during an activity.
    pub fn of(game: &mut Game, activity: impl FnOnce(&mut Game)) -> Self {
        game.console.start_sound();
        activity(game);
        let left = game.console.take_sound().into_iter().step_by(2);
        Self(left.map(|sample| f32::from(sample) / FULL_SCALE).collect())
    }

    /// Its largest sample.
    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, now| now.abs().max(peak))
    }

    /// Its root mean square.
    pub fn level(&self) -> f32 {
        level(&self.0)
    }

    /// The level of each run of so many samples.
    pub fn levels(&self, samples: usize) -> Vec<f32> {
        self.0.chunks_exact(samples).map(level).collect()
    }

    /// When a buffer is played again because the next was late, in seconds. That is the buzz.
    pub fn buzzes(&self) -> Vec<f64> {
        let is_repeat = |&start: &usize| {
            let [old, new] = [start - 3 * BUFFER, start].map(|at| &self.0[at..][..BUFFER / 2]);
            let (old, new) = (slopes(old), slopes(new));
            let change: Vec<f32> = old.iter().zip(&new).map(|(a, b)| a - b).collect();
            level(&new) > FAINTEST / 2.0 && level(&change) < 0.1 * level(&new)
        };
        let starts = (3 * BUFFER..self.0.len().saturating_sub(BUFFER)).step_by(BUFFER / 2);
        let repeats = starts.filter(is_repeat);
        repeats.map(|start| start as f64 / RATE).collect()
    }

    /// When it is silent though `whole` sounds, in seconds.
    pub fn gaps(&self, whole: &Self) -> Vec<f64> {
        // A note may start a buffer sooner or later, so its neighbours must sound too.
        let levels = whole.levels(BUFFER);
        let is_due = levels
            .windows(3)
            .map(|three| three.iter().all(|&due| due > 0.02));
        let is_still = |buffer| slopes(buffer).iter().all(|slope| slope.abs() < FAINTEST);
        let buffers = self.0.chunks_exact(BUFFER).enumerate().skip(1).zip(is_due);
        let gaps = buffers.filter(|&((_, buffer), is_due)| is_due && is_still(buffer));
        gaps.map(|((index, _), _)| (index * BUFFER) as f64 / RATE)
            .collect()
    }
}

/// These are compared in place of the samples, because libmgba's output drifts towards zero.
fn slopes(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|two| two[1] - two[0]).collect()
}

/// A ratio of levels in decibels.
pub fn decibels(ratio: f32) -> f32 {
    20.0 * ratio.log10()
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}
