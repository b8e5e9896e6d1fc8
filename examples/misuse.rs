//! A ROM that does to the console what the game must not have to worry about, for
//! `tests/rom/misuse.rs`. The button that is down at boot chooses what.
#![no_std]
#![no_main]

extern crate alloc;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::hint::black_box;

use agb::input::{Button, ButtonState};
use flagstone_game::{Colours, Job, Machine, NextFrame, Packs, Sound, Task};
use flagstone_save::{Memory, Options};

#[agb::entry]
fn main(gba: agb::Gba) -> ! {
    flagstone_gba::start(gba, |machine| {
        let misuses: [(Button, fn()); 4] = [
            (Button::Up, churn_the_heap),
            (Button::Down, || recurse_for_ever(&[0; BOARD])),
            (Button::Left, overflow_for_a_moment),
            (Button::Right, starve_the_frames),
        ];
        let held = ButtonState::current();
        let chosen = misuses.iter().find(|(button, _)| held.is_pressed(*button));
        flagstone_game::run(Box::new(Misused {
            machine,
            misuse: chosen.expect("no misuse was chosen").1,
            is_in_a_level: false.into(),
        }))
    })
}

/// As large as the things that the game keeps off its stack.
const BOARD: usize = 3 << 10;

/// Allocates and frees for some frames on end, and checks that no block is given out twice.
fn churn_the_heap() {
    let mut blocks: [Vec<u8>; 8] = Default::default();
    for round in 0..1500 {
        let slot = round * 5 % blocks.len();
        let is_intact = blocks[slot].iter().all(|&byte| usize::from(byte) == slot);
        assert!(is_intact, "the heap is spoilt");
        blocks[slot] = black_box(alloc::vec![slot as u8; 1 + round % 23]);
    }
}

#[expect(unconditional_recursion, reason = "that is the misuse")]
fn recurse_for_ever(board: &[u8; BOARD]) {
    let copy = *board;
    recurse_for_ever(black_box(&copy));
    black_box(&copy);
}

/// It is over before the next interrupt, so only the mark can tell.
fn overflow_for_a_moment() {
    black_box(&mut [0_u32; (22 << 10) / 4]);
}

/// Holds every free byte of the heap for some frames, so that a frame which allocates is a panic.
fn starve_the_frames() {
    let mut blocks = Vec::with_capacity(512);
    for size in (0..18).rev().map(|bits| 1 << bits) {
        loop {
            let mut block = Vec::<u8>::new();
            if block.try_reserve_exact(size).is_err() {
                break;
            }
            blocks.push(block);
        }
    }
    for _ in 0..40_000 {
        black_box(&blocks);
    }
}

/// The real machine, with the misuse added to every job once a level has begun.
struct Misused {
    machine: Box<dyn Machine>,
    misuse: fn(),
    is_in_a_level: core::cell::Cell<bool>,
}

impl Machine for Misused {
    fn show_frame(&mut self, frame: NextFrame) {
        self.machine.show_frame(frame);
    }

    fn run_job(&mut self, frame: NextFrame, job: Job) {
        let misuse = Some(self.misuse).filter(|_| self.is_in_a_level.get());
        self.machine.run_job(frame, &mut |is_pressed| {
            misuse.inspect(|misuse| misuse());
            job(is_pressed);
        });
    }

    fn log(&self, line: fmt::Arguments) {
        if line.as_str() == Some("screen play") {
            self.is_in_a_level.set(true);
        }
        self.machine.log(line);
    }

    fn has_time_for(&self, task: Task) -> bool {
        self.machine.has_time_for(task)
    }

    fn set_colours(&mut self, colours: Colours) {
        self.machine.set_colours(colours);
    }

    fn set_inks(&mut self, inks: &flagstone_art::Palette) {
        self.machine.set_inks(inks);
    }

    fn set_options(&mut self, options: Options) {
        self.machine.set_options(options);
    }

    fn play(&mut self, sound: Sound) {
        self.machine.play(sound);
    }

    fn save_memory(&mut self) -> Box<dyn Memory> {
        self.machine.save_memory()
    }

    fn packs(&self) -> Packs {
        self.machine.packs()
    }

    fn sleep(&mut self) -> bool {
        self.machine.sleep()
    }

    fn reset(&mut self) -> ! {
        self.machine.reset()
    }
}
