//! Work that may outlast a frame. **A job must not allocate or free.**

use alloc::boxed::Box;

use agb::external::portable_atomic::{AtomicBool, Ordering};
use flagstone_lettering::Canvas;
use flagstone_stage::Stage;

use super::clock::{self, Deadline};
use super::{Console, present};

impl Console<'_> {
    /// Tells the stage of a change. Should that outlast the frame, the picture waits for it, and
    /// the sound and the pad go on. As in any job, `change` must leave the heap alone.
    pub fn restage<T>(&mut self, change: impl FnOnce(&mut Stage) -> T) -> T {
        let deadline = Deadline::for_presenting(self.sprites.list().len());
        let mut next_frame = || {
            present(&mut self.video, &mut self.pad, &mut self.audio);
            deadline
        };
        let slicer = self
            .slicer
            .as_mut()
            .expect("a job cannot reach the console");
        slicer.run(|| change(&mut self.stage), deadline, &mut next_frame)
    }

    /// Runs `job` however long it takes, while picture, sound and the pad go on.
    ///
    /// Those frames run in an interrupt and use the heap, so **`job` must not allocate or free**.
    pub fn work<T>(&mut self, job: impl FnOnce() -> T) -> T {
        self.work_until_press(|_| job())
    }

    /// The same, for a job that gives up when its argument says that a press is waiting.
    pub fn work_until_press<T>(&mut self, job: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
        if !clock::is_early() {
            self.frame();
        }
        let is_pressed = AtomicBool::new(false);
        let mut slicer = self.slicer.take().expect("a job cannot reach the console");
        let mut is_prepared = false;
        // A short job leaves the rest of the frame to its caller. Once a job has proved long, each
        // frame is prepared first, so that the job can have all the time that is left.
        let mut next_frame = || {
            if !is_prepared {
                self.prepare();
            }
            self.present();
            is_pressed.store(!self.pad.is_quiet(), Ordering::Relaxed);
            self.prepare();
            is_prepared = true;
            Deadline::for_presenting(self.sprites.list().len())
        };
        let job = || job(&|| is_pressed.load(Ordering::Relaxed));
        let result = slicer.run(job, Deadline::EARLY, &mut next_frame);
        self.slicer = Some(slicer);
        if is_prepared {
            self.present();
        }
        result
    }

    /// Puts a value on the heap that takes long to write, or is too large for the stack.
    pub fn boxed<T>(&mut self, make: impl FnOnce() -> T) -> Box<T> {
        let empty = Box::new_uninit();
        self.work(|| Box::write(empty, make()))
    }

    /// Draws on the top background, as [`work`](Self::work).
    pub fn paint<T>(&mut self, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        if !clock::is_early() {
            self.frame();
        }
        let mut canvas = self.canvas.take().expect("a job cannot reach the console");
        let result = self.work(|| draw(&mut canvas));
        self.canvas = Some(canvas);
        result
    }
}
