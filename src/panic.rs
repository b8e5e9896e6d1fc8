//! The screen for a bug. It trusts nothing of the game's state, and never touches the save.
#![expect(unsafe_code, reason = "agb's display may be what has failed")]

use core::fmt::Write as _;
use core::panic::PanicInfo;

use arrayvec::ArrayString;
use flagstone_controls::Pad;
use flagstone_game::RESET_BUTTONS;
use flagstone_game::text::panic::APOLOGY;
use flagstone_lettering::font;

use crate::machine;
use crate::power::{self, DISPLAY_CONTROL};

const WIDTH: usize = 240;
const HEIGHT: usize = 160;
const MARGIN: i32 = 8;
const PIXELS: *mut u16 = 0x0600_0000 as _;
const BITMAP_MODE: u16 = 0x0403;
/// The first of the registers that blend, and of those that scale and move the bitmap.
const BLEND_CONTROL: *mut u16 = 0x0400_0050 as _;
const BITMAP_TRANSFORM: *mut [u32; 4] = 0x0400_0020 as _;
const UNTRANSFORMED: [u32; 4] = [0x0100, 0x0100_0000, 0, 0];
const PAPER: u16 = 0x1c63;
const INK: u16 = 0x7fff;

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    power::shut_down();
    let mut cause = ArrayString::<200>::new();
    // A cause that is too long is still worth its beginning.
    let _ = info.location().map(|place| write!(cause, "{place}: "));
    let _ = write!(cause, "{}", info.message());
    machine::log(format_args!("panic {cause}"));

    // SAFETY: nothing else runs any more, and these are the display's registers.
    unsafe {
        DISPLAY_CONTROL.write_volatile(BITMAP_MODE);
        BLEND_CONTROL.write_volatile(0);
        BITMAP_TRANSFORM.write_volatile(UNTRANSFORMED);
    }
    (0..WIDTH * HEIGHT).for_each(|index| plot(index, PAPER));
    let room = WIDTH as i32 - 2 * MARGIN;
    let lines = font::wrap(APOLOGY, room)
        .chain([""])
        .chain(font::wrap(&cause, room));
    for (line, y) in lines.zip((MARGIN..).step_by(font::LINE as usize)) {
        write_line(line, y as usize);
    }
    while !Pad::new(machine::held_buttons()).holds(&RESET_BUTTONS) {}
    power::reset()
}

fn write_line(line: &str, top: usize) {
    let mut left = MARGIN as usize;
    for glyph in line.chars().map(font::glyph) {
        for (y, row) in (top..).zip(glyph.rows) {
            let inked = (0..8).filter(|x| row >> (4 * x) & 1 != 0);
            inked.for_each(|x| plot(y * WIDTH + left + x, INK));
        }
        left += usize::from(glyph.advance);
    }
}

fn plot(index: usize, colour: u16) {
    if index < WIDTH * HEIGHT {
        // SAFETY: the pixel is within the bitmap.
        unsafe { PIXELS.add(index).write_volatile(colour) };
    }
}
