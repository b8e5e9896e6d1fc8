//! A step packed into as few bytes as will undo it, given the board just after it. They also redo
//! it with no need of power, since they list all that it broke.
//!
//! | First byte | Step | Then |
//! | --- | --- | --- |
//! | `0pcshhdd` with `p` and `c` not `10` | Walk `dd`, arriving on heading `hh`; `s`: by a seam; `p`: a push; `c`: a change | |
//! | `010kkkdd` | Wand `dd`; `kkk` is one of the kinds below | For some kinds, what the board no longer shows |
//! | `01011111` | Restart | The step count, and how the board differed from the start |
//!
//! A push is always a change, which is what leaves `010` free. Two bytes follow for each thing
//! that the step broke. These bytes never leave RAM, so they are free to change.

use crate::bytes::take;
use crate::{
    Action, BadBytes, Board, Body, Broken, Debris, Deed, Dir, Entry, Pos, Record, Step, Stride,
    Turns,
};

const PUSH: u8 = 0x40;
const CHANGE: u8 = 0x20;
const SEAM: u8 = 0x10;
const WAND: u8 = PUSH;
const RESTART: u8 = 0x5f;

/// Kinds 0 to 3 lay a slab with that many turns. If it fused, a byte with `FUSED` in it follows.
const LIFT: u8 = 4;
/// The seam may have gone with the slab, so the cell and the heading follow.
const LIFT_THROUGH_SEAM: u8 = 5;
/// A blast if the wand's cell had a keg, and otherwise a toggle.
const TOGGLE_OR_BLAST: u8 = 6;

/// Starts the six bytes that say which tiles were laid. No cell's first byte is this large.
const FUSED: u8 = 0xff;

pub(crate) fn write_step(step: &Step, put: &mut dyn FnMut(u8)) {
    let stride = step.deed.stride();
    let flag = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    let walk = flag(step.is_change, CHANGE)
        | flag(stride.through_seam, SEAM)
        | (stride.heading as u8) << 2;
    let wand = |kind: u8| WAND | kind << 2;
    let head = match step.deed {
        Deed::Walk(_) => walk,
        Deed::Push(..) => walk | PUSH,
        Deed::Lay(..) => wand(step.action.turns().quarters()),
        Deed::Lift(reach) if reach.through_seam => wand(LIFT_THROUGH_SEAM),
        Deed::Lift(_) => wand(LIFT),
        Deed::Toggle(_) | Deed::Blast(_) => wand(TOGGLE_OR_BLAST),
    };
    put(head | stride.dir as u8);
    match step.deed {
        Deed::Lift(reach) if reach.through_seam => write_cell(reach.to, reach.heading as u8, put),
        Deed::Lay(_, Some(laid)) => {
            put(FUSED);
            laid.to_le_bytes()[..6].iter().for_each(|&byte| put(byte));
        }
        _ => {}
    }
    for broken in &step.broken {
        write_cell(broken.pos, broken.debris as u8, put);
    }
}

pub(crate) fn write_restart(steps: u32, board: &Board, start: &Board, put: &mut dyn FnMut(u8)) {
    put(RESTART);
    steps.to_le_bytes().into_iter().for_each(&mut *put);
    board.write_difference(start, put);
}

/// What a delta's first byte says was done.
#[inline]
pub(crate) fn record(head: u8) -> Record {
    let dir = Dir::from_bits(head);
    let entry = match wand_kind(head) {
        _ if head == RESTART => Entry::Restart,
        None => Entry::Act(Action::Walk(dir)),
        Some(turns @ 0..LIFT) => Entry::Act(Action::Wand(dir, Turns::new(turns))),
        Some(_) => Entry::Act(Action::Wand(dir, Turns::NONE)),
    };
    Record {
        entry,
        is_change: head & (PUSH | CHANGE) != 0,
    }
}

/// The way of a delta that is a walk on the plain grid, and did nothing else.
#[inline]
pub(crate) fn plain_walk(head: u8) -> Option<Dir> {
    (head & (PUSH | CHANGE | SEAM) == 0).then_some(Dir::from_bits(head))
}

/// Takes the board and the step count back over a delta, and shows `mended` each thing that it
/// puts back. Gives the deed, unless it was a restart.
pub(crate) fn undo(
    mut bytes: impl Iterator<Item = u8>,
    board: &mut Board,
    steps: &mut u32,
    mended: &mut dyn FnMut(Broken),
) -> Result<Option<Deed>, BadBytes> {
    let [head] = take(&mut bytes)?;
    let Entry::Act(action) = record(head).entry else {
        *steps = u32::from_le_bytes(take(&mut bytes)?);
        return board.apply_difference(&mut bytes).map(|()| None);
    };
    let Extras { far_cell, fused } = read_rest(head, bytes, |broken| {
        board.mend(broken);
        mended(broken);
    })?;
    let (from, dir) = (board.player(), action.dir());
    let deed = match wand_kind(head) {
        None => walk_that_led_here(head, board),
        Some(LIFT) => Stride::plain(from, dir).map(Deed::Lift),
        Some(LIFT_THROUGH_SEAM) => far_cell.map(|(to, heading)| {
            Deed::Lift(Stride {
                from,
                dir,
                to,
                heading: Dir::from_bits(heading),
                through_seam: true,
            })
        }),
        Some(TOGGLE_OR_BLAST) => board.next(from, dir).map(|it| toggle_or_blast(board, it)),
        Some(_) => Stride::plain(from, dir).map(|reach| Deed::Lay(reach, fused)),
    };
    let deed = deed.ok_or(BadBytes)?;
    board.unperform(action, deed);
    *steps = steps.wrapping_sub(1);
    Ok(Some(deed))
}

