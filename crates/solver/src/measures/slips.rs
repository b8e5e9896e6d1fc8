//! Likely slips that show without a search. Each is certain, but its maker may have meant it.

use std::fmt;

use flagstone_rules::{Board, Body, Cell, CellSet, Dir, Fixture, Pos, Stride};

use super::classic_slips::classic_slips;
use super::idle::{PieceKind, pieces};
use crate::bound::relaxation::{FAR, Relaxation};
use crate::space::count_fixture;

/// Something in a valid level that can never do its job. It prints as the cause and then the fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The player can never stand where the wand would lift this slab.
    SlabOutOfReach,
    /// No crate can ever be pushed to this goal.
    GoalOutOfReach,
    /// This crate can reach no goal, and there is none to spare.
    CrateStranded,
    /// The player, here, can reach no exit.
    ExitOutOfReach,
    /// No other rune has this one's glyph.
    LoneRune,
    /// Nothing can ever feed this door, emitter or lamp.
    NeverFed,
    /// This source has nothing that it could ever feed.
    FeedsNothing,
    /// No emitter could strike this receiver or mirror.
    NoEmitter,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SlabOutOfReach => {
                "this slab can never be lifted; give the player a cell beside it, or make it floor"
            }
            Self::GoalOutOfReach => "no crate can be pushed to this goal; open a way to it",
            Self::CrateStranded => "this crate can never reach a goal; move it, or add another",
            Self::ExitOutOfReach => "the player can never reach an exit; open a way to one",
            Self::LoneRune => "no other rune has this glyph; add its twin",
            Self::NeverFed => "nothing can ever power this; lead a source, cable or rune to it",
            Self::FeedsNothing => {
                "this can never power anything; put a cable, rune, door, emitter or lamp next to it"
            }
            Self::NoEmitter => "the level has no emitter, so no beam comes here; add one",
        })
    }
}

/// The slips in a level, each with its cell.
pub fn slips(board: &Board) -> Vec<(Pos, Slip)> {
    classic_slips(board).unwrap_or_else(|| slips_of_any_level(board))
}

pub(super) fn slips_of_any_level(board: &Board) -> Vec<(Pos, Slip)> {
    let relaxation = Relaxation::of(board);
    let mut slips = unreachable(board, &relaxation);
    let pieces = pieces(board);
    let slabs: Vec<&CellSet> = pieces
        .iter()
        .filter(|it| it.kind == PieceKind::Slab)
        .map(|it| &it.cells)
        .collect();
    for slab in &slabs {
        if !might_lift(board, &relaxation, slab, slabs.len() > 1) {
            slips.extend(slab.iter().next().map(|pos| (pos, Slip::SlabOutOfReach)));
        }
    }
    slips.extend(
        board
            .positions()
            .filter_map(|pos| Some((pos, unwired(board, pos)?))),
    );
    slips.sort_by_key(|&(pos, _)| pos);
    slips
}

fn unreachable(board: &Board, relaxation: &Relaxation) -> Vec<(Pos, Slip)> {
    let spot = |pos| usize::from(relaxation.grid.spot(pos));
    let crates: Vec<Pos> = board
        .pushables()
        .iter()
        .filter(|&pos| board.cell(pos).body() == Some(Body::Crate))
        .collect();
    let is_fixed_goal =
        |&pos: &Pos| board.cell(pos).has(Fixture::Goal) && !board.loose().contains(pos);
    let goals = board
        .positions()
        .filter(is_fixed_goal)
        .zip(&relaxation.to_goals);
    let mut slips: Vec<(Pos, Slip)> = goals
        .filter(|(_, to_goal)| crates.iter().all(|&pos| to_goal[spot(pos)] == FAR))
        .map(|(pos, _)| (pos, Slip::GoalOutOfReach))
        .collect();
    let stranded: Vec<&Pos> = crates
        .iter()
        .filter(|&&pos| !relaxation.reaches_goal[spot(pos)])
        .collect();
    if crates.len() - stranded.len() < relaxation.to_goals.len() {
        slips.extend(stranded.iter().map(|&&pos| (pos, Slip::CrateStranded)));
    }
    if relaxation.to_exit[spot(board.player())] == FAR {
        slips.push((board.player(), Slip::ExitOutOfReach));
    }
    slips
}

