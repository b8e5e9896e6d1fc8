//! Getting into Endless, and the rooms that a computer makes for the same code.

use flagstone_endless::{Code, Generated, Scratch, generate};
use flagstone_game::text;
use flagstone_save::{EndlessRun, Save};

use crate::{Cartridge, Device, Game, Keys};

/// The room as `flagstone generate` makes it.
pub fn room(code: Code, depth: u16) -> Generated {
    let mut room = Generated::new();
    generate(code, depth, &mut Scratch::new(), || false, &mut room).expect("nothing stops it");
    room
}

/// A run as a save holds it.
pub fn run(code: Code, depth: u16) -> EndlessRun {
    EndlessRun {
        version: code.version(),
        seed: code.seed(),
        shape: code.shape_id(),
        depth,
    }
}

/// The game with a run saved, and no room of it begun.
pub fn cartridge(run: EndlessRun) -> Cartridge {
    Cartridge::built().with_save(&save_with(run))
}

/// A save that has only this run.
pub fn save_with(run: EndlessRun) -> Save {
    let mut save = Save::new();
    save.settings.endless = Some(run);
    save
}

impl<D: Device> Game<D> {
    /// From the title to Endless's menu.
    #[track_caller]
    pub fn open_endless(&mut self) {
        self.choose(text::endless::NAME, "screen endless");
    }

    /// Presses A, and gives the frames until this room takes input.
    #[track_caller]
    pub fn enter_room(&mut self, code: Code, depth: u16) -> u32 {
        let pressed = self.console.frame();
        self.tap_for(Keys::A, &format!("level endless:{code}:{depth}"))
            .frame
            - pressed
    }

    /// Wins the room on the screen with the solution that a computer found for its code.
    #[track_caller]
    pub fn win_room(&mut self, code: Code, depth: u16) {
        let solution = room(code, depth).solution;
        let refused = self.play(&solution);
        assert!(
            refused.is_empty(),
            "{code} at depth {depth} refused steps {refused:?}"
        );
        self.expect(&format!("solved endless:{code}:{depth} {}", solution.len()));
        self.expect("screen solved");
    }
}
