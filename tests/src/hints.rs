//! Asking the cartridge for hints, and holding its answers to the host's.

use std::ops::Range;

use fastrand::Rng;
use flagstone_game::text;
use flagstone_headless::Console;
use flagstone_hints::{Scratch, Table};
use flagstone_levels::{HintCache, parse_moves};
use flagstone_pack::write::LevelDraft;
use flagstone_rules::{Action, Board, HISTORY_BYTES, Play};
use flagstone_samples::{lively_action, sketch};
use flagstone_solver::{Limits, Verdict, solve};

use crate::host::{self, Host};
use crate::{Cartridge, Device, Game, Keys, draft, in_repository};

/// Two dominoes and a crate over a wide pit: more than 100,000 winnable positions.
pub fn wide_pit() -> Board {
    sketch(&["---____---|-$-____---|@-ss___--.|---____---|-jj____---|---____---"])
}

/// A level's table, from where `make rom` keeps the campaign's if it is there.
pub fn hint_table(board: &Board) -> Option<Vec<u8>> {
    let built = || Some(in_repository("target/thumbv4t-none-eabi/gba/hint-tables"));
    let cache = HintCache::new(HintCache::shared_folder().or_else(built));
    cache.table(board, &Limits::default()).ok()
}

/// Holds a verdict to a search that uses no table.
pub fn assert_as_searched(board: &Board, is_dead: bool) {
    let found = solve(board, &Limits::default()).outcome;
    assert_eq!(found == Verdict::Unsolvable, is_dead, "{board:?}");
}

/// One level, played in the game and by the rules alone, in step.
pub struct Twins<D = Console> {
    /// The game.
    pub game: Game<D>,
    /// The rules.
    pub play: Play<Vec<u8>>,
    table: Vec<u8>,
    scratch: Box<Scratch>,
    /// For each answer, the frames from the press that asked for it to its log line.
    waits: Vec<Range<usize>>,
}

impl Twins {
    /// Boots into a level with this table and no written nudge.
    pub fn new(board: &Board, table: Vec<u8>) -> Self {
        Self::started_by(board, table, |level| {
            Cartridge::starting_in([level]).start()
        })
    }

    /// The frames of the longest wait, and how many frames were dropped in all the waits.
    pub fn worst_wait(&self) -> (usize, usize) {
        let frames = self
            .waits
            .iter()
            .flat_map(|wait| &self.game.console.frames()[wait.clone()]);
        let longest = self.waits.iter().map(Range::len).max();
        (
            longest.unwrap_or(0),
            frames.filter(|frame| frame.dropped).count(),
        )
    }
}

impl Twins<Host> {
    /// As [`Twins::new`], with no emulator.
    pub fn on_the_host(board: &Board, table: Vec<u8>) -> Self {
        Self::started_by(board, table, |level| {
            host::Cartridge::starting_in([level]).start()
        })
    }
}

impl<D: Device> Twins<D> {
    fn started_by(board: &Board, table: Vec<u8>, start: fn(LevelDraft) -> Game<D>) -> Self {
        let level = LevelDraft {
            hint_table: Some(table.clone()),
            ..draft("hinted", board.clone())
        };
        let mut play = Play::new(vec![0; HISTORY_BYTES]);
        play.begin(|start| start.clone_from(board));
        Self {
            game: start(level),
            play,
            table,
            scratch: Box::default(),
            waits: Vec::new(),
        }
    }

    /// Tries this many random actions, but never the one that would win.
    pub fn wander(&mut self, rng: &mut Rng, tries: usize) {
        let mut actions = Vec::new();
        for _ in 0..tries {
            let action = lively_action(rng, self.play.room());
            if self.play.act(action).is_ok() {
                match self.play.room().board().is_solved() {
                    true => drop(self.play.undo()),
                    false => actions.push(action),
                }
            }
        }
        let refused = self.game.play(&actions);
        assert!(refused.is_empty(), "the cartridge refused {refused:?}");
    }

    /// Opens the hints, and gives the steps back to a winnable position, on which both agree.
    pub fn ask(&mut self) -> usize {
        self.game.tap_for(Keys::START, "screen pause");
        self.game.point_at(text::pause::HINT);
        self.verdict()
    }

    /// Takes up the offer to go back that far.
    fn go_back(&mut self, steps: usize) {
        self.play.seek(self.play.past() - steps);
        assert_eq!(self.verdict(), 0);
    }

    /// The host's count of the steps back to a winnable position.
    pub fn undo(&mut self) -> usize {
        let table = Table::parse(&self.table).expect("the table is sound");
        table
            .undo(&self.play, &mut self.scratch)
            .expect("the history reaches the start")
    }

    fn verdict(&mut self) -> usize {
        let steps = self.undo();
        let expected = if steps == 0 {
            "winnable".into()
        } else {
            format!("dead {steps}")
        };
        assert_eq!(self.answer(), expected, "{:?}", self.play.room().board());
        steps
    }

    /// Presses A at a winnable verdict or at a hint, and gives the next hint, on which both agree.
    fn next(&mut self) -> Vec<Action> {
        let table = Table::parse(&self.table).expect("the table is sound");
        let expected = table
            .next(self.play.room().board(), &mut self.scratch)
            .map(<[Action]>::to_vec);
        let answer = self.answer();
        let actions = answer
            .strip_prefix("next ")
            .and_then(|moves| parse_moves(moves).ok());
        assert_eq!(
            actions,
            expected,
            "{answer} in {:?}",
            self.play.room().board()
        );
        actions.expect("the position is winnable")
    }

    /// Leaves the hints.
    pub fn close(&mut self) {
        self.game.tap_for(Keys::B, "screen play");
    }

    /// When A first plays the last hint, the wait counts from the last step of that.
    fn answer(&mut self) -> String {
        let pressed = self.game.console.frame();
        let line = self.game.tap_for(Keys::A, "hint");
        let stepped = self
            .game
            .console
            .latest(&["step"])
            .map_or(0, |step| step.frame);
        self.waits
            .push(pressed.max(stepped) as usize..line.frame as usize);
        line.body()["hint ".len()..].to_owned()
    }

    /// Wanders, asks, and shows `check` the board and whether it is dead, which it also gives.
    /// Then it asks for the next change, or goes back from half of the dead ends.
    pub fn sample(
        &mut self,
        rng: &mut Rng,
        most_tries: usize,
        check: impl Fn(&Board, bool),
    ) -> bool {
        let tries = rng.usize(1..=most_tries);
        self.wander(rng, tries);
        let steps = self.ask();
        check(self.play.room().board(), steps > 0);
        if steps == 0 {
            self.next();
        } else if rng.bool() {
            self.go_back(steps);
        }
        self.close();
        steps > 0
    }

    /// Wins by hints alone.
    pub fn win(&mut self) {
        if let steps @ 1.. = self.ask() {
            self.go_back(steps);
        }
        while !self.play.room().board().is_solved() {
            for action in self.next() {
                self.play
                    .act(action)
                    .expect("the rules allow what a hint says");
            }
        }
        self.game
            .tap_for(Keys::A, &format!("solved hinted {}", self.play.steps()));
    }
}
