//! The console: power, frames, and all that can be seen from outside.

use crate::emulator::{Activity, Emulator, Message};
use crate::memory::{STACK_TOP, fill_with_junk};
use crate::{
    Error, Film, Frame, Keys, LogLine, MemoryUse, Picture, Region, Result, SRAM_SIZE, Sram,
    VideoUse,
};

/// A ROM that has not read the buttons for this many frames, five seconds, has hung.
const HANG_FRAMES: u32 = 300;
/// The first complaints tell the story; a broken ROM makes millions.
const MOST_COMPLAINTS: usize = 1000;

/// Flash carts and some emulators keep more than the cartridge has. Its memory is at the start.
const SAVE_SIZES: [usize; 3] = [SRAM_SIZE, 64 << 10, 128 << 10];

/// The state of the hardware when the power comes on.
#[derive(Clone, Debug, Default)]
pub struct Boot {
    /// The save memory.
    pub sram: Sram,
    /// A seed for junk in RAM, as a flash cart's quick boot leaves it. Otherwise RAM is clear.
    pub junk: Option<u64>,
}

/// A running Game Boy Advance.
pub struct Console {
    emulator: Emulator,
    junk: Option<u64>,
    keys: Keys,
    frames: Vec<Frame>,
    frame_limit: u32,
    last_listened: u32,
    log: Vec<LogLine>,
    /// The lines before this one have been waited past.
    pub(crate) next_line: usize,
    complaints: Vec<LogLine>,
    drawing: bool,
    drawn: bool,
    film: Option<Film>,
    sound: Option<Vec<i16>>,
    samples: Option<Vec<Vec<u32>>>,
    video_use: Option<VideoUse>,
}

impl Console {
    /// Switches on. No frame has run yet.
    pub fn boot(rom: &[u8], boot: &Boot) -> Result<Self> {
        let sram_absent = matches!(boot.sram, Sram::Absent);
        let mut emulator = Emulator::open(rom, sram_absent).ok_or(Error::NotARom)?;
        let sram = emulator.memory_mut(Region::Sram);
        match &boot.sram {
            Sram::Holding(save) if SAVE_SIZES.contains(&save.len()) => {
                sram.copy_from_slice(&save[..SRAM_SIZE]);
            }
            Sram::Holding(save) => return Err(Error::SaveSize(save.len())),
            Sram::Blank | Sram::Absent => sram.fill(0xFF),
        }
        if let Some(seed) = boot.junk {
            fill_with_junk(emulator.memory_mut(Region::SlowRam), seed);
            fill_with_junk(&mut emulator.memory_mut(Region::FastRam)[..STACK_TOP], seed);
        }
        Ok(Self {
            emulator,
            junk: boot.junk,
            keys: Keys::empty(),
            frames: Vec::new(),
            frame_limit: u32::MAX,
            last_listened: 0,
            log: Vec::new(),
            next_line: 0,
            complaints: Vec::new(),
            drawing: true,
            drawn: false,
            film: None,
            sound: None,
            samples: None,
            video_use: None,
        })
    }

    /// Runs to the next vertical blank. Fails on a panic, a hang or the frame limit.
    pub fn run_frame(&mut self) -> Result<Frame> {
        if self.frame() >= self.frame_limit {
            return Err(Error::FrameLimit(self.frame_limit));
        }
        self.drawn = self.drawing || self.film.is_some();
        let (activity, messages) = self.emulator.run(self.keys, self.drawn, None);
        let frame = self.record(&activity);
        self.sort_messages(messages)?;
        if activity.listened {
            self.last_listened = self.frame();
        } else if self.frame() - self.last_listened >= HANG_FRAMES {
            return Err(Error::Hang {
                since: self.last_listened,
            });
        }
        Ok(frame)
    }

    /// Runs on for `cycles`, to the end of an instruction, and then loses power.
    /// Returns what is left in save memory.
    pub fn cut_power(mut self, mut cycles: u32) -> Vec<u8> {
        // libmgba counts in signed 32 bits.
        const LONGEST_RUN: u32 = 1 << 28;
        while cycles > 0 {
            let run = cycles.min(LONGEST_RUN);
            self.emulator.run(self.keys, false, Some(run as i32));
            cycles -= run;
        }
        self.sram().to_vec()
    }

    /// Holds exactly these buttons from now on.
    pub fn set_keys(&mut self, keys: Keys) {
        self.keys = keys;
    }

    /// The buttons being held.
    pub fn keys(&self) -> Keys {
        self.keys
    }

    /// Makes [`Console::run_frame`] fail once this many frames have run since boot.
    pub fn set_frame_limit(&mut self, frames: u32) {
        self.frame_limit = frames;
    }

