//! Where boards start and end: none is cut short, run into another, or skipped without a word.

use fastrand::Rng;
use flagstone_levels::Entry;
use flagstone_rules::Board;

use crate::classic::ROOM;
use crate::{assert_refused, entries_of, level_of, read_saved, warned_lines};

const HALL: &str = "#######\n#     #\n#@ $ .#\n#     #\n#######";
/// It has rows that its walls do not need, and ornaments outside them.
const ORNATE: &str = "*  ###  *\n #######\n #@ $ .#\n #######\n ## * ##\n #######";

fn board(text: &str) -> Board {
    level_of("a.xsb", text).board
}

fn boards(entries: &[Entry]) -> Vec<Board> {
    entries.iter().map(|it| it.level.board.clone()).collect()
}

#[test]
fn evenly_spaced_rows_are_one_board() {
    assert_eq!(board(ORNATE).height(), 6);
    for end in ["\n\n", "\n\n\n", "\r\r\n", "\n\r", "\r\n \r\n"] {
        for (rooms, between) in [([ROOM, HALL], "\n"), ([ORNATE, ORNATE], "\n\n")] {
            let entries = entries_of("a.xsb", rooms.join(between).replace('\n', end));
            assert_eq!(boards(&entries), rooms.map(board), "{end:?}");
            assert_eq!(warned_lines(&entries), [0; 0], "{end:?}");
        }
    }
}

#[test]
fn a_break_inside_a_board_is_bridged_with_a_warning() {
    for (row, line) in (1..5).zip(2..) {
        for between in ["", "; a remark"] {
            let mut rows: Vec<&str> = HALL.lines().collect();
            rows.insert(row, between);
            let entries = entries_of("a.xsb", format!("{}\n\n{ROOM}", rows.join("\n")));
            assert_eq!(boards(&entries), [HALL, ROOM].map(board));
            assert_eq!(warned_lines(&entries), [line]);
        }
    }
}

#[test]
fn boards_with_nothing_between_them_are_told_apart() {
    let expected = [ROOM, HALL, ROOM].map(board);
    let in_one_line = [ROOM, HALL, ROOM].map(|room| room.replace('\n', "|"));
    for text in [[ROOM, HALL, ROOM].join("\n"), in_one_line.join("\n")] {
        let entries = entries_of("a.xsb", text);
        assert_eq!(boards(&entries), expected);
        assert_eq!(warned_lines(&entries), [0; 0]);
    }
    let entries = entries_of("a.xsb", [ROOM, ORNATE].join("\n"));
    assert_eq!(warned_lines(&entries), [6]);
    let two_players = HALL.replacen("#     #", "# @   #", 1);
    assert_refused("a.xsb", two_players, &["more than one player"]);
}

#[test]
fn walls_that_do_not_close_are_a_fault() {
    for text in [
        "@$.",
        "#@$.",
        "#####\n\n#@$.#",
        "#@$.#\n\n#####",
        "#####\n\n#@$.#\n\n## ##",
        "#####\n#@$.\n#####",
        "#   #\n#@$.#\n#####",
        "5#|#@$.#",
    ] {
        assert_refused("a.xsb", text, &["the walls do not close"]);
    }
    assert_refused("a.xsb", "#####\nsee\n#@$.#\nsaw\n#####", &["line 2"]);
}

#[test]
fn a_board_that_loses_any_row_is_never_a_smaller_level_without_a_word() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut rows: Vec<&str> = HALL.lines().collect();
        let spoilt = rng.usize(..rows.len());
        let new = ["Oops", "#  oops #", "# x   #", "\u{2588}\u{2588}\u{2588}"];
        rows[spoilt] = new[rng.usize(..new.len())];
        if spoilt == 2 {
            rows.insert(2, "#@ $ .#");
        }
        let end = ["\n", "\n\n"][rng.usize(..2)];
        let text = format!("{ROOM}\n\n{}\n\n{ROOM}", rows.join("\n")).replace('\n', end);
        let levels = read_saved("a.xsb", &text);
        let sound: Vec<Board> = levels.iter().flatten().map(|it| it.board.clone()).collect();
        assert!(sound == [ROOM; 2].map(board) && levels.len() > 2, "{text}");
    }
}

#[test]
fn a_board_that_is_skipped_is_reported() {
    for (skipped, line) in [
        ("Comment:\n#####\n#@$.#\n#####\nComment-End:", 9),
        ("; #####\n; #@$.#\n; #####", 8),
        ("XXXXX\nX@$.X\nXXXXX", 8),
        ("Next\n# $.#", 8),
    ] {
        let entries = entries_of("a.sok", format!("{ROOM}\n\n{skipped}\n\n{ROOM}"));
        assert_eq!(entries.len(), 2, "{skipped}");
        assert!(warned_lines(&entries).contains(&line), "{skipped}");
    }
    assert_refused("a.txt", "XXXXX\nX@$.X\nXXXXX", &["line 2", "skipped"]);
    for faulty in [
        "5#|#-$.#|5#",
        "#####\n# $.#\n#####",
        "> #####\n> #@$.#\n> #####",
    ] {
        let levels = read_saved("a.sok", format!("{ROOM}\n\n{faulty}\n\n{ROOM}"));
        let sound: Vec<bool> = levels.iter().map(Result::is_ok).collect();
        assert_eq!(sound, [true, false, true], "{faulty}");
    }
}

#[test]
fn banners_and_legends_are_not_boards() {
    let header = "##########\n# My set #\n##########\n\n+------+\n\n\
        # wall, @ player, $ box\nMail: a@b.c\n:: Pusher: p  @ :\n\n* * *\n";
    let entries = entries_of("a.txt", format!("{header}\n{ROOM}\n\n########\n\n{HALL}"));
    assert_eq!(boards(&entries), [ROOM, HALL].map(board));
    assert_eq!(warned_lines(&entries), [0; 0]);
}

#[test]
fn a_fault_cannot_give_orders_to_a_terminal() {
    let faulty = read_saved("a\x1b[2J.xsb", "#@\x1b.#")
        .remove(0)
        .unwrap_err();
    let mut words = faulty.to_string();
    words += &flagstone_levels::Fault::new("\x1b]0;", "\u{9b}").to_string();
    assert!(words.contains("2J.xsb"), "{words}");
    assert!(!words.contains(['\x1b', '\u{9b}']), "{words:?}");
}
