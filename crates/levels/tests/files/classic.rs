//! Classic Sokoban collections, in the forms in which they are passed around.

use fastrand::Rng;
use flagstone_levels::Level;
use flagstone_rules::{Board, Body, Cell, Fixture, Pos};

use crate::{assert_refused, level_of, read_saved, utf16};

pub const ROOM: &str = "  ####\n###  #\n#@$ .#\n# *  #\n######";

fn levels(name: &str, text: impl AsRef<[u8]>) -> Vec<Level> {
    read_saved(name, text)
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

/// With each `%` standing for a board.
fn words(text: &str) -> Vec<String> {
    let levels = levels("a.sok", text.replace('%', ROOM));
    levels
        .iter()
        .map(|level| format!("{}/{}", level.properties.title, level.properties.author))
        .collect()
}

#[test]
fn letters_become_cells_and_the_outside_becomes_wall() {
    let level = level_of("set.xsb", ROOM);
    let cell = |x, y| level.board.cell(Pos::new(x, y));
    assert_eq!(
        (&*level.id, level.board.width(), level.board.height()),
        ("set:1", 6, 5)
    );
    assert_eq!(
        [cell(0, 0), cell(2, 0), cell(3, 1)],
        [Cell::WALL, Cell::WALL, Cell::FLOOR]
    );
    assert_eq!(
        [cell(1, 2).body(), cell(2, 2).body(), cell(2, 3).body()],
        [Body::Player, Body::Crate, Body::Crate].map(Some)
    );
    assert!(cell(4, 2).has(Fixture::Goal) && cell(2, 3).has(Fixture::Goal));
}

#[test]
fn every_spelling_of_a_board_is_the_same_board() {
    let clean = level_of("a.xsb", ROOM).board;
    for text in [
        ROOM.replace(' ', "-"),
        ROOM.replace(' ', "_"),
        ROOM.replace(' ', "\u{a0}"),
        ROOM.replace('@', "p").replace('$', "b").replace('*', "B"),
        ROOM.replace('\n', "   \r\n") + "\x1a",
        ROOM.replace('\n', "\r"),
        ROOM.replace('\n', " ; a note\n"),
        format!("\t{}", ROOM.replace('\n', "\n\t")),
        format!("    {}", ROOM.replace('\n', "\n    ")),
        format!("<Set one>\n########\n\n{ROOM}\n--------\n"),
        "2-4#|3#2-#|#@$-.#|#-*2-#|3(##)".into(),
        "2-4#|3#2-#|\n#@$-.#|#-*2-#|6#|".into(),
    ] {
        assert_eq!(level_of("a.txt", &text).board, clean, "{text}");
    }
}

#[test]
fn titles_are_found_before_or_after_their_boards() {
    assert_eq!(words("; One\n\n%\n\n; Two\n\n%\n"), ["One/", "Two/"]);
    assert_eq!(words("One\n%\nTwo\n%\n"), ["One/", "Two/"]);
    assert_eq!(words("%\n; One\n\n%\n; Two\n"), ["One/", "Two/"]);
    assert_eq!(words("Title: One\n%\n\nTitle: Two\n%"), ["One/", "Two/"]);
    assert_eq!(
        words("Title: Set\n\n1\n%\nTitle: One\n\n2\n%\nTitle: Two"),
        ["One/", "Two/"]
    );
    assert_eq!(
        words("Level 1\n'One'\n%\n\nLevel 2\n%"),
        ["One/", "Level 2/"]
    );
    assert_eq!(words("Title: Room #1 of #2\n%"), ["Room #1 of #2/"]);
}

#[test]
fn a_level_without_an_author_has_the_collections() {
    assert_eq!(
        words("Author: Ann\n\n%\nTitle: A\nAuthor: Bo\n\n%\nTitle: B"),
        ["A/Bo", "B/Ann"]
    );
    assert_eq!(
        words("; Copyright: Ann\n; 1\n\n%\n\n; 2\n\n%"),
        ["1/Ann", "2/Ann"]
    );
}

#[test]
fn a_board_quoted_in_a_comment_is_not_a_level() {
    assert_eq!(
        words("%\nTitle: A\nComment:\nTitle: No\n%\nComment-End:\n"),
        ["A/"]
    );
}

#[test]
fn any_encoding_gives_the_same_letters() {
    let text = format!("{ROOM}\nTitle: Crème brûlée\nAuthor: Søren Weiß\n");
    let latin = text.chars().map(|letter| letter as u8).collect();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        latin,
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        marked.into_bytes(),
    ] {
        let draft = level_of("a.sok", bytes).draft().unwrap();
        assert_eq!([draft.title, draft.author], ["Crème brûlée", "Søren Weiß"]);
    }
}

#[test]
fn slc_files_give_boards_titles_and_authors() {
    let rows: String = ROOM.lines().map(|row| format!("<L>{row}</L>")).collect();
    let text = format!(
        r#"<?xml version="1.0"?><!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd"><SokobanLevels><LevelCollection Copyright="Ann">
        <Level Id="A &amp; B">{rows}</Level><Level Id="C" Copyright="Bo">{rows}</Level></LevelCollection></SokobanLevels>"#
    );
    let levels = levels("a.slc", text);
    let found: Vec<_> = levels
        .iter()
        .map(|level| (&*level.properties.title, &*level.properties.author))
        .collect();
    assert_eq!(found, [("A & B", "Ann"), ("C", "Bo")]);
    assert_eq!(levels[1].board, level_of("a.xsb", ROOM).board);
}