/// Takes the board and the step count on over a delta.
pub(crate) fn redo(
    mut bytes: impl Iterator<Item = u8>,
    board: &mut Board,
    steps: &mut u32,
    start: &Board,
) -> Result<(), BadBytes> {
    let [head] = take(&mut bytes)?;
    let Entry::Act(action) = record(head).entry else {
        *steps = 0;
        board.clone_from(start);
        return Ok(());
    };
    let stride = board.next(board.player(), action.dir()).ok_or(BadBytes)?;
    let deed = match (wand_kind(head), board.cell(stride.to).body()) {
        (None, None) => Deed::Walk(stride),
        (None, Some(body)) => {
            let push = board.next(stride.to, stride.heading).ok_or(BadBytes)?;
            Deed::Push(stride, body, push)
        }
        (Some(LIFT | LIFT_THROUGH_SEAM), _) => Deed::Lift(stride),
        (Some(TOGGLE_OR_BLAST), _) => toggle_or_blast(board, stride),
        // Only taking a slab up again needs to know what it fused with.
        (Some(_), _) => Deed::Lay(stride, None),
    };
    board.perform(action, deed);
    *steps = steps.wrapping_add(1);
    read_rest(head, bytes, |broken| _ = board.break_at(broken.pos)).map(drop)
}

/// What a step's delta holds between its first byte and the things broken.
#[derive(Default)]
struct Extras {
    far_cell: Option<(Pos, u8)>,
    fused: Option<u64>,
}

/// Reads all that follows a step's first byte, and gives `found` each thing broken.
#[inline]
fn read_rest(
    head: u8,
    bytes: impl Iterator<Item = u8>,
    mut found: impl FnMut(Broken),
) -> Result<Extras, BadBytes> {
    let (mut bytes, mut extras) = (bytes.peekable(), Extras::default());
    if bytes.peek().is_none() {
        return Ok(extras);
    }
    if wand_kind(head) == Some(LIFT_THROUGH_SEAM) {
        extras.far_cell = Some(read_cell(&mut bytes)?);
    }
    if bytes.next_if_eq(&FUSED).is_some() {
        let [a, b, c, d, e, f] = take(&mut bytes)?;
        extras.fused = Some(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]));
    }
    while let Ok((pos, debris)) = read_cell(&mut bytes) {
        let debris =
            [Debris::Crate, Debris::Keg, Debris::Glass, Debris::Pillar][usize::from(debris)];
        found(Broken { pos, debris });
    }
    Ok(extras)
}

/// Asked of a board on which nothing that the step broke is missing.
fn toggle_or_blast(board: &Board, reach: Stride) -> Deed {
    match board.cell(reach.to).body() {
        Some(Body::Keg) => Deed::Blast(reach),
        _ => Deed::Toggle(reach),
    }
}

fn walk_that_led_here(head: u8, board: &Board) -> Option<Deed> {
    let (to, heading, through_seam) = (board.player(), Dir::from_bits(head >> 2), head & SEAM != 0);
    let from = if through_seam {
        board.seam_at(to, heading.opposite())?[1].pos()?
    } else {
        to.neighbour(heading.opposite())?
    };
    let walk = Stride {
        from,
        dir: Dir::from_bits(head),
        to,
        heading,
        through_seam,
    };
    if head & PUSH == 0 {
        return Some(Deed::Walk(walk));
    }
    let push = board.next(to, heading)?;
    Some(Deed::Push(walk, board.cell(push.to).body()?, push))
}

#[inline]
fn wand_kind(head: u8) -> Option<u8> {
    (head & (PUSH | CHANGE) == WAND).then_some(head >> 2 & 7)
}

/// A cell and two more bits.
fn write_cell(pos: Pos, tag: u8, put: &mut dyn FnMut(u8)) {
    let bits = (pos.index() as u16) << 2 | u16::from(tag);
    bits.to_be_bytes().into_iter().for_each(put);
}

fn read_cell(bytes: &mut impl Iterator<Item = u8>) -> Result<(Pos, u8), BadBytes> {
    let bits = u16::from_be_bytes(take(bytes)?);
    Ok((Pos::from_index((bits >> 2).into()), bits as u8 & 3))
}
