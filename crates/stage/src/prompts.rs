//! In a teaching level, the glyph of a button appears where the button is first of use.

use core::ops::Range;

use flagstone_rules::{Action, Dir, Pos, Room, Turns};

use crate::preview::Badge;
use crate::{Depth, Picture, Point, Sprites, Stage};

/// The D-pad, in the top row of `ui.png`.
const PAD: Range<u8> = 4..5;

/// A use of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Walking.
    Walk,
    /// Turning a slab that would then fit.
    Turn,
    /// Undoing, after a push is refused.
    Undo,
    /// A new use of the wand, on a cell that the player does not face.
    Aim,
    /// The same, on the cell that they face.
    Wand(Badge),
}

impl Lesson {
    /// Saves hold these.
    const fn bit(self) -> u16 {
        match self {
            Self::Walk => 1,
            Self::Turn => 2,
            Self::Undo => 4,
            Self::Aim => 8,
            Self::Wand(badge) => 16 << badge as u16,
        }
    }
}

/// Which buttons the player uses, each as its columns in the top row of `ui.png`.
#[derive(Clone, Debug)]
pub struct PromptGlyphs {
    /// For the wand.
    pub wand: Range<u8>,
    /// For undo.
    pub undo: Range<u8>,
    /// For turning left and right.
    pub turn: [Range<u8>; 2],
}

impl Default for PromptGlyphs {
    /// A, B, L and R.
    fn default() -> Self {
        Self {
            wand: 0..1,
            undo: 1..2,
            turn: [2..3, 3..4],
        }
    }
}

impl PromptGlyphs {
    fn of(&self, lesson: Lesson) -> [Range<u8>; 2] {
        match lesson {
            Lesson::Wand(_) => [self.wand.clone(), 0..0],
            Lesson::Aim => [self.wand.clone(), PAD],
            Lesson::Undo => [self.undo.clone(), 0..0],
            Lesson::Turn => self.turn.clone(),
            Lesson::Walk => [PAD, 0..0],
        }
    }
}

impl Stage {
    /// Says which lessons need no prompt, as [`lessons_learned`](Self::lessons_learned) gave them,
    /// and which buttons to show for the rest. It counts from the next [`begin`](Self::begin).
    pub fn set_prompts(&mut self, learned: u16, glyphs: PromptGlyphs) {
        (self.prompts.learned, self.prompts.glyphs) = (learned, glyphs);
    }

    /// A bit for each lesson that the player has done.
    pub const fn lessons_learned(&self) -> u16 {
        self.prompts.learned
    }

    /// The lesson that is prompted, if the player has never done it. Aiming is prompted for each
    /// new use of the wand, but is a lesson only once.
    pub fn lesson(&self) -> Option<Lesson> {
        let (lesson, _) = self.prompts.shown?;
        (self.prompts.learned & lesson.bit() == 0).then_some(lesson)
    }
}

/// What has been learned lasts from level to level.
#[derive(Debug, Default)]
pub struct Prompts {
    pub is_teaching: bool,
    /// A push has just been refused.
    pub is_stuck: bool,
    learned: u16,
    glyphs: PromptGlyphs,
    shown: Option<(Lesson, Pos)>,
}

impl Prompts {
    /// Only a teaching level counts, or the title's demo would learn in the player's place.
    pub fn learn(&mut self, lesson: Lesson) {
        if self.is_teaching {
            self.learned |= lesson.bit();
        }
    }

    /// Picks the prompt for a player who faces this way with these turns chosen.
    pub fn choose(&mut self, room: &Room, facing: Dir, turns: Turns) {
        self.shown = None;
        if !self.is_teaching {
            return;
        }
        let (board, player) = (room.board(), room.board().player());
        let is_new = |lesson: Lesson| self.learned & lesson.bit() == 0;
        let works = |dir, turns| room.judge(Action::Wand(dir, turns)).is_ok();
        let wand = |dir| {
            let pos = board.next(player, dir)?.to;
            Some((Lesson::Wand(Badge::for_cell(board.cell(pos))), pos))
        };
        let new_use = |dir| wand(dir).filter(|&(lesson, _)| is_new(lesson) && works(dir, turns));
        let needs_turn = || {
            let any_turn_fits = Turns::ALL.into_iter().any(|turns| works(facing, turns));
            board.hand().is_some() && !works(facing, turns) && any_turn_fits
        };
        self.shown = if self.is_stuck && is_new(Lesson::Undo) {
            Some((Lesson::Undo, player))
        } else if let Some(ahead) = new_use(facing) {
            Some(ahead)
        } else if is_new(Lesson::Turn) && needs_turn() {
            Some((Lesson::Turn, player))
        } else if let Some((_, beside)) = Dir::ALL.into_iter().find_map(new_use) {
            Some((Lesson::Aim, beside))
        } else {
            is_new(Lesson::Walk).then_some((Lesson::Walk, player))
        };
    }

    pub fn draw(&self, player: Pos, clock: u32, sprites: &mut Sprites) {
        let Some((lesson, pos)) = self.shown else {
            return;
        };
        let glyphs = self.glyphs.of(lesson);
        let count = glyphs.iter().map(Range::len).sum::<usize>() as i32;
        let rise = match pos {
            // Above the cell, it would cover a player to the north.
            _ if pos.y() > player.y() => -13,
            _ => 14,
        };
        let bob = (clock / 16 % 2) as i32;
        let mut at = Point::corner(pos) - Point::new(8 * (count - 1), rise + bob);
        for glyph in glyphs.into_iter().flatten() {
            sprites.add(Picture::Ui(glyph, 0), at, Depth::Room);
            at.x += 16;
        }
    }
}
