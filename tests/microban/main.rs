//! Tests on David W. Skinner's Microban. It is not ours to ship, so they run where a copy lies
//! beside the checkout, and show as ignored elsewhere. Rust's own harness cannot decide that as it
//! runs.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use flagstone_levels::{Level, read};
use flagstone_tests::{Cartridge, Keys, in_repository, tool};
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

const LEVELS: usize = 155;

fn main() -> ExitCode {
    let tests: [(&str, fn()); 3] = [
        ("microban_reads_the_same_in_four_forms", reads_the_same),
        ("microban_has_its_known_fewest_moves", has_its_fewest_moves),
        ("microban_is_packed_and_played", is_packed_and_played),
    ];
    let trials = tests.map(|(name, test)| {
        let run = move || {
            test();
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!file("").is_dir())
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}

fn file(name: &str) -> PathBuf {
    in_repository("../shared/sokoban").join(name)
}

struct KnownSolution {
    steps: u64,
    moves: String,
    is_shortest: bool,
}

fn known_solutions() -> Vec<KnownSolution> {
    let table = fs::read_to_string(file("microban-fewest-moves.tsv")).unwrap();
    let solutions = table.lines().skip(1).map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        KnownSolution {
            steps: fields[1].parse().unwrap(),
            moves: fields[2].to_owned(),
            is_shortest: row.ends_with("optimal"),
        }
    });
    let solutions: Vec<_> = solutions.collect();
    assert_eq!(solutions.len(), LEVELS);
    solutions
}

fn reads_the_same() {
    let names = [
        "Microban.txt",
        "microban.sok",
        "microban.slc",
        "Microban_155.xsb",
    ];
    let forms = names.map(|name| {
        read(&file(name))
            .collect::<Result<Vec<Level>, _>>()
            .unwrap()
    });
    for levels in &forms {
        assert_eq!(levels.len(), LEVELS);
        for ((level, first), known) in levels.iter().zip(&forms[0]).zip(known_solutions()) {
            assert_eq!(level.board, first.board, "{}", level.id);
            let mut level = level.clone();
            level.properties.solution = known.moves;
            assert!(level.solution().unwrap().is_some());
        }
    }
    for level in forms[..3].iter().flatten() {
        assert!(level.properties.author.ends_with("Skinner"), "{}", level.id);
    }
    assert_eq!(
        forms.map(|levels| levels[43].shown_title()),
        ["44 'Duh!'", "Microban 44", "44", "Duh!"]
    );
}

fn has_its_fewest_moves() {
    let mut solve = tool("flagstone");
    solve.args(["solve", "--json", "--limit", "300000", "--timeout", "3600"]);
    let outcome = solve.arg(file("Microban_155.xsb")).output().unwrap();
    assert!(outcome.status.success(), "{outcome:?}");
    let mut solved = 0;
    let results = String::from_utf8(outcome.stdout).unwrap();
    for (line, known) in results.lines().zip(known_solutions()) {
        let result: Value = serde_json::from_str(line).unwrap();
        match result["steps"].as_u64() {
            Some(steps) if known.is_shortest => assert_eq!(steps, known.steps, "{result}"),
            Some(steps) => assert!(steps <= known.steps, "{result}"),
            None => assert_eq!(result["status"], "unknown"),
        }
        solved += usize::from(result["status"] == "solved");
    }
    assert!(solved >= 143, "{solved}");
}

fn is_packed_and_played() {
    let output = tempfile::tempdir().unwrap();
    let packed = output.path().join("packed.gba");
    let mut pack = tool("flagstone");
    pack.args(["pack", "--start", "--no-hints"])
        .arg(file("microban.slc"));
    pack.arg("--rom")
        .arg(in_repository("target/flagstone.gba"))
        .arg("-o")
        .arg(&packed);
    let outcome = pack.output().unwrap();
    assert!(outcome.status.success(), "{outcome:?}");

    let mut game = Cartridge::of(fs::read(packed).unwrap()).switch_on();
    for (number, known) in (1..).zip(known_solutions()) {
        game.expect(&format!("level microban:{number}"));
        assert!(game.moves(&known.moves).is_empty());
        game.expect(&format!("solved microban:{number} {}", known.steps));
        game.expect("screen solved");
        game.tap(Keys::A);
    }
    assert_eq!(game.lines("solved").len(), LEVELS);
}
