//! In a teaching level, the glyph of a button appears where the button is first of use.

use flagstone_rules::{Action, Dir, Pos, Room, Turns};

use crate::preview::Badge;
use crate::{Depth, Picture, Point, Sprites};

/// A use of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Walk,
    Turn,
    Undo,
    /// A new use of the wand, on a cell that the player does not face.
    Aim,
    Wand(Badge),
}

impl Lesson {
    const fn bit(self) -> u16 {
        match self {
            Self::Walk => 1,
            Self::Turn => 2,
            Self::Undo => 4,
            Self::Aim => 8,
            Self::Wand(badge) => 16 << badge as u16,
        }
    }

    /// Columns of the top row of `ui.png`.
    const fn glyphs(self) -> &'static [u8] {
        match self {
            Self::Wand(_) => &[0],
            Self::Aim => &[0, 4],
            Self::Undo => &[1],
            Self::Turn => &[2, 3],
            Self::Walk => &[4],
        }
    }
}

/// What has been learned lasts from level to level, until the console is switched off.
#[derive(Debug, Default)]
pub struct Prompts {
    pub is_teaching: bool,
    /// A push has just been refused.
    pub is_stuck: bool,
    learned: u16,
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
        let glyphs = lesson.glyphs();
        let rise = match pos {
            // Above the cell, it would cover a player to the north.
            _ if pos.y() > player.y() => -13,
            _ => 14,
        };
        let bob = (clock / 16 % 2) as i32;
        let mut at = Point::corner(pos) - Point::new(8 * (glyphs.len() as i32 - 1), rise + bob);
        for &glyph in glyphs {
            sprites.add(Picture::Ui(glyph, 0), at, Depth::Room);
            at.x += 16;
        }
    }
}
