//! The hardware, behind one [`Console`] that shows a frame at a time.
//!
//! No frame may be late, or the music buzzes. So drawing goes on only while the [`clock`] says
//! that there is time, and anything else that might be long is run as [`Console::work`].

mod audio;
mod backgrounds;
mod clock;
mod objects;
mod overlay;
mod palettes;
mod panic;
mod power;
mod sounds;
mod sram;
mod time_slice;
mod video;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use agb::Gba;
use agb::external::portable_atomic::{AtomicBool, Ordering};
use agb::input::{Button as Key, ButtonState};
use arrayvec::ArrayVec;
use flagstone_art::{Rows, Tile};
use flagstone_controls::Pad;
use flagstone_lettering::{COLUMNS, Canvas, Rect};
use flagstone_pack::Look;
use flagstone_rules::Room;
use flagstone_save::Options;
use flagstone_stage::{Depth, Layer, Picture, Point, Sprites, Stage};

use self::audio::Audio;
use self::clock::Deadline;
pub use self::palettes::Colours;
pub use self::power::{RESET_BUTTONS, WAKE_BUTTONS, reset, stop_until_woken};
pub use self::sounds::Tune;
pub use self::sram::Sram;
use self::time_slice::TimeSlicer;
use self::video::Video;

/// The screen, the speaker and the buttons.
pub struct Console<'gba> {
    pub audio: Audio<'gba>,
    pub pad: Box<Pad>,
    pub stage: Box<Stage>,
    /// Sprites that belong to the status bar or a menu, at their places on the screen.
    pub signs: ArrayVec<(Picture, Point), 4>,
    /// Where a sign shows that the game is at work.
    pub spinner: Option<Point>,
    video: Video<'gba>,
    sprites: Box<Sprites>,
    shows_stage: bool,
    /// Away while it is being painted, so that no frame shows half a picture.
    canvas: Option<Box<Canvas>>,
    /// Away while it is running a job.
    slicer: Option<TimeSlicer>,
}

/// Rows of the canvas, kept to be put back.
pub struct Stash {
    rows: Range<usize>,
    tiles: Vec<Rows>,
}

impl<'gba> Console<'gba> {
    // Inlined, its large temporaries would stay on `main`'s stack for good.
    #[inline(never)]
    pub fn new(gba: &'gba mut Gba) -> Self {
        // Video comes first: it takes some frames, which the mixer would fill with noise.
        let video = Video::new(gba.graphics.get());
        Self {
            pad: Box::new(Pad::new(held_buttons())),
            stage: Box::default(),
            signs: ArrayVec::new(),
            spinner: None,
            video,
            sprites: Box::default(),
            shows_stage: false,
            canvas: Some(Box::new(Canvas::CLEAR)),
            slicer: Some(TimeSlicer::new(gba.timers.timers().timer2)),
            audio: Audio::new(&mut gba.mixer),
        }
    }

    pub fn set_options(&mut self, options: Options) {
        self.audio
            .set_volumes(options.music_volume, options.effects_volume);
        self.stage.calm = options.calm;
        self.video
            .palettes
            .set_style(options.unlit_colours, options.calm);
    }

    /// Draws a frame and waits for it to be shown. The pad is then up to date.
    pub fn frame(&mut self) {
        // Showing the last picture again is better than making the sound wait.
        if Deadline::for_preparing(self.sprites.list().len()).is_ahead() {
            self.prepare();
        }
        self.present();
    }

    fn prepare(&mut self) {
        self.sprites.clear();
        let spinner = self
            .spinner
            .map(|at| (Picture::waiting(self.pad.frame()), at));
        for &(picture, at) in self.signs.iter().chain(&spinner) {
            self.sprites.add(picture, at, Depth::Interface);
        }
        let video = &mut self.video;
        if self.shows_stage {
            // Time stands still in the dark, so a screen always opens on the same picture.
            if !video.is_black() {
                self.stage.advance(clock::is_early());
            }
            self.stage.draw_sprites(&mut self.sprites);
            video.backgrounds.scroll_to(self.stage.scroll());
        }
        let deadline = Deadline::for_drawing(self.sprites.list().len());
        video.backgrounds.deadline = deadline;
        if self.shows_stage {
            self.stage.draw_urgent_cells(&mut video.backgrounds);
        }
        video.objects.place(self.sprites.list(), deadline);
        if let Some(canvas) = &mut self.canvas {
            video.overlay.show_changes(canvas, deadline);
        }
        if self.shows_stage {
            self.stage.draw_cells(&mut video.backgrounds);
        }
    }

