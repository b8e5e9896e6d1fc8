//! Showing what the rules did: a step, a step taken back, or a leap to another position.

use flagstone_rules::{Body, Broken, Debris, Deed, Dir, Fixture, Room, Step, Turns};

use crate::effects::{Effect, MAX_EFFECTS};
use crate::guide::Guide;
use crate::motion::{Act, Motion};
use crate::point::CELL;
use crate::preview::Badge;
use crate::prompts::Lesson;
use crate::{Cues, Picture, Point, Stage};

const UNDO_FRAMES: u8 = 5;
const SHAKE_FRAMES: u8 = 16;

impl Stage {
    /// Shows the step that led to `room`, a walk taking `frames`, and gives its sounds.
    pub fn show_step(&mut self, room: &Room, step: &Step, frames: u8) -> Cues {
        let cues = Cues::of(step, &self.room, room);
        let is_hurried = self.motion.is_hurried() || !self.window.is_drawn();
        self.note_lessons(step);
        self.guide.follow(step);
        let frames = match step.deed {
            Deed::Walk(_) | Deed::Push(..) => frames,
            _ => frames + frames / 2,
        };
        self.perform(room, step, Motion::new(act_of(step, room), false, frames));
        // The floor answers when the player is halfway there, or as the slab comes down.
        self.hold = match step.deed {
            _ if is_hurried || !step.broken.is_empty() => 0,
            Deed::Walk(_) | Deed::Push(..) => frames / 2 - 1,
            Deed::Lay(..) if self.flight.is_flying() => frames - 1,
            _ => 0,
        };
        self.decorate(step, frames);
        cues
    }

    /// Plays backwards the step whose undoing led to `room`.
    pub fn show_undo(&mut self, room: &Room, step: &Step) {
        self.prompts.learn(Lesson::Undo);
        self.forget_the_present();
        let motion = Motion::new(act_of(step, &self.room), true, UNDO_FRAMES);
        self.perform(room, step, motion);
        for broken in self.worth_showing(&step.broken) {
            self.effects.play(Effect::Swirl, Point::corner(broken.pos));
        }
    }

    /// Shows another position of the same level, with nothing in between.
    pub fn show_leap(&mut self, room: &Room) {
        self.forget_the_present();
        self.end_motion();
        self.catch_up(room);
        self.refresh_preview();
        let player = Point::corner(room.board().player());
        self.effects.play(Effect::Swirl, player);
    }

    fn forget_the_present(&mut self) {
        self.effects.clear();
        self.guide = Guide::default();
        self.shake = 0;
    }

    fn perform(&mut self, room: &Room, step: &Step, motion: Motion) {
        self.end_motion();
        self.motion = motion;
        let stride = step.deed.stride();
        self.facing = match step.deed {
            Deed::Walk(_) | Deed::Push(..) if !motion.is_backwards => stride.heading,
            _ => stride.dir,
        };
        // A slab flies from or to wherever it lies, which may be in the old room or the new.
        self.is_landing = matches!(step.deed, Deed::Lay(..)) != motion.is_backwards;
        let lying_in = if self.is_landing { room } else { &self.room };
        let cells = match step.deed {
            Deed::Lift(_) => Some(lying_in.board().slab_at(stride.to)),
            Deed::Lay(_, fused) => Some(lying_in.board().laid_tiles(stride.to, fused)),
            _ => None,
        };
        if let Some(cells) = cells {
            self.flight
                .launch(lying_in, &self.seams.edges, cells, self.spare_sprites);
        }
        let chosen = self.turns;
        self.catch_up(room);
        if !motion.is_backwards && room.board().hand().is_some() {
            self.turns = chosen;
        }
        self.refresh_preview();
    }

    fn note_lessons(&mut self, step: &Step) {
        let reached = self.room.board().cell(step.deed.stride().to);
        self.prompts.learn(match step.deed {
            Deed::Walk(_) | Deed::Push(..) => Lesson::Walk,
            _ => Lesson::Wand(Badge::for_cell(reached)),
        });
        if step.action.turns() != Turns::NONE {
            self.prompts.learn(Lesson::Turn);
        }
    }

