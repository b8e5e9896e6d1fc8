//! Finding pitches in a recording, and lining two recordings up.

use std::f32::consts::PI;
use std::ops::Range;
use std::sync::Arc;

use flagstone_tests::sound::{RATE, Recording};
use rustfft::num_complex::Complex;
use rustfft::{Fft, FftPlanner};

/// The samples that a spectrum is of: an eighth of a second, which is less than any row.
pub const WINDOW: usize = 4096;
/// Padding the window with silence gives a bin to every two hertz.
const BINS: usize = 4 * WINDOW;
const HERTZ_A_BIN: f64 = RATE / BINS as f64;

pub struct Analyser(Arc<dyn Fft<f32>>);

/// The size of each bin.
pub struct Spectrum(Vec<f32>);

#[derive(Clone, Copy)]
pub struct Partial {
    pub hertz: f64,
    pub size: f32,
}

impl Analyser {
    pub fn new() -> Self {
        Self(FftPlanner::new().plan_fft_forward(BINS))
    }

    /// The spectrum of the first [`WINDOW`] samples.
    pub fn spectrum(&self, samples: &[f32]) -> Spectrum {
        let mut bins = vec![Complex::default(); BINS];
        for (index, (bin, sample)) in bins.iter_mut().zip(&samples[..WINDOW]).enumerate() {
            bin.re = sample * (PI * index as f32 / WINDOW as f32).sin();
        }
        self.0.process(&mut bins);
        Spectrum(
            bins[..BINS / 2]
                .iter()
                .map(|bin| bin.norm_sqr().sqrt())
                .collect(),
        )
    }
}

impl Spectrum {
    /// The strongest from 60 Hz up, as libmgba weakens what is lower, and the strongest above that.
    pub fn two_strongest(&self) -> [Partial; 2] {
        let first = self.strongest_in(60.0..RATE / 4.0);
        [
            first,
            self.strongest_in(1.15 * first.hertz + 16.0..RATE / 3.0),
        ]
    }

    /// Within a semitone.
    pub fn strongest_near(&self, other: Partial) -> Partial {
        let semitone = (1.0_f64 / 12.0).exp2();
        self.strongest_in(other.hertz / semitone..other.hertz * semitone)
    }

    fn strongest_in(&self, hertz: Range<f64>) -> Partial {
        let bins = (hertz.start / HERTZ_A_BIN) as usize..=(hertz.end / HERTZ_A_BIN) as usize;
        let best = bins.max_by(|&a, &b| self.0[a].total_cmp(&self.0[b]));
        let best = best.expect("the range has a bin");
        // The top of the parabola through three bins.
        let [below, size, above] = [best - 1, best, best + 1].map(|bin| self.0[bin]);
        let shift = 0.5 * (below - above) / (below - 2.0 * size + above);
        Partial {
            hertz: (best as f64 + f64::from(shift.clamp(-0.5, 0.5))) * HERTZ_A_BIN,
            size,
        }
    }
}

/// When one recording plays each moment of another.
pub struct Timing {
    pub delay: f64,
    pub stretch: f64,
}

impl Timing {
    /// Matches the rise and fall of a passage near the start, and of one that ends at `end`.
    pub fn between(due: &Recording, heard: &Recording, end: f64) -> Self {
        const HOP: usize = 256;
        const PASSAGE: usize = 2048;
        /// Over a second either way.
        const SEARCH: usize = 150;
        let (due, heard) = (due.levels(HOP), heard.levels(HOP));
        let seconds = |hops: usize| (hops * HOP) as f64 / RATE;
        let [early, late] = [SEARCH, (end * RATE) as usize / HOP - PASSAGE].map(|start| {
            let distance =
                |&at: &usize| unlikeness(&due[start..][..PASSAGE], &heard[at..][..PASSAGE]);
            let places = start - SEARCH..start + SEARCH;
            let best = places.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            [start, best.expect("there are places")].map(|at| seconds(at + PASSAGE / 2))
        });
        let stretch = (late[1] - early[1]) / (late[0] - early[0]);
        Self {
            delay: early[1] - stretch * early[0],
            stretch,
        }
    }

    pub fn of(&self, seconds: f64) -> f64 {
        self.delay + self.stretch * seconds
    }

    /// `due`, at the times and the level of `heard`.
    pub fn applied(&self, due: &Recording, heard: &Recording) -> Recording {
        let gain = heard.level() / due.level();
        let source = |index| ((index as f64 - self.delay * RATE) / self.stretch) as usize;
        Recording(
            (0..heard.0.len())
                .map(|index| gain * due.0[source(index)])
                .collect(),
        )
    }
}

/// 0 for two passages that differ only in level.
fn unlikeness(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    1.0 - dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}
