//! `new` and `convert`, away from any checkout.

use std::fs;

use flagstone_levels::read_one;

use crate::tool::{flagstone, folder_with, in_repository};

#[test]
fn a_new_map_is_the_starting_map_and_stands_alone() {
    let folder = folder_with(&[]);
    flagstone(&folder, &["new", "mes niveaux/été"]).exits(0);
    let moved = folder.path().join("moved.tmx");
    fs::rename(folder.path().join("mes niveaux/été.tmx"), &moved).unwrap();
    let (made, start) = (
        read_one(&moved).unwrap(),
        read_one(&in_repository("levels/start.tmx")).unwrap(),
    );
    assert_eq!((made.board, &*made.properties.title), (start.board, "été"));
}

#[test]
fn new_overwrites_nothing() {
    let folder = folder_with(&[("a.tmx", "my work")]);
    assert!(
        flagstone(&folder, &["new", "a.tmx"])
            .exits(1)
            .err
            .contains("already exists")
    );
    assert_eq!(fs::read(folder.path().join("a.tmx")).unwrap(), b"my work");
}

#[test]
fn converted_levels_keep_their_boards_words_and_solutions() {
    let folder = folder_with(&[(
        "set.sok",
        "#@$.#\nTitle: Été\nAuthor: Ann\nSolution: R\n\n#.$ @#\nTitle: B",
    )]);
    flagstone(&folder, &["convert", "set.sok", "-o", "maps"]).exits(0);
    let read = |name| {
        flagstone_levels::read(&folder.path().join(name))
            .map(|level| level.map(|level| (level.board, level.properties)))
            .collect::<Vec<_>>()
    };
    assert_eq!(read("maps"), read("set.sok"));
    assert!(folder.path().join("maps/set-002.tmx").exists());
}

#[test]
fn converting_again_keeps_a_map_that_was_edited() {
    let folder = folder_with(&[("set.xsb", "#@$.#")]);
    let convert = ["convert", "set.xsb", "-o", ".", "--force"];
    flagstone(&folder, &convert[..4]).exits(0);
    flagstone(&folder, &convert[..4]).exits(0);
    let map = folder.path().join("set-001.tmx");
    flagstone_levels::record_solution(&map, "R").unwrap();
    assert!(
        flagstone(&folder, &convert[..4])
            .exits(1)
            .err
            .contains("--force")
    );
    assert_eq!(read_one(&map).unwrap().properties.solution, "R");
    flagstone(&folder, &convert).exits(0);
    assert_eq!(read_one(&map).unwrap().properties.solution, "");
}