    /// Turns drawing on or off. Frames run faster undrawn, and the ROM cannot tell.
    pub fn set_drawing(&mut self, drawing: bool) {
        self.drawing = drawing;
    }

    /// The number of frames run.
    pub fn frame(&self) -> u32 {
        self.frames.len() as u32
    }

    /// Every frame so far.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Every line that the ROM has logged.
    pub fn log(&self) -> &[LogLine] {
        &self.log
    }

    /// mGBA's reports of invalid memory accesses, illegal instructions and the like.
    pub fn complaints(&self) -> &[LogLine] {
        &self.complaints
    }

    /// The screen as the last frame drew it.
    ///
    /// # Panics
    /// If that frame was not drawn; [`Console::next_picture`] always works.
    pub fn picture(&self) -> Picture {
        assert!(self.drawn, "the last frame was not drawn");
        self.emulator.picture()
    }

    /// Runs one frame and returns its picture, even while drawing is off.
    pub fn next_picture(&mut self) -> Result<Picture> {
        let drawing = std::mem::replace(&mut self.drawing, true);
        let outcome = self.run_frame();
        self.drawing = drawing;
        outcome.map(|_| self.picture())
    }

    /// One of the console's memories.
    pub fn memory(&self, region: Region) -> &[u8] {
        self.emulator.memory(region)
    }

    /// The save memory, as a save file holds it.
    pub fn sram(&self) -> &[u8] {
        self.memory(Region::Sram)
    }

    /// The peak use of RAM. Known only after a boot with junk, by how much of it is left.
    pub fn memory_use(&self) -> Option<MemoryUse> {
        let (fast, slow) = (self.memory(Region::FastRam), self.memory(Region::SlowRam));
        self.junk.map(|seed| MemoryUse::measure(fast, slow, seed))
    }

    /// Adds every frame from now on to `film`.
    pub fn start_film(&mut self, film: Film) {
        self.film = Some(film);
    }

    /// Stops filming.
    pub fn take_film(&mut self) -> Option<Film> {
        self.film.take()
    }

    /// Records sound from now on.
    pub fn start_sound(&mut self) {
        // What libmgba holds is left from when its buffer last filled.
        self.emulator.drain_audio(&mut Vec::new());
        self.sound = Some(Vec::new());
    }

    /// Stops recording, and returns the samples, left and right in turn.
    pub fn take_sound(&mut self) -> Vec<i16> {
        self.sound.take().unwrap_or_default()
    }

    /// Samples where the CPU is from now on, for a [`Profile`](crate::Profile).
    pub fn start_sampling(&mut self) {
        self.emulator.start_sampling();
        self.samples = Some(vec![Vec::new(); self.frames.len()]);
    }

    /// The addresses sampled in each of [`Console::frames`].
    pub fn samples(&self) -> &[Vec<u32>] {
        self.samples.as_deref().unwrap_or_default()
    }

    /// Watches video memory from now on, which slows the run.
    pub fn watch_video(&mut self) {
        self.emulator.watch_video();
        self.video_use = Some(VideoUse::default());
    }

    /// The peak use of video memory, if it is being watched.
    pub fn video_use(&self) -> Option<&VideoUse> {
        self.video_use.as_ref()
    }

    fn record(&mut self, activity: &Activity) -> Frame {
        if let Some(film) = &mut self.film {
            film.add(self.emulator.picture());
        }
        if let Some(sound) = &mut self.sound {
            self.emulator.drain_audio(sound);
        }
        if let Some(samples) = &mut self.samples {
            samples.push(self.emulator.samples().to_vec());
        }
        if let Some(mut video_use) = self.video_use.take() {
            video_use.watch(self, self.emulator.video_at_first_line());
            self.video_use = Some(video_use);
        }
        let frame = Frame {
            busy_cycles: activity.cycles - activity.idle_cycles,
            dropped: !activity.halted,
            sram_writes: activity.sram_writes,
        };
        self.frames.push(frame);
        frame
    }

    fn sort_messages(&mut self, messages: Vec<Message>) -> Result<()> {
        let frame = self.frame();
        let mut panic = None;
        for Message {
            from_rom,
            fatal,
            text,
        } in messages
        {
            let line = LogLine { frame, text };
            if fatal || line.is_panic() {
                panic.get_or_insert_with(|| line.body().to_owned());
            }
            if from_rom {
                self.log.push(line);
            } else if self.complaints.len() < MOST_COMPLAINTS {
                self.complaints.push(line);
            }
        }
        panic.map_or(Ok(()), |message| Err(Error::Panic { frame, message }))
    }
}
