//! Every refusal shows its cause in the room.

use flagstone_rules::{Action, Ground, Refusal};

use crate::effects::Effect;
use crate::motion::{Act, Balk, Motion};
use crate::point::CELL;
use crate::{Cue, Point, Stage};

const FRAMES: u8 = 16;

impl Stage {
    /// Shows why an action was refused, and gives its sound. The player turns to face that way.
    pub fn show_refusal(&mut self, action: Action, refusal: Refusal) -> Cue {
        self.end_motion();
        self.facing = action.dir();
        let (cue, balk, blamed) = match (refusal, action) {
            (Refusal::Beam(_), _) => (Cue::Flare, Balk::Recoil, None),
            (Refusal::Stuck(pos), _) => (Cue::Bump, Balk::Lean, Some(pos)),
            (_, Action::Walk(_)) => (Cue::Bump, Balk::Lean, None),
            (Refusal::Pinned(pos), _) => (Cue::Pinned, Balk::Fizzle, Some(pos)),
            (Refusal::IronTurned, _) => (Cue::Clank, Balk::Recoil, None),
            (Refusal::NoFit | Refusal::HandsFull, _) => (Cue::NoFit, Balk::Fizzle, None),
            _ => (Cue::Fizzle, Balk::Fizzle, None),
        };
        self.motion = Motion::new(Act::Balk(balk, blamed), false, FRAMES);
        self.prompts.is_stuck = matches!(refusal, Refusal::Stuck(_));
        self.refresh_preview();
        self.point_out(action, refusal);
        cue
    }

    fn point_out(&mut self, action: Action, refusal: Refusal) {
        let board = self.room.board();
        let player = Point::corner(board.player());
        let ahead = Point::from(action.dir());
        let stride = board.next(board.player(), action.dir());
        let target = stride.map_or(player + ahead * CELL, |stride| Point::corner(stride.to));
        let ground = stride.map_or(Ground::Wall, |stride| board.cell(stride.to).ground());
        let mut play = |effect, at| self.effects.play(effect, at);
        match refusal {
            Refusal::Solved => {}
            // Walking up to a wall or a pit is how the player turns, so it earns no cross.
            Refusal::Blocked if matches!(ground, Ground::Wall | Ground::Pit) => {
                play(Effect::Dust, player + ahead * (CELL / 2));
            }
            Refusal::Stuck(pos) => {
                let beyond = stride.and_then(|stride| board.next(pos, stride.heading));
                play(
                    Effect::Cross,
                    beyond.map_or(target, |beyond| Point::corner(beyond.to)),
                );
            }
            Refusal::Pinned(pos) => play(Effect::Cursor, Point::corner(pos)),
            Refusal::IronTurned => play(Effect::Clank, player - Point::new(0, CELL / 2)),
            Refusal::NoFit => {
                for cell in self.preview.misfits(board).take(8) {
                    play(Effect::Cross, cell * CELL);
                }
            }
            Refusal::HandsFull => {
                play(Effect::Cross, target);
                play(Effect::Cursor, player);
            }
            Refusal::Beam(pos) => {
                if Point::corner(pos) != target {
                    play(Effect::Cross, target);
                }
                play(Effect::Flare, Point::corner(pos));
            }
            Refusal::OwnCell => play(Effect::Ripple, player + ahead * (CELL / 2)),
            Refusal::Blocked
            | Refusal::EmptyHands
            | Refusal::TurnsWithoutPit
            | Refusal::NothingThere => play(Effect::Cross, target),
        }
    }
}