#[test]
fn a_marked_solution_must_win_and_a_saved_game_need_not() {
    let steps = |notes| {
        level_of("a.sok", format!("{ROOM}\n{notes}"))
            .solution()
            .map(|moves| moves.map(|moves| moves.len()))
    };
    for notes in [
        "Solution: RR",
        "Solution (2/2)\nR\nR",
        "; Solution\n\n2R",
        "Title: A\n\nrr",
    ] {
        assert_eq!(steps(notes), Ok(Some(2)), "{notes}");
    }
    assert_eq!(steps("Saved game\ndu"), Ok(None));
    assert!(steps("Solution: R").is_err());
}

#[test]
fn a_faulty_level_names_its_line_and_the_rest_go_on() {
    let levels = read_saved(
        "a.xsb",
        format!("{ROOM}\n\n{}\n\n{ROOM}", ROOM.replace('*', "x")),
    );
    assert_eq!(
        levels.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, false, true]
    );
    let faulty = levels[1].as_ref().unwrap_err();
    assert_eq!(faulty.id, "a:2");
    assert!(
        faulty
            .to_string()
            .contains("level 2: line 10: 'x' is not a Sokoban letter"),
        "{faulty}"
    );
}

#[test]
fn a_board_that_is_no_level_is_refused() {
    assert_refused(
        "a.xsb",
        ROOM.replace('@', " "),
        &["line 1: there is no player"],
    );
    assert_refused(
        "a.xsb",
        ROOM.replace('$', " "),
        &["fewer crates (1) than goals (2)"],
    );
    assert_refused(
        "a.xsb",
        ROOM.replace("\n######", ""),
        &["line 4: the player can walk out"],
    );
    assert_refused(
        "a.xsb",
        ROOM.replace("# *  #", "#\t*  #"),
        &["line 4: '\\t'"],
    );
    assert_refused("a.xsb", ROOM.replace("# *  #", "# *foo#"), &["line 4: 'f'"]);
    assert_refused("a.xsb", "33#|#@$.28-#|33#", &["33 by 3"]);
    assert_refused("a.xsb", "5#|#@$.#|5(#", &["bracket"]);
    assert_refused("a.txt", "Dear diary,\n", &["no level in it"]);
}

/// A walled room, as rows and as the board that they mean.
fn random_room(rng: &mut Rng) -> (Vec<String>, Board) {
    let (width, height) = (rng.usize(5..=32), rng.usize(3..=8));
    let mut board = Board::new(width, height);
    let mut rows = vec![String::new(); height];
    let goal = Cell::FLOOR.with_fixture(Some(Fixture::Goal));
    for pos in board.positions() {
        let (letter, cell) = match (pos.x(), pos.y()) {
            (x, y) if x % (width - 1) == 0 || y % (height - 1) == 0 => ('#', Cell::WALL),
            (1, 1) => ('+', goal.with_body(Some(Body::Player))),
            (x, y) if (x, y) == (2, 1) || rng.u8(..10) == 0 => {
                ('$', Cell::FLOOR.with_body(Some(Body::Crate)))
            }
            _ if rng.u8(..10) == 0 => ('*', goal.with_body(Some(Body::Crate))),
            _ => (' ', Cell::FLOOR),
        };
        rows[pos.y()].push(letter);
        board.set(pos, cell);
    }
    (rows, board)
}

fn with_runs(row: &str) -> String {
    let letters: Vec<char> = row.chars().collect();
    let run = |run: &[char]| {
        if run.len() > 1 {
            format!("{}{}", run.len(), run[0])
        } else {
            run[0].into()
        }
    };
    letters.chunk_by(PartialEq::eq).map(run).collect()
}

#[test]
fn random_collections_read_back_in_any_mix_of_habits() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let (title_first, runs, letters, floor) = (
            rng.bool(),
            rng.bool(),
            rng.bool(),
            ["-", "_", " "][rng.usize(..3)],
        );
        let (mut text, mut expected) = (
            String::from(["", "; A set\n\n"][rng.usize(..2)]),
            Vec::new(),
        );
        for number in 0..rng.usize(1..5) {
            let (rows, board) = random_room(&mut rng);
            let mut rows = rows.join("\n").replace(' ', floor);
            if letters {
                rows = rows.replace('+', "P").replace('$', "b").replace('*', "B");
            }
            if runs {
                rows = rows
                    .lines()
                    .map(with_runs)
                    .collect::<Vec<_>>()
                    .join(["|", "\n"][rng.usize(..2)]);
            }
            let title = format!("Room {number}");
            text += &if title_first {
                format!("; {title}\n{rows}\n\n")
            } else {
                format!("{rows}\nTitle: {title}\n\n")
            };
            expected.push((title, board));
        }
        let found = levels("a.txt", text.replace('\n', ["\n", "\r\n"][rng.usize(..2)]));
        let found: Vec<_> = found
            .into_iter()
            .map(|level| (level.properties.title, level.board))
            .collect();
        assert!(found == expected, "seed {seed}:\n{text}");
    }
}
