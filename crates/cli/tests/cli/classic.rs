//! Classic collections through `check` and `convert`.

use std::fs;

use flagstone_levels::{Properties, read, read_entries};
use flagstone_pack::{Pack, Shelf};
use serde_json::json;

use crate::packing::{bench, pack_in_place, rom};
use crate::tool::{flagstone, folder_with, in_repository};

const SET: &str = "\
Collection: Garden Rooms\nCopyright: Ann\n\n\
Act I: The Gate\n#####\n#@$.#\n#####\nHint: Go east.\nComment:\nMade in May.\n\nEasy.\nComment-End:\n\n\
Solution\nR\n\n\
######\n#@ $.#\n######\nAuthor: Bo\n";

fn contents(path: &std::path::Path) -> Vec<(flagstone_rules::Board, Properties)> {
    let levels = read(path).map(Result::unwrap);
    levels.map(|it| (it.board, it.properties)).collect()
}

#[test]
fn check_names_the_line_that_could_be_read_in_two_ways() {
    let text = "#####\n#@$.#\n#####\n\nTitle: Whose\n\n#####\n#@$.#\n#####\n";
    let folder = folder_with(&[("a.sok", text)]);
    let run = flagstone(&folder, &["check", "a.sok", "--json"]).exits(0);
    let warning = "a.sok: level 1: line 5: this line could belong";
    assert!(run.err.contains(warning), "{}", run.err);
    assert!(run.json()[0]["warnings"][0].to_string().contains(warning));
    assert_eq!(run.json()[1]["warnings"], json!([]));
    let run = flagstone(&folder, &["solve", "a.sok"]).exits(0);
    assert!(run.err.contains(warning), "{}", run.err);
}

#[test]
fn check_warns_of_a_board_of_one_row() {
    let folder = folder_with(&[("a.sok", "#@$.#")]);
    let run = flagstone(&folder, &["check", "a.sok"]).exits(0);
    assert!(run.err.contains("one row"), "{}", run.err);
}

#[test]
fn a_bad_solution_fails_check_and_does_not_cost_convert_the_level() {
    let samples = in_repository("crates/levels/tests/classic-faults");
    let run = flagstone(&samples, &["check", "bad-solution.sok"]).exits(1);
    assert!(run.err.contains("level 1: cell [3, 1]: the solution ends"));
    let folder = folder_with(&[]);
    let sample = samples.join("bad-solution.sok");
    let run = flagstone(
        &folder,
        &["convert", sample.to_str().unwrap(), "-o", "maps"],
    )
    .exits(0);
    assert!(run.err.starts_with("warning"), "{}", run.err);
    assert_eq!(contents(&folder.path().join("maps")).len(), 2);
}

#[test]
fn words_and_solutions_last_from_a_collection_to_maps_and_back() {
    let folder = folder_with(&[("set.sok", SET)]);
    let at = |name| folder.path().join(name);
    flagstone(&folder, &["convert", "set.sok", "-o", "maps"]).exits(0);
    flagstone(&folder, &["convert", "maps", "-o", "new/back.sok"]).exits(0);
    let original = contents(&at("set.sok"));
    let first = &original[0].1;
    assert_eq!(
        [
            &first.title,
            &first.author,
            &first.hint,
            &first.idea,
            &first.solution
        ],
        [
            "Act I: The Gate",
            "Ann",
            "Go east.",
            "Made in May.\n\nEasy.",
            "R"
        ]
    );
    assert_eq!(contents(&at("maps")), original);
    assert_eq!(contents(&at("new/back.sok")), original);

    flagstone(&folder, &["convert", "set.sok", "-o", "copy.SOK"]).exits(0);
    let collection = |name| read_entries(&at(name)).next().unwrap().unwrap().collection;
    assert_eq!(collection("copy.SOK"), collection("set.sok"));
}

#[test]
fn a_map_that_lacks_only_its_comment_and_hint_gains_them() {
    let bare = "Act I: The Gate\n#####\n#@$.#\n#####\nAuthor: Ann\nSolution: R";
    let folder = folder_with(&[("set.sok", bare)]);
    flagstone(&folder, &["convert", "set.sok", "-o", "maps"]).exits(0);
    fs::write(folder.path().join("set.sok"), SET).unwrap();
    flagstone(&folder, &["convert", "set.sok", "-o", "maps"]).exits(0);
    assert_eq!(contents(&folder.path().join("maps"))[0].1.hint, "Go east.");
}

#[test]
fn a_level_that_is_not_classic_is_named_and_the_rest_are_written() {
    let folder = folder_with(&[("set.sok", SET)]);
    let example = in_repository("levels/example.tmx");
    let example = example.to_str().unwrap();
    let run = flagstone(&folder, &["convert", example, "-o", "out.sok"]).exits(1);
    assert!(run.err.contains("example.tmx") && run.err.contains("not a classic level"));
    assert!(!folder.path().join("out.sok").exists());
    flagstone(&folder, &["convert", example, "set.sok", "-o", "out.sok"]).exits(1);
    assert_eq!(contents(&folder.path().join("out.sok")).len(), 2);
}

#[test]
fn only_its_own_collection_is_replaced_without_force() {
    let folder = folder_with(&[("set.sok", SET), ("mine.sok", SET)]);
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    flagstone(&folder, &["convert", "set.sok", "-o", "./set.sok"]).exits(2);
    flagstone(&folder, &["convert", ".", "-o", "set.sok"]).exits(2);
    flagstone(&folder, &["convert", "set.sok", "-o", "mine.sok"]).exits(1);
    assert_eq!([text("set.sok"), text("mine.sok")], [SET; 2]);
    flagstone(
        &folder,
        &["convert", "set.sok", "-o", "mine.sok", "--force"],
    )
    .exits(0);
    flagstone(
        &folder,
        &["convert", "set.sok", "--level", "2", "-o", "mine.sok"],
    )
    .exits(0);
    assert_eq!(contents(&folder.path().join("mine.sok")).len(), 1);
}

#[test]
fn a_pack_has_its_collections_name_and_its_files_id() {
    let samples = in_repository("crates/levels/tests/classic-faults");
    let [named, bad] = ["collection.sok", "bad-solution.sok"].map(|name| samples.join(name));
    let folder = bench(&[]);
    let run = pack_in_place(
        &folder,
        &[named.to_str().unwrap(), bad.to_str().unwrap(), "--no-hints"],
    )
    .exits(0);
    assert!(
        run.err.contains("kept without that solution"),
        "{}",
        run.err
    );
    let rom = rom(&folder);
    let (_, shelf) = Shelf::find(&rom).unwrap();
    let packs = shelf.packs().map(|range| Pack::parse(&rom[range]).unwrap());
    let packs: Vec<_> = packs
        .map(|it| (it.id(), it.title(), it.level(0).title(), it.len()))
        .collect();
    assert_eq!(
        packs,
        [
            ("collection", "Garden Rooms", "", 2),
            ("bad-solution", "bad-solution", "One", 2)
        ]
    );
}