    /// Starts the effects of a step that lasts `frames`.
    fn decorate(&mut self, step: &Step, frames: u8) {
        self.show_breakage(step);
        let (board, effects) = (self.room.board(), &mut self.effects);
        let stride = step.deed.stride();
        let target = Point::corner(stride.to);
        let mut strides = [Some(stride), None];
        match step.deed {
            Deed::Walk(_) | Deed::Blast(_) => {}
            Deed::Push(_, body, push) => {
                strides[1] = Some(push);
                if body == Body::Crate && board.cell(push.to).has(Fixture::Goal) {
                    effects.play_later(Effect::Twinkle, Point::corner(push.to), frames, None);
                }
            }
            Deed::Lift(_) | Deed::Toggle(_) => effects.play(Effect::Sparkle, target),
            Deed::Lay(..) => self.show_landing(frames),
        }
        for stride in strides.iter().flatten().filter(|way| way.through_seam) {
            // What comes out of a view is seen to walk in, and needs no announcing.
            let behind = Point::from(stride.to) - stride.heading.into();
            if self.seams.views.at(behind.x, behind.y).is_none() {
                let edge = Point::corner(stride.to) - Point::from(stride.heading) * (CELL - 3);
                self.effects.play(Effect::Ripple, edge);
            }
        }
    }

    /// Dust at the foot of a laid slab, and sparks where it fuses.
    fn show_landing(&mut self, delay: u8) {
        let (board, laid) = (self.room.board(), &self.flight.cells);
        for pos in laid.iter().take(16) {
            for side in Dir::ALL {
                let edge = Point::corner(pos) + Point::from(side) * (CELL / 2);
                let effect = match pos.neighbour(side) {
                    Some(next) if laid.contains(next) => continue,
                    Some(next) if board.cell(next).ground() == board.cell(pos).ground() => {
                        Effect::FuseSpark
                    }
                    _ if side == Dir::South => Effect::Dust,
                    _ => continue,
                };
                self.effects.play_later(effect, edge, delay, None);
            }
        }
    }

    /// All that broke or, if there are too few effects for that, an even share of what is in view.
    fn worth_showing<'a>(&self, all: &'a [Broken]) -> impl Iterator<Item = &'a Broken> + use<'a> {
        let (columns, rows) = self.window.held();
        let shown = all.iter().filter(move |Broken { pos, .. }| {
            all.len() <= MAX_EFFECTS || columns >> pos.x() & 1 != 0 && rows.contains(&pos.y())
        });
        let stride = shown.clone().count().div_ceil(MAX_EFFECTS);
        shown.step_by(stride.max(1))
    }

    fn show_breakage(&mut self, step: &Step) {
        let calm = self.calm;
        for (order, broken) in (0_u8..).zip(self.worth_showing(&step.broken)) {
            let under = self.room.board().cell(broken.pos);
            let doomed = match broken.debris {
                Debris::Keg => {
                    self.shake = if calm { 0 } else { SHAKE_FRAMES };
                    Picture::body(Body::Keg, under, !calm)
                }
                Debris::Crate => Picture::body(Body::Crate, under, false),
                Debris::Glass => Picture::Fixture(Fixture::Glass, false),
                Debris::Pillar => Picture::Fixture(Fixture::Pillar, false),
            };
            let effect = match Effect::of(broken.debris) {
                Effect::Fireball if calm => Effect::Dust,
                effect => effect,
            };
            let (at, delay) = (Point::corner(broken.pos), 2 + 2 * order.min(10));
            self.effects.play_later(effect, at, delay, Some(doomed));
        }
    }
}

/// `after` is the room just after the step, from which a pushed body may be gone.
fn act_of(step: &Step, after: &Room) -> Act {
    match step.deed {
        Deed::Walk(walk) => Act::Walk(walk, None),
        Deed::Push(walk, body, push) => {
            let survives = after.board().pushables().contains(push.to);
            Act::Walk(walk, survives.then_some((body, push)))
        }
        deed => Act::Cast(deed.stride().dir),
    }
}
