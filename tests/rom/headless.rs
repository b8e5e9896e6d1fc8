//! The tester's tool on the real game.

use std::fs;

use flagstone_tests::{Cartridge, Keys, elf, tool};

#[test]
fn the_command_plays_moves_saves_and_profiles() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("x.gba"),
        Cartridge::sketched(&["s@_E"]).rom,
    )
    .unwrap();
    let mut command = tool("flagstone-headless");
    command.current_dir(&folder).args([
        "x.gba",
        "--moves=W u ce 3r",
        "--expect=solved sketch 4",
        "--save=x.sav",
    ]);
    let output = command.arg("--profile").arg(elf()).output().unwrap();
    assert!(output.status.success(), "{output:?}");

    let log = String::from_utf8(output.stdout).unwrap();
    let lines = log
        .lines()
        .map(|line| line.trim_start_matches("flagstone: "));
    let played: Vec<_> = lines.skip_while(|line| !line.starts_with("step")).collect();
    let expected = "step 1 w, refused u, turn 1, step 2 ce, step 3 r, step 4 r, solved sketch 4, saved, screen solved";
    assert_eq!(played.join(", "), expected);
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("%  agb_rs__mixer")
    );

    let sram = fs::read(folder.path().join("x.sav")).unwrap();
    Cartridge::sketched(&["s@_E"])
        .with_sram(&sram)
        .switch_on()
        .expect("loaded 1");
}

#[test]
fn written_turns_away_from_a_pit_are_refused_and_leave_nothing_behind() {
    let mut game = Cartridge::sketched(&["#t##|s@_E"]).start();
    assert_eq!(game.moves("w cn ccs e"), [1, 2]);
    assert_eq!(game.lines("step").last(), Some(&"step 2 e"));
    game.tap_for(Keys::B, "undo 1");
}
