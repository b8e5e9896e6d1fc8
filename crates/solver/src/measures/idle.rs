//! The pieces that make no difference to the fewest steps.

use flagstone_rules::{Board, Body, CellSet, Dir, Fixture, Ground, Pos};

use crate::limits::{Limits, Stopped};
use crate::shortest::{Verdict, solve_within};

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    /// A crate or a keg.
    Body(Body),
    /// A fixture; of cable, a whole run.
    Fixture(Fixture),
    /// The seam with this pair number, from 0.
    Seam(usize),
    /// A slab.
    Slab,
}

/// Something that can be taken out of a level, or fixed in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What it is.
    pub kind: PieceKind,
    /// Where it is.
    pub cells: CellSet,
}

impl PieceKind {
    /// Its class in a map, or `slab`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Body(Body::Keg) => "keg",
            Self::Body(_) => "crate",
            Self::Seam(_) => "seam",
            Self::Slab => "slab",
            Self::Fixture(fixture) => match fixture {
                Fixture::Goal => "goal",
                Fixture::Exit => "exit",
                Fixture::Button => "button",
                Fixture::Cable(_) => "cable",
                Fixture::Rune(_) => "rune",
                Fixture::Battery => "battery",
                Fixture::Switch(_) => "switch",
                Fixture::Emitter(_) => "emitter",
                Fixture::Receiver => "receiver",
                Fixture::Mirror(_) => "mirror",
                Fixture::Glass => "glass",
                Fixture::Pillar => "pillar",
                Fixture::Railing => "railing",
                Fixture::Lamp => "lamp",
                Fixture::Door => "door",
            },
        }
    }
}

impl Piece {
    fn take_from(&self, board: &mut Board) {
        for pos in self.cells.iter() {
            match self.kind {
                PieceKind::Body(_) => board.set_body(pos, None),
                PieceKind::Fixture(_) => board.set_fixture(pos, None),
                PieceKind::Seam(pair) => board.set_seam(pair, None),
                PieceKind::Slab => board.set(pos, board.cell(pos).with_ground(Ground::Floor)),
            }
        }
    }
}

/// The pieces without which the level still takes `fewest_steps`. Lamps are left out, and so is
/// any piece with a cell among the decoys.
pub fn idle_pieces(
    board: &Board,
    fewest_steps: usize,
    decoys: &[Pos],
    limits: &Limits<'_>,
) -> Result<Vec<Piece>, Stopped> {
    let mut idle = Vec::new();
    for piece in pieces(board) {
        let mut without = board.clone();
        piece.take_from(&mut without);
        if decoys.iter().any(|&pos| piece.cells.contains(pos)) || !without.is_valid() {
            continue;
        }
        match solve_within(&without, Some(fewest_steps), limits).outcome {
            Verdict::Solved(actions) if actions.len() == fewest_steps => idle.push(piece),
            Verdict::Solved(_) | Verdict::Unsolvable => {}
            Verdict::Unknown(stopped) => return Err(stopped),
        }
    }
    Ok(idle)
}

pub(super) fn pieces(board: &Board) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut add = |kind, cells: CellSet| {
        let is_cable = |kind| matches!(kind, PieceKind::Fixture(Fixture::Cable(_)));
        let is_it = |it: &Piece| {
            it.cells == cells && (it.kind == kind || is_cable(it.kind) && is_cable(kind))
        };
        if !cells.is_empty() && !pieces.iter().any(is_it) {
            pieces.push(Piece { kind, cells });
        }
    };
    for pos in board.positions() {
        let (cell, alone) = (board.cell(pos), CellSet::from_iter([pos]));
        if let Some(body @ (Body::Crate | Body::Keg)) = cell.body() {
            add(PieceKind::Body(body), alone.clone());
        }
        match cell.fixture() {
            None | Some(Fixture::Lamp) => {}
            Some(cable @ Fixture::Cable(_)) => {
                add(PieceKind::Fixture(cable), run_of_cable(board, pos))
            }
            Some(fixture) => add(PieceKind::Fixture(fixture), alone),
        }
        add(PieceKind::Slab, board.slab_at(pos));
    }
    for (pair, ends) in board.seams().iter().enumerate() {
        add(
            PieceKind::Seam(pair),
            ends.iter().flatten().filter_map(|end| end.pos()).collect(),
        );
    }
    pieces
}

/// The cables joined arm to arm, there and back, with the one at `start`.
fn run_of_cable(board: &Board, start: Pos) -> CellSet {
    let has_arm = |pos, side| matches!(board.cell(pos).fixture(), Some(Fixture::Cable(arms)) if arms.has(side));
    let mut run = CellSet::from_iter([start]);
    let mut to_visit = vec![start];
    while let Some(pos) = to_visit.pop() {
        for stride in Dir::ALL.into_iter().filter_map(|dir| board.next(pos, dir)) {
            let back = stride.heading.opposite();
            let leads_back = board.next(stride.to, back).is_some_and(|it| it.to == pos);
            if has_arm(pos, stride.dir)
                && has_arm(stride.to, back)
                && leads_back
                && run.insert(stride.to)
            {
                to_visit.push(stride.to);
            }
        }
    }
    run
}
