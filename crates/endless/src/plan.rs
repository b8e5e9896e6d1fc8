//! Sets out the crates, and plays the room to find where its goals should go.

use crate::area::{Area, Spot};
use crate::budget::{Budget, Stopped};
use crate::dice::Dice;
use crate::draft::{Draft, Move, MoveKind};
use crate::recipe::Recipe;
use crate::search::{Layout, Search};

/// The merit of one decision.
pub const DECISION: u16 = 4;

/// Gives the draft its crates, goals, moves and merit. The merit stays 0 if it is no puzzle.
pub fn plan(
    draft: &mut Draft,
    recipe: &Recipe,
    search: &mut Search,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<(), Stopped> {
    let crates = [0, 1].map(|index| {
        let spot = dice
            .spot(draft.vacant() & draft.tiles.beside())
            .filter(|_| index < recipe.groups[0]);
        draft.crates |= spot.map_or(Area::EMPTY, Area::of);
        spot.unwrap_or(Spot::NOWHERE)
    });
    draft
        .form
        .list_berths(&draft.slab, draft.pits(), &mut search.berths);
    if draft.slab.area.is_empty() {
        search.berths.truncate(1);
    }
    search.floor = draft.tiles - draft.slab.area - draft.pillars - draft.railings;
    let mut player = draft.shape.start;
    if let (Some(keg), Some(gate)) = (draft.keg, draft.gate) {
        search.floor = search.floor - draft.crates;
        search.start(Layout::new([keg, Spot::NOWHERE], 0), player);
        while let Some(work) = search.advance(8) {
            budget.spend(work)?;
        }
        let sites = Area::of(gate).beside() - draft.crates.beside();
        let Some(index) = search
            .positions
            .iter()
            .position(|p| sites.has(p.layout.pieces[1]))
        else {
            return Ok(());
        };
        record(draft, search, index);
        let last = search.move_to(&search.positions[index]);
        player = search.positions[index].player;
        draft.moves.push(Move {
            stand: player,
            dir: last.dir,
            kind: MoveKind::Wand,
        });
        search.floor |= draft.crates | Area::of(player.step(last.dir)).beside() & draft.pillars;
    }
    search.start(Layout::new(crates, 0), player);
    let max_depth = recipe
        .decisions
        .saturating_sub(draft.moves.len() as u8 + 1)
        .max(2);
    let stop_at = budget.left().saturating_sub(30_000);
    while budget.left() > stop_at
        && let Some(work) = search.advance(max_depth)
    {
        budget.spend(work)?;
    }
    let mut seen = [Area::EMPTY; Spot::COUNT];
    let sites = draft.vacant() | Area::of(Spot::NOWHERE);
    let mut best = None;
    for (index, p) in search.positions.iter().enumerate() {
        let [a, b] = p.layout.pieces;
        if p.reach.has(draft.shape.end) && sites.has(a) && sites.has(b) && !seen[a.index()].has(b) {
            seen[a.index()].insert(b);
            best = Some(index);
        }
    }
    if let Some(index) = best {
        record(draft, search, index);
        draft.goals = search.positions[index]
            .layout
            .pieces
            .into_iter()
            .collect::<Area>()
            & draft.tiles;
        draft.merit = (draft.moves.len() as u16 + 1) * DECISION;
    }
    Ok(())
}

fn record(draft: &mut Draft, search: &Search, index: usize) {
    let first = draft.moves.len();
    draft
        .moves
        .extend(search.trail(index).map(|position| search.move_to(position)));
    draft.moves[first..].reverse();
}
