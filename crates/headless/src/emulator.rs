//! The safe side of `shim.c`. All of the crate's unsafe code is here.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::NonNull;
use std::slice;

use crate::profile::SAMPLE_CYCLES;
use crate::{Keys, Picture, Region, SAMPLE_RATE};

/// What happened in one run. Mirrored in `shim.c`.
#[repr(C)]
pub(crate) struct Activity {
    pub cycles: u32,
    pub idle_cycles: u32,
    pub sram_writes: u32,
    pub halted: bool,
    /// The ROM read the buttons, or is waiting for their interrupt.
    pub listened: bool,
}

/// Video memory at one moment. Mirrored in `shim.c`.
#[repr(C)]
pub(crate) struct VideoMemory {
    pub palette: [u8; 1 << 10],
    pub vram: [u8; 96 << 10],
    pub oam: [u8; 1 << 10],
}

/// A line from the ROM's debug log, or a complaint of mGBA's own.
pub(crate) struct Message {
    pub from_rom: bool,
    pub fatal: bool,
    pub text: String,
}

/// A ROM lost in the weeds can draw a complaint at every instruction.
const MOST_MESSAGES_IN_A_RUN: usize = 1000;

type Shim = NonNull<c_void>;
type LogSink = unsafe extern "C" fn(*mut Vec<Message>, bool, bool, *const c_char);

unsafe extern "C" {
    fn shim_open(rom: *const u8, size: usize, sram_absent: bool, rate: u32) -> Option<Shim>;
    fn shim_close(shim: Shim);
    #[allow(improper_ctypes, reason = "C only hands the pointer back")]
    fn shim_run(
        shim: Shim,
        keys: u32,
        draw: bool,
        cycles: i32,
        sink: LogSink,
        messages: *mut Vec<Message>,
    ) -> Activity;
    fn shim_start_sampling(shim: Shim, cycles: i32);
    fn shim_samples(shim: Shim, count: &mut usize) -> *const u32;
    fn shim_watch_video(shim: Shim);
    fn shim_video_at_first_line(shim: Shim) -> *const VideoMemory;
    fn shim_pixels(shim: Shim) -> *const u32;
    fn shim_audio(shim: Shim, out: *mut i16, pairs: c_int) -> c_int;
    fn shim_memory(shim: Shim, address: u32, size: &mut usize) -> *mut u8;
}

unsafe extern "C" fn collect(
    to: *mut Vec<Message>,
    from_rom: bool,
    fatal: bool,
    text: *const c_char,
) {
    // SAFETY: `to` is the vector lent to `shim_run`, and `text` a string on the shim's stack.
    let (messages, text) = unsafe { (&mut *to, CStr::from_ptr(text)) };
    if fatal || messages.len() < MOST_MESSAGES_IN_A_RUN {
        let text = text.to_string_lossy().into_owned();
        messages.push(Message {
            from_rom,
            fatal,
            text,
        });
    }
}

pub(crate) struct Emulator(Shim);

// SAFETY: a core belongs to no thread; the shim's thread-local is set only within a call.
unsafe impl Send for Emulator {}

impl Emulator {
    pub fn open(rom: &[u8], sram_absent: bool) -> Option<Self> {
        // SAFETY: the shim copies exactly these bytes.
        unsafe { shim_open(rom.as_ptr(), rom.len(), sram_absent, SAMPLE_RATE) }.map(Self)
    }

    /// Runs for `cycles`, or else to the next vertical blank.
    pub fn run(&mut self, keys: Keys, draw: bool, cycles: Option<i32>) -> (Activity, Vec<Message>) {
        let mut messages = Vec::new();
        let (keys, cycles) = (keys.bits().into(), cycles.unwrap_or(-1));
        // SAFETY: the shim is open, and uses `messages` only until it returns.
        let activity = unsafe { shim_run(self.0, keys, draw, cycles, collect, &raw mut messages) };
        (activity, messages)
    }

    pub fn start_sampling(&mut self) {
        // SAFETY: the shim is open.
        unsafe { shim_start_sampling(self.0, SAMPLE_CYCLES as i32) }
    }

    pub fn samples(&self) -> &[u32] {
        let mut count = 0;
        // SAFETY: the shim holds that many, and they change only under `&mut self`.
        unsafe { slice::from_raw_parts(shim_samples(self.0, &mut count), count) }
    }

    pub fn watch_video(&mut self) {
        // SAFETY: the shim is open.
        unsafe { shim_watch_video(self.0) }
    }

    /// As it was when the last blank ended, if video is being watched.
    pub fn video_at_first_line(&self) -> &VideoMemory {
        // SAFETY: it is part of the shim, and changes only under `&mut self`.
        unsafe { &*shim_video_at_first_line(self.0) }
    }

    pub fn picture(&self) -> Picture {
        // SAFETY: the buffer is one screen, and changes only under `&mut self`.
        let pixels = unsafe { slice::from_raw_parts(shim_pixels(self.0), Picture::SCREEN_PIXELS) };
        Picture::from_screen(pixels)
    }

    /// Appends the sound made since the last call, left and right in turn.
    pub fn drain_audio(&mut self, samples: &mut Vec<i16>) {
        const PAIRS: usize = 4096;
        let mut buffer = [0; 2 * PAIRS];
        // SAFETY: the buffer holds that many pairs.
        let pairs = unsafe { shim_audio(self.0, buffer.as_mut_ptr(), PAIRS as c_int) };
        samples.extend_from_slice(&buffer[..2 * pairs as usize]);
    }

    pub fn memory(&self, region: Region) -> &[u8] {
        let (start, size) = self.locate(region);
        // SAFETY: the region lives as long as the shim, and changes only under `&mut self`.
        unsafe { slice::from_raw_parts(start, size) }
    }

    pub fn memory_mut(&mut self, region: Region) -> &mut [u8] {
        let (start, size) = self.locate(region);
        // SAFETY: as in `memory`, and `&mut self` makes this the only borrow.
        unsafe { slice::from_raw_parts_mut(start, size) }
    }

    fn locate(&self, region: Region) -> (*mut u8, usize) {
        let mut size = 0;
        // SAFETY: the shim is open.
        let start = unsafe { shim_memory(self.0, region as u32, &mut size) };
        assert!(!start.is_null(), "libmgba has no {region:?}");
        (start, size)
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        // SAFETY: the shim is open, and is not used again.
        unsafe { shim_close(self.0) }
    }
}