/// Whether the wand could point at the slab from off it. Only another slab can floor a pit for that.
fn might_lift(
    board: &Board,
    relaxation: &Relaxation,
    slab: &CellSet,
    has_other_slab: bool,
) -> bool {
    // Another slab may take a seam anywhere, and then anything might be done.
    if has_other_slab && board.loose().iter().any(|pos| board.has_seam_end(pos)) {
        return true;
    }
    let can_stand = |pos| {
        relaxation.can_stand[usize::from(relaxation.grid.spot(pos))]
            && (has_other_slab || board.cell(pos) != Cell::PIT)
    };
    let (mut reached, mut to_visit) = (CellSet::from_iter([board.player()]), vec![board.player()]);
    while let Some(from) = to_visit.pop() {
        for Stride { to, .. } in Dir::ALL.into_iter().filter_map(|dir| board.next(from, dir)) {
            let toggles = matches!(
                board.cell(to).fixture(),
                Some(Fixture::Switch(_) | Fixture::Mirror(_))
            );
            if slab.contains(to) && !slab.contains(from) && !toggles {
                return true;
            } else if can_stand(to) && reached.insert(to) {
                to_visit.push(to);
            }
        }
    }
    // It may also be lifted as part of a slab that another has fused with.
    let is_pit = |pos: Option<Pos>| {
        pos.is_some_and(|pos| board.cell(pos) == Cell::PIT && reached.contains(pos))
    };
    has_other_slab
        && slab
            .iter()
            .any(|pos| Dir::ALL.iter().any(|&dir| is_pit(pos.neighbour(dir))))
}

fn unwired(board: &Board, pos: Pos) -> Option<Slip> {
    let fixture = board.cell(pos).fixture()?;
    let fixtures = || {
        board
            .positions()
            .filter_map(|pos| board.cell(pos).fixture())
    };
    let is_source = |it| {
        matches!(
            it,
            Fixture::Battery | Fixture::Switch(_) | Fixture::Button | Fixture::Receiver
        )
    };
    let is_load = |it| matches!(it, Fixture::Door | Fixture::Emitter(_) | Fixture::Lamp);
    let relays = |it| matches!(it, Fixture::Cable(_) | Fixture::Rune(_));
    // What is next to a seam end, a pit or a slab may change, so only the level as a whole tells.
    let could_touch = |is_wanted: &dyn Fn(Fixture) -> bool| {
        let around = Dir::ALL.into_iter().filter_map(|dir| pos.neighbour(dir));
        around.chain([pos]).any(|near| {
            let cell = board.cell(near);
            let may_change = board.has_seam_end(near)
                || cell.stone().is_some()
                || cell == Cell::PIT && !board.loose().is_empty();
            may_change
                || near != pos && cell.fixture().is_some_and(|it| is_wanted(it) || relays(it))
        }) && fixtures().any(is_wanted)
    };
    match fixture {
        Fixture::Rune(_) if count_fixture(board, fixture) == 1 => Some(Slip::LoneRune),
        Fixture::Receiver | Fixture::Mirror(_)
            if !fixtures().any(|it| matches!(it, Fixture::Emitter(_))) =>
        {
            Some(Slip::NoEmitter)
        }
        // A door on a slab is lifted away, and one with a body in it starts open.
        Fixture::Door if board.loose().contains(pos) || board.cell(pos).body().is_some() => None,
        _ if is_load(fixture) && !could_touch(&is_source) => Some(Slip::NeverFed),
        _ if is_source(fixture) && !could_touch(&is_load) => Some(Slip::FeedsNothing),
        _ => None,
    }
}
