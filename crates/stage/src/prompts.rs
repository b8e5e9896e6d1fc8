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
    Wand(Badge),
}

impl Lesson {
    const fn bit(self) -> u16 {
        match self {
            Self::Walk => 1,
            Self::Turn => 2,
            Self::Undo => 4,
            Self::Wand(badge) => 8 << badge as u16,
        }
    }

    /// Columns of the top row of `ui.png`.
    const fn glyphs(self) -> &'static [u8] {
        match self {
            Self::Wand(_) => &[0],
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
        let works = |turns| room.judge(Action::Wand(facing, turns)).is_ok();
        let faced = board.next(player, facing).map(|reach| reach.to);
        let wand = faced.map(|pos| (Lesson::Wand(Badge::for_cell(board.cell(pos))), pos));
        self.shown = match wand {
            _ if is_new(Lesson::Walk) => Some((Lesson::Walk, player)),
            _ if self.is_stuck && is_new(Lesson::Undo) => Some((Lesson::Undo, player)),
            Some((lesson, _)) if is_new(lesson) && works(turns) => wand,
            Some((Lesson::Wand(Badge::Lay), _))
                if is_new(Lesson::Turn) && !works(turns) && Turns::ALL.into_iter().any(works) =>
            {
                Some((Lesson::Turn, player))
            }
            _ => None,
        };
    }

    pub fn draw(&self, player: Pos, clock: u32, sprites: &mut Sprites) {
        let Some((lesson, pos)) = self.shown else {
            return;
        };
        let glyphs = lesson.glyphs();
        let rise = match pos {
            _ if pos == player => 15,
            // Any higher, and it would cover a player to the north.
            _ if pos.y() > player.y() => 0,
            _ => 6,
        };
        let bob = (clock / 16 % 2) as i32;
        let mut at = Point::corner(pos) - Point::new(8 * (glyphs.len() as i32 - 1), rise + bob);
        for &glyph in glyphs {
            sprites.add(Picture::Ui(glyph, 0), at, Depth::Room);
            at.x += 16;
        }
    }
}
