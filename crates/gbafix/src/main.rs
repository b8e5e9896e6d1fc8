//! Turns the game's ELF file into a cartridge image with a valid header and a marked end.

use std::path::PathBuf;
use std::{env, fs};

use agb_gbafix::{GbaHeader, PaddingBehaviour, write_gba_file};
use anyhow::{Context, Result, bail};
use flagstone_pack::rom::{END_MARK, REVISION};

/// mGBA can take a ROM of 256 KiB or less for a multiboot image, which has no save memory.
const SMALLEST_ROM: usize = 257 * 1024;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [elf_path, rom_path] = &paths[..] else {
        bail!("usage: flagstone-gbafix ELF ROM");
    };
    let elf = fs::read(elf_path).with_context(|| format!("reading {}", elf_path.display()))?;
    let header = GbaHeader {
        game_title: *b"FLAGSTONE\0\0\0",
        // An EverDrive gives SRAM to a game whose code starts with 2.
        game_code: *b"2FLE",
        maker_code: *b"00",
        software_version: REVISION,
        ..GbaHeader::default()
    };
    let mut rom = Vec::new();
    write_gba_file(&elf, header, PaddingBehaviour::DoNotPad, false, &mut rom)
        .with_context(|| format!("converting {}", elf_path.display()))?;
    rom.resize(rom.len().max(SMALLEST_ROM).next_multiple_of(4), 0);
    rom.extend(END_MARK);

    // An emulator may have the old ROM mapped, so replace the file rather than its bytes.
    let draft = rom_path.with_added_extension("new");
    fs::write(&draft, rom)
        .and_then(|()| fs::rename(&draft, rom_path))
        .with_context(|| format!("writing {}", rom_path.display()))
}
