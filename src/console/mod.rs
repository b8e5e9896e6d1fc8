//! The hardware, behind one [`Console`] that shows a frame at a time.
//!
//! No frame may be late, or the music buzzes. So drawing goes on only while the [`clock`] says
//! that there is time, and anything else that might be long is run as [`Console::work`].

mod audio;
mod backgrounds;
mod clock;
mod jobs;
mod objects;
mod overlay;
mod palettes;
mod panic;
mod power;
mod scenery;
mod sounds;
mod sram;
mod stash;
mod time_slice;
mod video;

use alloc::boxed::Box;

use agb::Gba;
use agb::input::{Button as Key, ButtonState};
use arrayvec::ArrayVec;
use flagstone_controls::Pad;
use flagstone_lettering::Canvas;
use flagstone_save::Options;
use flagstone_stage::{Depth, Picture, Point, Sprites, Stage};

use self::audio::Audio;
use self::clock::Deadline;
pub use self::palettes::Colours;
pub use self::power::{RESET_BUTTONS, WAKE_BUTTONS, reset, stop_until_woken};
pub use self::sounds::Tune;
pub use self::sram::Sram;
pub use self::stash::Stash;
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

    pub fn has_time_for_letters(&self) -> bool {
        Deadline::for_drawing(self.sprites.list().len()).is_ahead()
    }

    /// The top background, for drawing no more than a few letters.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.canvas
            .as_mut()
            .expect("a job cannot reach the console")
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
