//! Work that may outlast a frame.

use alloc::boxed::Box;

use flagstone_lettering::Canvas;
use flagstone_stage::Stage;

use super::Console;
use crate::{Machine, NextFrame, Task};

impl Console {
    /// Runs `job` however long it takes, while picture, sound and the pad go on.
    pub fn work<T>(&mut self, job: impl FnOnce() -> T) -> T {
        self.work_until_press(|_| job())
    }

    /// The same, for a job that gives up when its argument says that a press is waiting.
    pub fn work_until_press<T>(&mut self, job: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
        self.start_early();
        let frame = NextFrame {
            display: &mut self.display,
            stage: Some(&mut self.stage),
            canvas: Some(&mut self.canvas),
            pad: &mut self.pad,
        };
        run(&mut *self.machine, frame, job)
    }

    /// Draws on the top background, as [`work`](Self::work). No frame shows half of it.
    pub fn paint<T>(&mut self, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        self.start_early();
        let frame = NextFrame {
            display: &mut self.display,
            stage: Some(&mut self.stage),
            canvas: None,
            pad: &mut self.pad,
        };
        run(&mut *self.machine, frame, |_| draw(&mut self.canvas))
    }

    /// Tells the stage of a change. Should that outlast the frame, the picture waits for it, and
    /// the sound and the pad go on.
    pub fn restage<T>(&mut self, change: impl FnOnce(&mut Stage) -> T) -> T {
        let frame = NextFrame {
            display: &mut self.display,
            stage: None,
            canvas: None,
            pad: &mut self.pad,
        };
        run(&mut *self.machine, frame, |_| change(&mut self.stage))
    }

    /// Puts a value on the heap that takes long to write, or is too large for the stack.
    pub fn boxed<T>(&mut self, make: impl FnOnce() -> T) -> Box<T> {
        let empty = Box::new_uninit();
        self.work(|| Box::write(empty, make()))
    }

    /// The canvas is left out of that frame, so a menu that is painted in parts shows all at once.
    fn start_early(&mut self) {
        if !self.has_time_for(Task::Step) {
            self.machine.show_frame(NextFrame {
                display: &mut self.display,
                stage: Some(&mut self.stage),
                canvas: None,
                pad: &mut self.pad,
            });
        }
    }
}

/// A machine takes jobs of one type, so the closure and its result go by way of this stack frame.
fn run<T>(
    machine: &mut dyn Machine,
    frame: NextFrame,
    job: impl FnOnce(&dyn Fn() -> bool) -> T,
) -> T {
    let (mut job, mut result) = (Some(job), None);
    machine.run_job(frame, &mut |is_pressed| {
        result = job.take().map(|job| job(is_pressed));
    });
    result.expect("a machine runs each job once")
}
