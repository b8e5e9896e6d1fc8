//! Boards as bytes, whole or as a difference from another board. Packs and saves store these.
//!
//! A whole board is its width, its height, and its difference from a board of walls. A difference,
//! with numbers of two bytes stored low byte first, is:
//!
//! | Part | Bytes |
//! | --- | --- |
//! | Each run of changed cells | its length, its first [`Pos::index`] (2), each [`Cell::to_bits`] (2) |
//! | End of the runs | 0 |
//! | Seams | their number; each: its pair, and for both ends x, y, flags |
//! | Hand | its number of tiles; if any, its [`Stone`], and for each x, y, [`Fixture::to_byte`] |
//!
//! An end's flags are its side, plus 4 for an arrival, plus 8 if x and y count from the handle.
//!
//! A checksum shows only that bytes are as they were written, by anyone. So every public reader
//! here ends in `Board::admit`, and none can give a board that the rules are unable to play.

use arrayvec::ArrayVec;

use crate::{
    Board, Body, Cell, Dir, EndPlace, Fixture, MAX_LOOSE, MAX_SEAMS, MAX_SIDE, Offset, Pos,
    SeamEnd, Slab, SlabTile, Stone,
};

const ARRIVAL: u8 = 4;
const CARRIED: u8 = 8;

/// The bytes end too soon, or hold no board that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stored board is damaged")]
pub struct BadBytes;

impl Board {
    /// Gives the whole board to `put`, a byte at a time. Equal boards give equal bytes.
    pub fn write_bytes(&self, mut put: impl FnMut(u8)) {
        put(self.width() as u8);
        put(self.height() as u8);
        self.write_changes(|_| Cell::WALL, put);
    }

    /// Becomes the board that [`Board::write_bytes`] gave, reading no more than it wrote.
    ///
    /// # Errors
    /// Unless that is a board that [`Board::is_playable`]. It is then left with no cells.
    pub fn read_bytes(&mut self, bytes: &mut impl Iterator<Item = u8>) -> Result<(), BadBytes> {
        let read = self.decode(bytes);
        self.admit(read, Self::is_playable)
    }

    /// As [`Board::read_bytes`], for the start of a level.
    ///
    /// # Errors
    /// Unless it is a board that [`Board::is_valid`]. It is then left with no cells.
    pub fn read_level(&mut self, bytes: &mut impl Iterator<Item = u8>) -> Result<(), BadBytes> {
        let read = self.decode(bytes);
        self.admit(read, Self::is_valid)
    }

    /// Gives `put` the way in which this board differs from `base`, which is of the same size.
    pub fn write_difference(&self, base: &Self, put: impl FnMut(u8)) {
        self.write_changes(|pos| base.cell(pos), put);
    }

    /// Turns the base of a [`Board::write_difference`] into the board that wrote it.
    ///
    /// # Errors
    /// As for [`Board::read_bytes`].
    pub fn read_difference(
        &mut self,
        bytes: &mut impl Iterator<Item = u8>,
    ) -> Result<(), BadBytes> {
        let read = self.apply_difference(bytes);
        self.admit(read, Self::is_playable)
    }

    /// The gate. A refused board is emptied, because its owner may yet work out its power.
    fn admit(
        &mut self,
        read: Result<(), BadBytes>,
        passes: fn(&Self) -> bool,
    ) -> Result<(), BadBytes> {
        if read.is_ok() && self.is_well_formed() && passes(self) {
            return Ok(());
        }
        self.reset(0, 0);
        Err(BadBytes)
    }

    /// What bytes can get wrong that no map can, and so has no [`Fault`](crate::Fault): the place
    /// of the player, the carried slab, and the seam ends on it.
    fn is_well_formed(&self) -> bool {
        let is_held = |offset| self.hand().and_then(|slab| slab.index_of(offset)).is_some();
        let mut ends = self.seams.iter().flatten().flatten();
        self.cell(self.player()).body() == Some(Body::Player)
            && self.hand().is_none_or(Slab::could_be_lifted)
            && ends.all(|end| !matches!(end.place, EndPlace::Hand(offset) if !is_held(offset)))
    }

    fn decode(&mut self, bytes: &mut impl Iterator<Item = u8>) -> Result<(), BadBytes> {
        let [width, height] = take(bytes)?.map(usize::from);
        if width > MAX_SIDE || height > MAX_SIDE {
            return Err(BadBytes);
        }
        self.reset(width, height);
        self.apply_difference(bytes)
    }

