//! The game's side of a [`Host`](super::Host).

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use corosensei::Yielder;
use flagstone_art::{Palette, Quad};
use flagstone_game::{Colours, Job, Machine, NextFrame, Packs, Sound, Task};
use flagstone_save::{Memory, Options};
use flagstone_stage::{Layer, Point, Surface};

use super::Hardware;

/// Why the game has stopped for the test to go on.
pub enum Pause {
    Frame,
    Reset,
}

pub struct HostMachine {
    yielder: &'static Yielder<(), Pause>,
    hardware: Rc<RefCell<Hardware>>,
    packs: Packs,
}

impl HostMachine {
    pub const fn new(
        yielder: &'static Yielder<(), Pause>,
        hardware: Rc<RefCell<Hardware>>,
        packs: Packs,
    ) -> Self {
        Self {
            yielder,
            hardware,
            packs,
        }
    }

    fn show(&self, frame: &mut NextFrame) {
        if !frame.is_held() {
            let hardware = &mut *self.hardware.borrow_mut();
            hardware.scroll = frame.advance(true);
            frame.sprites().clone_into(&mut hardware.sprites);
            frame.draw_urgent_cells(&mut Nowhere);
            frame.draw_cells(&mut Nowhere);
            if let Some(canvas) = frame.canvas() {
                canvas.take_changes(|column, row, pixels| {
                    hardware.canvas.set_tile(column, row, pixels);
                    true
                });
            }
        }
        frame.fade();
        self.yielder.suspend(Pause::Frame);
        frame.take_buttons(self.hardware.borrow().keys.bits());
    }
}

impl Machine for HostMachine {
    fn show_frame(&mut self, mut frame: NextFrame) {
        self.show(&mut frame);
    }

    fn run_job(&mut self, mut frame: NextFrame, job: Job) {
        let frames = self.hardware.borrow().frames_a_job;
        for _ in 0..frames {
            self.show(&mut frame);
        }
        job(&|| frames > 0 && frame.is_press_waiting());
    }

    fn has_time_for(&self, _: Task) -> bool {
        true
    }

    fn set_colours(&mut self, _: Colours) {}

    fn set_inks(&mut self, inks: &Palette) {
        self.hardware.borrow_mut().inks = Some(*inks);
    }

    fn set_options(&mut self, _: Options) {}

    fn play(&mut self, sound: Sound) {
        self.hardware.borrow_mut().sounds.push(sound);
    }

    fn save_memory(&mut self) -> Box<dyn Memory> {
        Box::new(Sram(self.hardware.clone()))
    }

    fn packs(&self) -> Packs {
        self.packs.clone()
    }

    fn sleep(&mut self) -> bool {
        false
    }

    fn reset(&mut self) -> ! {
        self.yielder.suspend(Pause::Reset);
        unreachable!("the host starts a new game in place of this one");
    }

    fn log(&self, line: fmt::Arguments) {
        let line = format!("flagstone: {line}");
        self.hardware.borrow_mut().new_lines.push(line);
    }
}

/// The backgrounds, which only the ROM's tests look at.
struct Nowhere;

impl Surface for Nowhere {
    fn put(&mut self, _: Layer, _: Point, _: Quad) {}

    fn has_time(&self) -> bool {
        true
    }
}

struct Sram(Rc<RefCell<Hardware>>);

impl Memory for Sram {
    fn read(&mut self, offset: usize, bytes: &mut [u8]) {
        match &self.0.borrow().sram {
            Some(sram) => bytes.copy_from_slice(&sram[offset..][..bytes.len()]),
            None => bytes.fill(0xFF),
        }
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        let hardware = &mut *self.0.borrow_mut();
        hardware.sram_writes += bytes.len();
        if let Some(sram) = &mut hardware.sram {
            sram[offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }
}
