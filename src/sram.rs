//! The cartridge's save memory, which has an 8-bit bus.
#![expect(unsafe_code, reason = "agb gives no raw access to save memory")]

use core::hint::black_box;

use flagstone_save::{MEMORY_BYTES, Memory};

const SRAM: *mut u8 = 0x0e00_0000 as _;

/// Flash carts and emulators search the ROM for this, at a word, to learn the kind of memory.
#[repr(align(4))]
struct Marker([u8; 12]);
static MARKER: Marker = Marker(*b"SRAM_V113\0\0\0");

pub struct Sram(());

impl Sram {
    pub fn new() -> Self {
        // Nothing reads the marker, so the linker would leave it out.
        black_box(&MARKER.0);
        Self(())
    }
}

impl Memory for Sram {
    /// The cartridge cannot serve code and save memory at once, so this runs from fast RAM.
    #[inline(never)]
    #[unsafe(link_section = ".iwram.sram_read")]
    fn read(&mut self, offset: usize, bytes: &mut [u8]) {
        let mut index = 0;
        while index < bytes.len() {
            // SAFETY: the address is within save memory, and the read is of one byte.
            bytes[index] = unsafe { SRAM.add((offset + index) % MEMORY_BYTES).read_volatile() };
            index += 1;
        }
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        for (address, &byte) in (offset..MEMORY_BYTES).zip(bytes) {
            // SAFETY: the address is within save memory, and the write is of one byte.
            unsafe { SRAM.add(address).write_volatile(byte) };
        }
    }
}
