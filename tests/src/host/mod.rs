//! The game on a computer, where a frame costs microseconds and no ROM is needed.
//!
//! A [`Host`] takes the same presses and writes the same log as the emulated console, so a test
//! reads alike on both. It has no clock and no pictures: every job is instant unless told otherwise,
//! and only the canvas and the list of sprites can be looked at.

mod cartridge;
mod machine;
mod reading;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

pub use cartridge::Cartridge;
use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult};
use flagstone_art::Palette;
use flagstone_game::{Packs, Sound};
use flagstone_headless::{Keys, LogLine, Player, Result};
use flagstone_lettering::{Canvas, Rect};
use flagstone_stage::{Point, Sprite};

use self::machine::{HostMachine, Pause};
use crate::Device;

/// Unoptimised code copies boards about.
const STACK_BYTES: usize = 4 << 20;

/// A running game.
pub type Game = crate::Game<Host>;

/// What the game and the test can both reach.
pub struct Hardware {
    /// The top background, as the last frame showed it.
    pub canvas: Box<Canvas>,
    /// The canvas's colours, as a screen last chose them.
    pub inks: Option<Palette>,
    /// That frame's sprites, from the front.
    pub sprites: Vec<Sprite>,
    /// The room's pixel at the top left of the screen.
    pub scroll: Point,
    /// Every sound since the power came on.
    pub sounds: Vec<Sound>,
    /// The save memory, if there is any.
    pub sram: Option<Vec<u8>>,
    /// How many bytes have been written to it.
    pub sram_writes: usize,
    /// How many frames go by in each job, as on a slow machine.
    pub frames_a_job: u32,
    keys: Keys,
    new_lines: Vec<String>,
}

/// A machine that runs the game a frame at a time.
pub struct Host {
    /// Screens are loops that wait for frames, so they need a stack of their own.
    program: Coroutine<(), Pause, ()>,
    hardware: Rc<RefCell<Hardware>>,
    packs: Packs,
    frame: u32,
    log: Vec<LogLine>,
    lines_read: usize,
}

impl Host {
    fn boot(packs: Packs, sram: Option<Vec<u8>>) -> Self {
        let hardware = Rc::new(RefCell::new(Hardware {
            canvas: Box::new(Canvas::CLEAR),
            inks: None,
            sprites: Vec::new(),
            scroll: Point::default(),
            sounds: Vec::new(),
            sram,
            sram_writes: 0,
            frames_a_job: 0,
            keys: Keys::empty(),
            new_lines: Vec::new(),
        }));
        Self {
            program: program(&hardware, &packs),
            hardware,
            packs,
            frame: 0,
            log: Vec::new(),
            lines_read: 0,
        }
    }

    /// What the game has left in the machine.
    pub fn hardware(&self) -> Ref<'_, Hardware> {
        self.hardware.borrow()
    }

    /// Makes every job from now on last this many frames.
    pub fn slow_jobs(&mut self, frames: u32) {
        self.hardware.borrow_mut().frames_a_job = frames;
    }
}

fn program(hardware: &Rc<RefCell<Hardware>>, packs: &Packs) -> Coroutine<(), Pause, ()> {
    let (hardware, packs) = (hardware.clone(), packs.clone());
    hardware.borrow_mut().canvas.clear();
    let stack = DefaultStack::new(STACK_BYTES).expect("there is memory for a stack");
    Coroutine::with_stack(stack, move |yielder, ()| {
        #[expect(unsafe_code, reason = "a machine has no lifetime")]
        // SAFETY: only the machine has this, and the game drops that before the coroutine ends.
        let yielder = unsafe { &*std::ptr::from_ref(yielder) };
        flagstone_game::run(Box::new(HostMachine::new(yielder, hardware, packs)))
    })
}

impl Player for Host {
    fn next_frame(&mut self) -> Result<()> {
        self.frame += 1;
        if let CoroutineResult::Yield(Pause::Reset) = self.program.resume(()) {
            self.program = program(&self.hardware, &self.packs);
        }
        let (frame, mut hardware) = (self.frame, self.hardware.borrow_mut());
        let lines = hardware.new_lines.drain(..);
        self.log.extend(lines.map(|text| LogLine { frame, text }));
        Ok(())
    }

    fn frame(&self) -> u32 {
        self.frame
    }

    fn keys(&self) -> Keys {
        self.hardware().keys
    }

    fn set_keys(&mut self, keys: Keys) {
        self.hardware.borrow_mut().keys = keys;
    }

    fn log(&self) -> &[LogLine] {
        &self.log
    }

    fn lines_read(&mut self) -> &mut usize {
        &mut self.lines_read
    }
}

impl Device for Host {
    fn save_memory(&self) -> Vec<u8> {
        self.hardware().sram.clone().expect("it has save memory")
    }

    fn complaint(&self) -> Option<&LogLine> {
        None
    }
}

impl Game {
    /// Switches on `cartridge` with the save memory that this game would leave now.
    pub fn switched_off_and_on(&self, cartridge: Cartridge) -> Self {
        cartridge.with_sram(&self.console.save_memory()).switch_on()
    }

    /// Where the screen shows these words on one line, if it does.
    pub fn find(&self, words: &str) -> Option<Rect> {
        reading::find(&self.console.hardware().canvas, words)
    }

    /// Runs a frame, and fails unless the screen then shows these words on one line.
    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        self.wait(1);
        let screen = self.screen();
        assert!(self.find(words).is_some(), "`{words}` is not on {screen}");
    }
}
