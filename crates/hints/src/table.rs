//! A level's hint table, as bytes. Numbers are stored low byte first.
//!
//! | Bytes | Holds |
//! | --- | --- |
//! | 1 | The [`VERSION`] |
//! | 1 | How many goals the level has |
//! | 1 | The level's height |
//! | 4 a row | The cells from which a crate might yet reach a goal |
//! | 2 | How many moves follow |
//! | 2 a move | [`Move::to_bits`] |
//! | A ribbon | For each winnable area, the number of its best move |
//! | A ribbon | For each area that the first gives a move, 1 if it is winnable |
//!
//! An area with too few crates on those cells is in neither ribbon. Most other dead areas get a
//! number past the last move from the first, so only a few take room in the second.

use flagstone_rules::{Action, Board, Body, Pos};

use crate::ribbon::Ribbon;

/// The version of the format.
pub const VERSION: u8 = 1;

/// Why bytes are not a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTable {
    /// They are of this other version.
    #[error("the hint table is version {0}, not {VERSION}")]
    Version(u8),
    /// They are too few or too many.
    #[error("the hint table is damaged")]
    Damaged,
}

/// A change: where to stand, and what to do there with the slab held the standard way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Where to stand.
    pub from: Pos,
    /// What to do.
    pub action: Action,
}

impl Move {
    /// The cell in the low ten bits, and the action above them.
    pub const fn to_bits(self) -> u16 {
        self.from.index() as u16 | (self.action.to_byte() as u16) << 10
    }

    /// The inverse of [`Move::to_bits`].
    pub fn from_bits(bits: u16) -> Option<Self> {
        Some(Self {
            from: Pos::from_index(bits.into()),
            action: Action::from_byte((bits >> 10) as u8)?,
        })
    }
}

/// A level's hint table. Ask it only about boards reached by playing that level.
#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    goals: usize,
    reaches_goal: &'a [[u8; 4]],
    moves: &'a [[u8; 2]],
    move_numbers: Ribbon<'a>,
    verdicts: Ribbon<'a>,
}

impl<'a> Table<'a> {
    /// Reads the headers, which takes no time worth counting.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, BadTable> {
        match *bytes {
            [VERSION, ref rest @ ..] => Self::parse_parts(rest).ok_or(BadTable::Damaged),
            [other, ..] => Err(BadTable::Version(other)),
            [] => Err(BadTable::Damaged),
        }
    }

    fn parse_parts(bytes: &'a [u8]) -> Option<Self> {
        let (&[goals, height], rest) = bytes.split_first_chunk()?;
        let (rows, rest) = rest.split_at_checked(4 * usize::from(height))?;
        let (&count, rest) = rest.split_first_chunk()?;
        let (moves, rest) = rest.split_at_checked(2 * usize::from(u16::from_le_bytes(count)))?;
        let (move_numbers, rest) = Ribbon::split(rest)?;
        let (verdicts, rest) = Ribbon::split(rest)?;
        rest.is_empty().then_some(Self {
            goals: goals.into(),
            reaches_goal: rows.as_chunks().0,
            moves: moves.as_chunks().0,
            move_numbers,
            verdicts,
        })
    }

    /// Whether enough crates are left on cells from which they might reach a goal.
    pub(crate) fn has_enough_crates(&self, board: &Board) -> bool {
        let is_usable = |&pos: &Pos| {
            let row = self.reaches_goal.get(pos.y());
            board.cell(pos).body() == Some(Body::Crate)
                && row.is_some_and(|&row| u32::from_le_bytes(row) >> pos.x() & 1 != 0)
        };
        board.pushables().iter().filter(is_usable).count() >= self.goals
    }

    /// The best move of an area with enough crates, if it is winnable.
    pub(crate) fn best_move(&self, key: u64) -> Option<Move> {
        let &bits = self.moves.get(self.move_numbers.get(key) as usize)?;
        Move::from_bits(u16::from_le_bytes(bits)).filter(|_| self.verdicts.get(key) == 1)
    }
}
