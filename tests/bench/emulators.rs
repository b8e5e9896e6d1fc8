//! Boot, save, reset and sleep in emulators that owe nothing to mGBA.
//!
//! They have no log, so each trial walks to and fro, and the steps in the save that it leaves say
//! what happened. Presses go by the wall clock, with waits long enough for half speed.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use flagstone_headless::SRAM_SIZE;
use flagstone_rules::{Action, Board, Dir, HISTORY_BYTES, Play};
use flagstone_samples::sketch;
use flagstone_save::Save;
use flagstone_tests::{Cartridge, draft, in_repository, load, sram_with};

/// Two cells, so that a press is one step however long the emulator takes it to last.
const HALL: &[&str] = &["@-#E"];
/// Through the BIOS, and Continue on the title.
const BOOT: &str = "16 a 3";

/// A name, the presses, and the steps that they add if all goes well. Presses on the title or in
/// sleep add too many if the game is not there, and a hang adds too few.
const TRIALS: [(&str, &str, u32); 3] = [
    ("Boot, resume and save", "left start", 1),
    (
        "Reset",
        "left a+b+start+select 4 right left a 3 right start",
        2,
    ),
    (
        "Sleep and wake",
        "start up a 14 left right l+r+select 2 left start",
        1,
    ),
];

pub fn print() {
    let hall = Cartridge::built().with_pack("hall", [draft("hall", sketch(HALL))], false);
    let mut play = Play::new(vec![0; HISTORY_BYTES]);
    play.begin(|board| *board = sketch(HALL));
    play.act(Action::Walk(Dir::East))
        .expect("the hall is clear");
    let mut save = Save::new();
    save.suspend(hall.levels()["hall"], 0, &play, &mut Board::default());

    println!("| Trial | Mednafen | ares |\n| --- | --- | --- |");
    for (name, presses, steps) in TRIALS {
        let [mednafen, ares] = ["mednafen", "ares"].map(|emulator| {
            match steps_after(emulator, &hall.rom, &save, presses) {
                Some(saved) if saved == 1 + steps => "Works".into(),
                Some(saved) => format!("**Fails**: step {saved} is saved, not {}", 1 + steps),
                None => "**Fails**: no room is saved".into(),
            }
        });
        println!("| {name} | {mednafen} | {ares} |");
    }
}

fn steps_after(emulator: &str, rom: &[u8], save: &Save, presses: &str) -> Option<u32> {
    let folder = tempfile::tempdir().expect("a folder can be made");
    let file = |name| folder.path().join(name);
    let mut sram = sram_with(save);
    if emulator == "mednafen" {
        // Its own files are twice the size.
        sram.resize(2 * SRAM_SIZE, 0);
    }
    fs::write(file("game.gba"), rom).expect("the ROM can be written");
    fs::write(file("game.sav"), sram).expect("the save can be written");
    press_in(emulator, folder.path(), &format!("{BOOT} {presses} 2"));
    let sram = fs::read(file("game.sav")).expect("the save is still there");
    let (_, left) = load(&sram[..SRAM_SIZE]);
    left.position()
        .map(|saved| saved.base_steps + saved.cursor as u32)
}

fn press_in(emulator: &str, folder: &Path, steps: &str) {
    let open_bios = || in_repository("target/open-bios.bin").into();
    let status = Command::new(in_repository("scripts/press-in.sh"))
        .env(
            "GBA_BIOS",
            env::var_os("GBA_BIOS").unwrap_or_else(open_bios),
        )
        .arg(emulator)
        .arg(folder)
        .args(steps.split(' '))
        .status();
    assert!(
        status.is_ok_and(|it| it.success()),
        "{emulator} did not run"
    );
}
