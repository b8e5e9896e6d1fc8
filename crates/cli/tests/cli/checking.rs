//! `check` and `replay`, and the exit statuses that all commands share.

use serde_json::json;

use crate::tool::{flagstone, folder_with, in_repository};

const MIXED: &str = "#@$.#\nSolution: R\n\n#@ .#\n\n#.$@#\nSolution: R\n\n#@$ .#";

#[test]
fn a_faulty_level_gets_its_own_line_and_the_rest_go_on() {
    let folder = folder_with(&[("set.xsb", MIXED)]);
    let run = flagstone(&folder, &["check", "set.xsb", "gone.tmx", "--json"]).exits(1);
    let found: Vec<_> = run
        .json()
        .iter()
        .map(|line| json!([line["level"], line.get("error").is_some()]))
        .collect();
    assert_eq!(
        json!(found),
        json!([
            ["set:1", false],
            ["set:2", true],
            ["set:3", true],
            ["set:4", false],
            ["gone", true]
        ])
    );
    assert_eq!(run.json()[1]["faults"][0]["line"], 4);
    assert!(
        run.err
            .contains("error: set.xsb: level 3: cell [3, 0]: step 1"),
        "{}",
        run.err
    );
}

#[test]
fn one_level_of_a_collection_can_be_picked() {
    let folder = folder_with(&[("set.xsb", MIXED)]);
    assert_eq!(
        flagstone(&folder, &["check", "set.xsb", "--level", "1"])
            .exits(0)
            .out,
        "set:1: ok, its solution wins in 1 step\n"
    );
    let line = flagstone(
        &folder,
        &["--json", "replay", "set.xsb", "l 3R", "--level", "4"],
    )
    .exits(0)
    .json()
    .remove(0);
    assert_eq!(
        json!([line["solved"], line["steps"], line["refused"]]),
        json!([true, 2, [0, 3]])
    );
}

#[test]
fn a_wrong_call_exits_with_2() {
    let folder = folder_with(&[("set.xsb", MIXED)]);
    for (args, words) in [
        (&["check"][..], "PATH"),
        (&["check", "set.xsb", "--level", "0"], "--level"),
        (
            &["check", "set.xsb", "--level", "5"],
            "set.xsb has 4 levels",
        ),
        (&["replay", "set.xsb", "r"], "--level N"),
        (
            &["replay", "set.xsb", "rx", "--level", "1"],
            "'x' is not a move",
        ),
        (&["replay", "set.xsb", "ccccn", "--level", "1"], "fourth"),
        (&["new", "a.png"], ".tmx"),
    ] {
        let run = flagstone(&folder, args).exits(2);
        assert!(run.err.contains(words), "{args:?}: {}", run.err);
    }
}

#[test]
fn every_map_of_the_project_passes() {
    flagstone(in_repository(""), &["check", "levels"]).exits(0);
}
