//! The small things that a save holds once.

use crate::Level;
use crate::fields::flag_bits;

/// The loudest setting; 0 is silence.
pub const MAX_VOLUME: u8 = 8;

/// How fast something goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// From slow to fast.
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];
}

/// The player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Up to [`MAX_VOLUME`].
    pub music_volume: u8,
    /// Up to [`MAX_VOLUME`].
    pub effects_volume: u8,
    /// How fast a held direction repeats.
    pub repeat_speed: Speed,
    /// How fast steps are shown.
    pub animation_speed: Speed,
    /// Colours for a screen with no light.
    pub unlit_colours: bool,
    /// No flashing or shaking.
    pub calm: bool,
    /// Every level is open.
    pub open_all: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music_volume: MAX_VOLUME,
            effects_volume: MAX_VOLUME,
            repeat_speed: Speed::Normal,
            animation_speed: Speed::Normal,
            unlit_colours: false,
            calm: false,
            open_all: false,
        }
    }
}

/// All that is needed to make the room of an Endless run again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EndlessRun {
    /// The generator's version.
    pub version: u8,
    /// The run's seed.
    pub seed: u32,
    /// The shape, as the generator numbers them.
    pub shape: u16,
    /// The room reached.
    pub depth: u16,
}

impl EndlessRun {
    /// What a save knows the room that the run has reached by. Saves hold it, so it must never
    /// change.
    pub fn level(self) -> Level {
        let mix = |hash: u32, number: u32| {
            let product = (hash.rotate_left(5) ^ number).wrapping_mul(0x9e37_79b1);
            product ^ product >> 15
        };
        let numbers = [self.version.into(), self.shape.into(), self.depth.into()];
        Level {
            key: numbers.into_iter().fold(mix(0, self.seed), mix),
            // A code's rooms never change.
            fingerprint: 0,
            campaign: false,
        }
    }
}

/// The options, and where the player has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The player's choices.
    pub options: Options,
    /// The key of the level visited last.
    pub last_level: Option<u32>,
    /// The ending has been shown.
    pub ending_seen: bool,
    /// The Endless run in progress.
    pub endless: Option<EndlessRun>,
    /// The greatest depth of any Endless run.
    pub best_depth: u16,
}

impl Settings {
    pub(crate) const BYTES: usize = 20;

    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        let Self { options, .. } = self;
        let flags = [
            options.unlit_colours,
            options.calm,
            options.open_all,
            self.ending_seen,
            self.last_level.is_some(),
            self.endless.is_some(),
        ];
        let run = self.endless.unwrap_or_default();
        let mut bytes = [0; Self::BYTES];
        bytes[0] = options.music_volume.min(MAX_VOLUME);
        bytes[1] = options.effects_volume.min(MAX_VOLUME);
        bytes[2] = options.repeat_speed as u8;
        bytes[3] = options.animation_speed as u8;
        bytes[4] = flag_bits(&flags);
        bytes[5..9].copy_from_slice(&self.last_level.unwrap_or(0).to_le_bytes());
        bytes[9] = run.version;
        bytes[10..14].copy_from_slice(&run.seed.to_le_bytes());
        bytes[14..16].copy_from_slice(&run.shape.to_le_bytes());
        bytes[16..18].copy_from_slice(&run.depth.to_le_bytes());
        bytes[18..20].copy_from_slice(&self.best_depth.to_le_bytes());
        bytes
    }

    pub(crate) fn from_bytes(bytes: [u8; Self::BYTES]) -> Option<Self> {
        let volume = |at: usize| Some(bytes[at]).filter(|&volume| volume <= MAX_VOLUME);
        let speed = |at: usize| Speed::ALL.get(usize::from(bytes[at])).copied();
        let flag = |bit: u8| bytes[4] >> bit & 1 == 1;
        let half = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let word = |at: usize| u32::from(half(at)) | u32::from(half(at + 2)) << 16;
        let run = EndlessRun {
            version: bytes[9],
            seed: word(10),
            shape: half(14),
            depth: half(16),
        };
        Some(Self {
            options: Options {
                music_volume: volume(0)?,
                effects_volume: volume(1)?,
                repeat_speed: speed(2)?,
                animation_speed: speed(3)?,
                unlit_colours: flag(0),
                calm: flag(1),
                open_all: flag(2),
            },
            ending_seen: flag(3),
            last_level: flag(4).then_some(word(5)),
            endless: flag(5).then_some(run),
            best_depth: half(18),
        })
    }
}
