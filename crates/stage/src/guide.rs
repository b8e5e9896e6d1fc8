//! A hint shown in the room: the way to walk, and the change to make there.

use arrayvec::ArrayVec;
use flagstone_rules::{Action, Board, Deed, Dir, Pos, Step, Turns};

use crate::effects::Effect;
use crate::preview::{Badge, Subject};
use crate::{Depth, Picture, Point, Sprites};

/// A longer walk shows only its last cells, which lead to the change.
const MAX_ARROWS: usize = 16;
/// How far the arrow of a push stands back from what is pushed.
const SIGN_GAP: i32 = 11;

#[derive(Debug, Default)]
pub struct Guide {
    arrows: ArrayVec<(Pos, Dir), MAX_ARROWS>,
    /// The cell that the change acts on, its sign, and where that lies from the cell.
    change: Option<(Pos, Picture, Point)>,
    /// For laying: how far the slab must turn from how it is held now.
    turns: Option<Turns>,
}

impl Guide {
    /// For walks that lead up to one change.
    pub fn new(board: &Board, moves: impl IntoIterator<Item = Action>) -> Self {
        let mut guide = Self::default();
        let (mut pos, mut bends, mut is_walk) = (board.player(), 0, false);
        for action in moves {
            let Some(stride) = board.next(pos, action.dir()) else {
                break;
            };
            if guide.arrows.is_full() {
                guide.arrows.remove(0);
            }
            guide.arrows.push((pos, stride.dir));
            // The sign keeps off the cell, so that what it points at can be seen.
            let (sign, offset) = match action {
                Action::Walk(_) => (
                    Effect::Arrows.picture(stride.heading as u8),
                    Point::from(stride.heading) * -SIGN_GAP,
                ),
                Action::Wand(_, turns) => {
                    let badge = Badge::for_cell(board.cell(stride.to));
                    let turns = Turns::new(bends + turns.quarters());
                    guide.turns = (badge == Badge::Lay).then_some(turns);
                    (badge.picture(), Badge::offset(stride.heading))
                }
            };
            is_walk = matches!(action, Action::Walk(_));
            guide.change = Some((stride.to, sign, offset));
            (pos, bends) = (stride.to, (bends + stride.bend().quarters()) % 4);
        }
        if is_walk {
            // The change's own arrow stands in for the last.
            guide.arrows.pop();
        }
        guide
    }

    /// Keeps up with a step. It lasts until a change, wherever the player walks meanwhile.
    pub fn follow(&mut self, step: &Step) {
        match step.deed {
            Deed::Walk(walk) if !step.is_change => {
                let back = (-walk.bend()).quarters();
                self.turns = self.turns.map(|turns| Turns::new(turns.quarters() + back));
                if self.arrows.first() == Some(&(walk.from, walk.dir)) {
                    self.arrows.remove(0);
                }
            }
            _ => *self = Self::default(),
        }
    }

    /// The slab where it should be laid.
    pub fn ghost(&self) -> Option<Subject> {
        Some(Subject::Ghost(self.change?.0, self.turns?))
    }

    /// The cell that the change acts on.
    pub fn target(&self) -> Option<Pos> {
        self.change.map(|(pos, ..)| pos)
    }

    pub fn draw(&self, player: Pos, clock: u32, sprites: &mut Sprites) {
        let Some((target, sign, offset)) = self.change else {
            return;
        };
        sprites.add(sign, Point::corner(target) + offset, Depth::Room);
        sprites.add(
            Effect::Ring.looped(clock),
            Point::corner(target),
            Depth::Room,
        );
        for &(pos, dir) in self.arrows.iter().filter(|&&(pos, _)| pos != player) {
            let picture = Effect::Arrows.picture(dir as u8);
            sprites.add(picture, Point::corner(pos), Depth::Ghost);
        }
    }
}
