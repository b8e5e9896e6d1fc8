//! What the player is about to do: the facing, the chosen turns, and the preview of the wand.

use flagstone_rules::{Action, Dir, EndPlace, Fixture, Ground, Refusal, Stone, Stride, Turns};

use crate::guide::Guide;
use crate::motion::{Act, Balk};
use crate::preview::{Badge, Subject};
use crate::prompts::Lesson;
use crate::{Cue, Mood, Picture, Stage};

impl Stage {
    /// Turns the player on the spot.
    pub fn face(&mut self, dir: Dir) {
        if self.mood == Mood::Aiming {
            self.prompts.learn(Lesson::Aim);
        }
        self.facing = dir;
        self.refresh_preview();
    }

    /// Has the player aim this way with these turns chosen, as if by the buttons.
    pub fn aim(&mut self, dir: Dir, turns: Turns) {
        (self.facing, self.turns) = (dir, turns);
        self.set_mood(Mood::Aiming);
    }

    /// Sets what the player is up to between steps.
    pub fn set_mood(&mut self, mood: Mood) {
        (self.mood, self.resting) = (mood, 0);
        self.refresh_preview();
    }

    /// What the player is up to.
    pub const fn mood(&self) -> Mood {
        self.mood
    }

    /// How far the player has turned the carried slab.
    pub const fn turns(&self) -> Turns {
        self.turns
    }

    /// Turns the carried slab, or shows why it will not turn. Either way it gives the sound.
    pub fn turn_slab(&mut self, by: Turns) -> Result<Cue, Cue> {
        let refusal = match self.room.board().hand().map(|slab| slab.stone()) {
            None => return Err(Cue::Fizzle),
            Some(Stone::Iron) => Refusal::IronTurned,
            Some(_) => {
                self.turns = Turns::new(self.turns.quarters() + by.quarters());
                self.refresh_preview();
                return Ok(Cue::Turn);
            }
        };
        Err(self.show_refusal(Action::Wand(self.facing, by), refusal))
    }

    /// The action that the wand stands for now. The turns count only over a pit.
    pub fn wand_action(&self) -> Action {
        let is_pit = |reach: Stride| self.room.board().cell(reach.to).ground() == Ground::Pit;
        let is_laying = self.reach().is_some_and(is_pit);
        Action::Wand(
            self.facing,
            if is_laying { self.turns } else { Turns::NONE },
        )
    }

    fn reach(&self) -> Option<Stride> {
        let board = self.room.board();
        board.next(board.player(), self.facing)
    }

    /// Shows the way to make one change, until a change is made. The camera goes to it.
    pub fn show_guide(&mut self, moves: impl IntoIterator<Item = Action>) {
        self.guide = Guide::new(self.room.board(), moves);
        self.roaming = self.guide.target().map(|pos| self.camera.centred_on(pos));
        self.refresh_preview();
    }

    /// Works out what the wand would do now, and which prompt fits.
    pub(crate) fn refresh_preview(&mut self) {
        let (board, reach) = (self.room.board(), self.reach());
        let is_aiming = self.mood == Mood::Aiming;
        let is_pinned = matches!(self.motion.act, Act::Balk(Balk::Fizzle, Some(_)));
        let subject = reach.and_then(|Stride { to, .. }| match Badge::for_cell(board.cell(to)) {
            Badge::Lay if board.hand().is_some() => Some(Subject::Ghost(to, self.turns)),
            Badge::Lift if is_aiming || is_pinned => Some(Subject::Outline(to)),
            _ => None,
        });
        let is_playing = !board.is_solved();
        let subject = self
            .guide
            .ghost()
            .filter(|_| !is_aiming && self.turns == Turns::NONE)
            .or(subject);
        let subject = subject.filter(|_| is_playing).unwrap_or_default();
        self.preview.show(subject, board, &mut self.window);
        self.badge =
            reach
                .filter(|_| is_aiming)
                .map(|reach| match self.room.judge(self.wand_action()) {
                    Ok(_) => (Badge::for_cell(board.cell(reach.to)), reach),
                    Err(_) => (Badge::Refused, reach),
                });
        self.seams.face(board, self.facing);
        self.prompts.choose(&self.room, self.facing, self.turns);
    }

    /// What rides on the carried slab, as it is turned now, the most telling first.
    pub fn riders(&self) -> impl Iterator<Item = Picture> {
        let (board, power, turns) = (self.room.board(), self.room.power(), self.turns);
        let tiles = board.hand().map_or(&[][..], |slab| slab.tiles());
        let fixtures = tiles.iter().enumerate().filter_map(move |(index, tile)| {
            let fixture = tile.fixture?.turned(turns);
            let is_active = flagstone_scene::is_active_in_hand(board, power, index);
            Some(Picture::Fixture(fixture, is_active))
        });
        let is_cable =
            |picture: &Picture| matches!(picture, Picture::Fixture(Fixture::Cable(_), _));
        let carried = self
            .edges()
            .ends(board)
            .filter(|(place, _)| matches!(place, EndPlace::Hand(_)));
        let ends = carried.map(move |(_, end)| end.turned(turns).into());
        let others = fixtures.clone().filter(move |picture| !is_cable(picture));
        others.chain(ends).chain(fixtures.filter(is_cable))
    }
}