    fn present(&mut self) {
        present(&mut self.video, &mut self.pad, &mut self.audio);
    }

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

    pub fn has_time_for_letters(&self) -> bool {
        Deadline::for_drawing(self.sprites.list().len()).is_ahead()
    }

    /// The top background, for drawing no more than a few letters.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.canvas
            .as_mut()
            .expect("a job cannot reach the console")
    }

    /// Keeps what the canvas shows level with `rect`.
    pub fn stash(&mut self, rect: Rect) -> Stash {
        let rows = rect.y as usize / 8..(rect.bottom() as usize).div_ceil(8);
        let mut tiles = Vec::with_capacity(rows.len() * COLUMNS);
        self.paint(|canvas| {
            for row in rows.clone() {
                tiles.extend((0..COLUMNS).map(|column| canvas.tile(column, row)));
            }
        });
        Stash { rows, tiles }
    }

    pub fn restore(&mut self, stash: &Stash) {
        self.paint(|canvas| {
            for (row, tiles) in stash.rows.clone().zip(stash.tiles.chunks(COLUMNS)) {
                for (column, pixels) in tiles.iter().enumerate() {
                    canvas.set_tile(column, row, pixels);
                }
            }
        });
    }

    /// Fades to black and empties the screen. Tiles are freed before new ones are taken, because
    /// video memory cannot hold two screens.
    pub fn go_dark(&mut self) {
        self.video.is_dark = true;
        while !self.video.is_black() {
            self.frame();
        }
        (self.shows_stage, self.spinner) = (false, None);
        self.signs.clear();
        self.paint(Canvas::clear);
        self.video.backgrounds.scroll_to(Point::default());
        for layer in Layer::ALL {
            for y in 0..32 {
                if !self.video.backgrounds.is_row_blank(layer, y) {
                    (0..32).for_each(|x| self.put_tile(layer, x, y, Tile::BLANK));
                }
            }
        }
        self.finish_drawing();
    }

    /// Fades in, once all is drawn. Presses that were meant for the last screen are dropped.
    pub fn light_up(&mut self) {
        self.finish_drawing();
        self.video.is_dark = false;
        self.pad.forget();
    }

    fn finish_drawing(&mut self) {
        loop {
            self.frame();
            let is_painted = self
                .canvas
                .as_ref()
                .is_none_or(|canvas| !canvas.has_changes());
            if is_painted && (!self.shows_stage || self.stage.is_drawn()) {
                return;
            }
        }
    }

    /// Shows a still picture behind the canvas, given tile by tile.
    pub fn show_picture(&mut self, colours: Colours, tile: impl Fn(usize, usize) -> Tile) {
        self.frame();
        self.video.palettes.load(colours);
        for y in 0..flagstone_lettering::ROWS {
            (0..COLUMNS).for_each(|x| self.put_tile(Layer::Ground, x, y, tile(x, y)));
        }
    }

    /// Shows a room behind the canvas.
    pub fn show_room(&mut self, room: &Room, look: &Look, is_teaching: bool) {
        self.frame();
        self.video.palettes.load(Colours::Room(look));
        self.restage(|stage| stage.begin(room, look.clone(), is_teaching));
        self.frame();
        self.shows_stage = true;
    }

    fn put_tile(&mut self, layer: Layer, x: usize, y: usize, tile: Tile) {
        if !self.video.backgrounds.deadline.is_ahead() {
            self.frame();
        }
        self.video.backgrounds.put_tile(layer, x, y, tile);
    }
}

fn present(video: &mut Video, pad: &mut Pad, audio: &mut Audio) {
    video.commit();
    pad.sample(held_buttons());
    audio.frame();
}

/// Whether enough of this frame is left to start on something new.
pub fn has_time() -> bool {
    clock::is_early()
}

/// A bit for each button that is down.
fn held_buttons() -> u16 {
    use Key::{A, B, Down, L, Left, R, Right, Select, Start, Up};
    let state = ButtonState::current();
    let keys = [A, B, Select, Start, Right, Left, Up, Down, R, L];
    let held = keys.into_iter().filter(|&key| state.is_pressed(key));
    held.map(|key| key as u16).sum()
}