    /// [`Board::read_difference`] without the gate, for bytes that have never left RAM.
    pub(crate) fn apply_difference(
        &mut self,
        bytes: &mut impl Iterator<Item = u8>,
    ) -> Result<(), BadBytes> {
        while let [length @ 1..=u8::MAX] = take(bytes)? {
            let first = Pos::from_index(u16::from_le_bytes(take(bytes)?).into());
            if first.y() >= self.height() || first.x() + usize::from(length) > self.width() {
                return Err(BadBytes);
            }
            for index in (first.index()..).take(length.into()) {
                let cell = Cell::from_bits(u16::from_le_bytes(take(bytes)?)).ok_or(BadBytes)?;
                self.set(Pos::from_index(index), cell);
            }
        }
        self.seams = [None; MAX_SEAMS];
        let [seams] = take(bytes)?;
        for _ in 0..seams {
            let [pair] = take(bytes)?;
            let ends = [read_end(bytes)?, read_end(bytes)?];
            *self.seams.get_mut(usize::from(pair)).ok_or(BadBytes)? = Some(ends);
        }
        self.index_seams();
        self.hand = read_hand(bytes)?;
        Ok(())
    }

    fn write_changes(&self, base: impl Fn(Pos) -> Cell, mut put: impl FnMut(u8)) {
        let mut put_all = |bytes: &[u8]| bytes.iter().for_each(|&byte| put(byte));
        for y in 0..self.height() {
            let differs = |&x: &usize| self.cell(Pos::new(x, y)) != base(Pos::new(x, y));
            let mut end = 0;
            while let Some(start) = (end..self.width()).find(differs) {
                end = start + (start..self.width()).take_while(differs).count();
                put_all(&[(end - start) as u8]);
                put_all(&(Pos::new(start, y).index() as u16).to_le_bytes());
                for x in start..end {
                    put_all(&self.cell(Pos::new(x, y)).to_bits().to_le_bytes());
                }
            }
        }
        put_all(&[0, self.seams.iter().flatten().count() as u8]);
        for (pair, ends) in self.seams.iter().enumerate() {
            if let Some(ends) = ends {
                put_all(&[pair as u8]);
                put_all(ends.map(end_bytes).as_flattened());
            }
        }
        let Some(slab) = self.hand() else {
            return put_all(&[0]);
        };
        put_all(&[slab.tiles().len() as u8, slab.stone() as u8]);
        for SlabTile { offset, fixture } in slab.tiles() {
            put_all(&[
                offset.x as u8,
                offset.y as u8,
                fixture.map_or(0, Fixture::to_byte),
            ]);
        }
    }
}

fn end_bytes(end: SeamEnd) -> [u8; 3] {
    let flags = end.side as u8 | if end.arrival { ARRIVAL } else { 0 };
    match end.place {
        EndPlace::Board(pos) => [pos.x() as u8, pos.y() as u8, flags],
        EndPlace::Hand(offset) => [offset.x as u8, offset.y as u8, flags | CARRIED],
    }
}

fn read_end(bytes: &mut impl Iterator<Item = u8>) -> Result<SeamEnd, BadBytes> {
    let [x, y, flags] = take(bytes)?;
    let place = if flags & CARRIED == 0 {
        EndPlace::Board(Pos::at(x.into(), y.into()).ok_or(BadBytes)?)
    } else {
        EndPlace::Hand(offset(x, y)?)
    };
    Ok(SeamEnd {
        place,
        side: Dir::from_bits(flags),
        arrival: flags & ARRIVAL != 0,
    })
}

fn read_hand(bytes: &mut impl Iterator<Item = u8>) -> Result<Option<Slab>, BadBytes> {
    let [count @ 1..=u8::MAX] = take(bytes)? else {
        return Ok(None);
    };
    let [stone] = take(bytes)?;
    let stone = *[Stone::Sand, Stone::Jade, Stone::Iron]
        .get(usize::from(stone))
        .ok_or(BadBytes)?;
    let mut tiles = ArrayVec::<SlabTile, MAX_LOOSE>::new();
    for _ in 0..count {
        let [x, y, fixture] = take(bytes)?;
        let tile = SlabTile {
            offset: offset(x, y)?,
            fixture: Fixture::from_byte(fixture),
        };
        tiles.try_push(tile).map_err(|_| BadBytes)?;
    }
    Ok(Some(Slab::new(stone, tiles)))
}

fn offset(x: u8, y: u8) -> Result<Offset, BadBytes> {
    let (x, y) = (x as i8, y as i8);
    let is_in_reach = usize::from(x.unsigned_abs().max(y.unsigned_abs())) < MAX_SIDE;
    is_in_reach.then_some(Offset { x, y }).ok_or(BadBytes)
}

#[inline]
pub(crate) fn take<const N: usize>(
    bytes: &mut impl Iterator<Item = u8>,
) -> Result<[u8; N], BadBytes> {
    let mut taken = [0; N];
    for byte in &mut taken {
        *byte = bytes.next().ok_or(BadBytes)?;
    }
    Ok(taken)
}
