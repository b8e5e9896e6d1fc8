//! What commands may write over, and what they print.

use std::fs;

use tempfile::TempDir;

use crate::packing::bench;
use crate::tool::{Run, flagstone, folder_with, from_first_release};

const SET: &str = "######\n#@$ .#\n######\nSolution: RR\n\n#####\n#@$.#\n#####\n";

fn run(folder: &TempDir, line: &str) -> Run {
    flagstone(folder, &line.split(' ').collect::<Vec<_>>())
}

/// Runs a command that ends in its output, which must be refused, and stay as it was.
#[track_caller]
fn assert_refused(folder: &TempDir, line: &str, status: i32) {
    let output = folder.path().join(line.rsplit(' ').next().unwrap());
    let before = fs::read(&output).unwrap();
    let refused = run(folder, line).exits(status);
    assert!(refused.err.contains("--force"), "{}", refused.err);
    assert!(fs::read(&output).unwrap() == before);
}

#[test]
fn inputs_and_other_kinds_of_file_are_kept_unless_forced() {
    let folder = bench(&[("set.sok", SET), ("game.sav", "progress")]);
    let at = |name| folder.path().join(name);
    run(&folder, "new mine.tmx").exits(0);
    run(&folder, "new maps/inner.tmx").exits(0);
    fs::hard_link(at("set.sok"), at("linked.gba")).unwrap();
    for (line, status) in [
        ("pack set.sok --rom game.gba -o mine.tmx", 1),
        ("pack set.sok --rom game.gba -o game.sav", 1),
        ("pack set.sok --rom game.gba -o linked.gba", 2),
        ("pack maps --rom game.gba -o maps/inner.tmx", 2),
        ("render mine.tmx -o flagstone-tileset.png", 2),
        ("render set.sok -o flagstone-tileset.png", 1),
        ("generate --seed 1 -o mine.tmx", 1),
    ] {
        assert_refused(&folder, line, status);
    }
    run(&folder, "generate --seed 1 -o mine.tmx --force").exits(0);
    run(&folder, "new mine.tmx --force").exits(0);
    run(&folder, "pack set.sok --rom game.gba -o game.sav --force").exits(0);
}

#[test]
fn a_command_writes_over_its_own_output_and_that_of_the_first_release() {
    let folder = bench(&[("set.sok", SET)]);
    for name in ["sheet.png", "film.gif", "room.tmx", "packed.gba"] {
        fs::copy(from_first_release(name), folder.path().join(name)).unwrap();
    }
    for line in [
        "render set.sok -o sheet.png",
        "render set.sok --level 2 --grid --scale 2 -o sheet.png",
        "render set.sok --level 1 -o film.gif",
        "generate --seed 8 -o room.tmx",
        "generate --seed 9 --depth 5 --shape heart -o room.tmx",
        "generate --seed 8 --count 2 -o rooms",
        "pack . --rom game.gba -o packed.gba --no-hints",
    ] {
        run(&folder, line).exits(0);
        run(&folder, line).exits(0);
    }
}

#[test]
fn a_generated_map_is_kept_once_it_has_been_edited() {
    let folder = folder_with(&[]);
    let file = folder.path().join("room.tmx");
    run(&folder, "generate --seed 7 -o room.tmx").exits(0);
    let new = fs::read_to_string(&file).unwrap();
    let old = fs::read_to_string(from_first_release("room.tmx")).unwrap();
    for map in [&new, &old] {
        for (from, to) in [
            (r#"name="author" value="""#, r#"name="author" value="Me""#),
            (r#"name="title" value=""#, r#"name="title" value="My "#),
            ("</map>", r#"<objectgroup name="notes"/></map>"#),
        ] {
            fs::write(&file, map.replace(from, to)).unwrap();
            assert_refused(&folder, "generate --seed 7 -o room.tmx", 1);
        }
    }
    fs::write(&file, new).unwrap();
    let mut level = flagstone_levels::read_one(&file).unwrap();
    level.look.decor = level.board.positions().take(1).collect();
    flagstone_levels::write_map(&level, &file).unwrap();
    assert_refused(&folder, "generate --seed 7 -o room.tmx", 1);
}

#[test]
fn a_picture_that_another_program_saved_is_kept() {
    let folder = folder_with(&[("set.sok", SET)]);
    let mut png = fs::read(from_first_release("sheet.png")).unwrap();
    let resolution = b"\0\0\0\x09pHYs\0\0\x0b\x13\0\0\x0b\x13\x01\x00\x9a\x9c\x18";
    png.splice(33..33, *resolution);
    fs::write(folder.path().join("sheet.png"), png).unwrap();
    assert_refused(&folder, "render set.sok -o sheet.png", 1);
}

#[test]
fn a_solution_is_recorded_in_a_map_with_the_longest_name() {
    let (folder, name) = (folder_with(&[]), "n".repeat(251) + ".tmx");
    flagstone(&folder, &["new", &name]).exits(0);
    flagstone(&folder, &["solve", &name, "--write"]).exits(0);
    let level = flagstone_levels::read_one(&folder.path().join(name)).unwrap();
    assert_eq!(level.properties.solution, "rRRRR");
}

#[cfg(unix)]
#[test]
fn names_are_printed_without_their_escape_codes() {
    let name = "a\x1b[2J\u{9b}\u{202e}\nb.sok";
    let folder = bench(&[(name, &format!("{SET}\n#####\n# $.#\n#####\n"))]);
    for line in [
        "check",
        "check --json",
        "stats",
        "solve --level 9",
        "solve --level",
        "render -o sheet.png",
        "pack --rom game.gba -o game.gba",
        "list game.gba",
    ] {
        let args: Vec<_> = line.split(' ').chain([name]).collect();
        let run = flagstone(&folder, &args);
        let printed = run.out + &run.err;
        assert!(printed.contains("[2J"), "{line}: {printed}");
        assert!(!printed.contains(['\x1b', '\u{9b}', '\u{202e}']) && !printed.contains("\nb"));
    }
    let lines = flagstone(&folder, &["check", name, "--json"]).json();
    assert_eq!(lines[0]["level"], name.replace(".sok", ":1"));
}

#[cfg(target_os = "linux")]
#[test]
fn large_jobs_end_properly_under_a_cap_on_memory() {
    let hard = "14#|#12-#|#-10$-#|#12-#|#12-#|#-10$-#|#@11-#|#12.#|#8.4-#|14#";
    let tiny = "#####\n#@$.#\n#####\n\n".repeat(2500);
    let folder = folder_with(&[("hard.sok", hard), ("tiny.sok", &tiny)]);
    for (line, status, words) in [
        ("render tiny.sok --level 2-2400 -o a.png", 0, "2399 levels"),
        ("render tiny.sok --scale 9 -o a.png", 1, "over the limit"),
        ("solve hard.sok", 0, "memory limit"),
    ] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"ulimit -v 80000 && exec "$@""#, "sh"]);
        shell
            .arg(env!("CARGO_BIN_EXE_flagstone"))
            .args(line.split(' '));
        let ended = shell.current_dir(&folder).output().unwrap();
        let printed = String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap();
        assert!(
            ended.status.code() == Some(status) && printed.contains(words),
            "{line}: {printed}"
        );
    }
}
