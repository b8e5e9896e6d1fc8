//! The ROM's bytes, as a console and a flash cart judge them.

use flagstone_tests::{Cartridge, in_repository};

fn contains(rom: &[u8], text: &str) -> bool {
    rom.windows(text.len())
        .any(|bytes| bytes == text.as_bytes())
}

#[test]
fn the_header_is_one_that_a_console_boots() {
    let rom = Cartridge::built().rom;
    let sum = |bytes: &[u8]| bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>();
    assert_eq!(rom[3], 0xEA, "it starts with a branch");
    assert_eq!(sum(&rom[0x04..0xA0]), 0x4B1B, "the logo");
    assert_eq!(&rom[0xA0..0xB3], b"FLAGSTONE\0\0\x002FLE00\x96");
    assert_eq!((sum(&rom[0xA0..=0xBD]) + 0x19) % 256, 0, "the checksum");
}

#[test]
fn flash_carts_find_the_mark_of_sram_and_no_other() {
    let rom = Cartridge::built().rom;
    let is_mark = |at: usize| {
        let digits = rom[at..]
            .strip_prefix(b"SRAM_V")
            .and_then(|rest| rest.get(..3));
        digits.is_some_and(|digits| digits.iter().all(u8::is_ascii_digit))
    };
    assert!((0..rom.len()).step_by(4).any(is_mark));
    for other in ["EEPROM_V", "FLASH_V", "FLASH512_V", "FLASH1M_V"] {
        assert!(!contains(&rom, other), "{other}");
    }
}

#[test]
fn it_is_too_large_for_multiboot_and_under_sixteen_mib() {
    let size = Cartridge::built().rom.len();
    assert!(size > 256 << 10 && size < 16 << 20, "{size} bytes");
}

/// `make same-rom` builds it twice to be sure, which is too slow to do here.
#[test]
fn it_does_not_say_where_it_was_built() {
    let rom = Cartridge::built().rom;
    let tests = in_repository("tests");
    let repository = tests.parent().unwrap().to_str().unwrap();
    for path in [&format!("{repository}/"), "/registry/src/", "/toolchains/"] {
        assert!(!contains(&rom, path), "{path}");
    }
}

#[test]
fn a_trimmer_finds_nothing_to_take_and_a_cut_is_noticed() {
    use flagstone_pack::rom::{Rom, RomError};

    let built = Cartridge::built().rom;
    for rom in [&built, &Cartridge::sketched(&["@$."]).rom] {
        assert!(!matches!(rom.last(), Some(0x00 | 0xff)));
        let parsed = Rom::parse([&rom[..], &[0xff; 4096]].concat()).unwrap();
        assert!(parsed.shows_accents() && parsed.to_bytes(parsed.start()).unwrap() == *rom);
    }
    for lost in [1, 8, 4096, built.len() / 2] {
        let cut = built[..built.len() - lost].to_vec();
        assert_eq!(Rom::parse(cut).err(), Some(RomError::Damaged), "{lost}");
    }
}
