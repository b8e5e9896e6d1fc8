//! What a player notes down to play a run again.

use core::{fmt, fmt::Write as _, str::FromStr};

use crate::{Shape, VERSION};

/// A run: the generator's version, a shape or chance, and a seed.
///
/// It is written as ten letters of five bits each, like `1000-00002A`:
///
/// | Letters | Hold |
/// | --- | --- |
/// | 1 | The version in the low three bits, under the seed's top two |
/// | 2–4 | The shape's id, or 0 for chance |
/// | 5–10 | The rest of the seed |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    shape: Option<&'static Shape>,
    seed: u32,
}

/// Why something is not a code that this release can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// It has this many letters.
    #[error("a code has {length} letters, and this has {0}", length = Code::LENGTH)]
    Length(usize),
    /// This is not in [`Code::ALPHABET`].
    #[error("no code has {0:?} in it")]
    Letter(char),
    /// It is for this version of the generator.
    #[error("the first letter asks for version {0} of Endless, and this is version {VERSION}")]
    Version(u8),
    /// No shape has this id.
    #[error("letters 2 to 4 name a shape that this game does not have")]
    Shape(u16),
}

impl Code {
    /// Crockford's base 32, which leaves out the letters that look like digits.
    pub const ALPHABET: &'static [u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    /// How many letters a code has.
    pub const LENGTH: usize = 10;
    /// How many letters come before the dash, which is only there for the eye.
    pub const DASH_AFTER: usize = 4;

    /// A run of this version. With no shape, each room's is left to chance.
    pub const fn new(shape: Option<&'static Shape>, seed: u32) -> Self {
        Self { shape, seed }
    }

    /// From the numbers that a save holds.
    ///
    /// # Errors
    /// If this release lacks the version or the shape.
    pub fn from_parts(version: u8, shape_id: u16, seed: u32) -> Result<Self, CodeError> {
        if version != VERSION {
            return Err(CodeError::Version(version));
        }
        let shape = match shape_id {
            0 => None,
            id => Some(Shape::with_id(id).ok_or(CodeError::Shape(id))?),
        };
        Ok(Self { shape, seed })
    }

    /// From each letter's place in [`Code::ALPHABET`].
    ///
    /// # Errors
    /// If this release lacks the version or the shape.
    pub fn from_digits(digits: [u8; Self::LENGTH]) -> Result<Self, CodeError> {
        let number = |top: u8, digits: &[u8]| {
            digits.iter().fold(u32::from(top), |number, digit| {
                number << 5 | u32::from(digit % 32)
            })
        };
        let shape_id = number(0, &digits[1..4]) as u16;
        Self::from_parts(digits[0] % 8, shape_id, number(digits[0] / 8, &digits[4..]))
    }

    /// Each letter's place in [`Code::ALPHABET`].
    pub fn digits(self) -> [u8; Self::LENGTH] {
        let (shape, seed) = (u32::from(self.shape_id()), self.seed);
        let first = seed >> 30 << 3 | u32::from(self.version());
        core::array::from_fn(|place| match place {
            0 => first,
            1..4 => shape >> (5 * (3 - place)),
            _ => seed >> (5 * (9 - place)),
        } as u8 % 32)
    }

    /// The version of the generator that makes its rooms.
    pub const fn version(self) -> u8 {
        VERSION
    }

    /// The shape of all its rooms, unless that is left to chance.
    pub const fn shape(self) -> Option<&'static Shape> {
        self.shape
    }

    /// Its shape's id, or 0 for chance.
    pub fn shape_id(self) -> u16 {
        self.shape.map_or(0, Shape::id)
    }

    /// Its seed.
    pub const fn seed(self) -> u32 {
        self.seed
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, digit) in self.digits().into_iter().enumerate() {
            if place == Self::DASH_AFTER {
                f.write_char('-')?;
            }
            f.write_char(Self::ALPHABET[usize::from(digit)].into())?;
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Takes any letter case, passes over dashes and spaces, and reads O as 0, and I and L as 1.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let letters = || {
            text.chars()
                .filter(|&letter| letter != '-' && !letter.is_whitespace())
        };
        let mut digits = [0; Self::LENGTH];
        for (digit, letter) in digits.iter_mut().zip(letters()) {
            let meant = match letter.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let place = Self::ALPHABET
                .iter()
                .position(|&known| char::from(known) == meant);
            *digit = place.ok_or(CodeError::Letter(letter))? as u8;
        }
        match letters().count() {
            Self::LENGTH => Self::from_digits(digits),
            length => Err(CodeError::Length(length)),
        }
    }
}
