//! Which level each title, author, comment and solution of a text collection goes to.
//!
//! In these files `%` stands for a board of three lines, and `|` for the end of a line.

use fastrand::Rng;
use flagstone_levels::{Entry, Properties};

use crate::{entries_of, warned_lines};

fn text(sketch: &str) -> String {
    sketch
        .replace('|', "\n")
        .replace('%', "######\n#@ $.#\n######")
}

fn entries(sketch: &str) -> Vec<Entry> {
    entries_of("a.sok", text(sketch))
}

/// Each case is a file, and one word for each of its levels. After ` ? ` come the lines that must
/// be warned of. It must read the same with other line ends, and double-spaced.
#[track_caller]
fn assert_reads(word: fn(&Properties) -> String, cases: &[(&str, &str)]) {
    let words = |entries: &[Entry]| {
        let words: Vec<String> = entries
            .iter()
            .map(|it| word(&it.level.properties))
            .collect();
        words.join("/")
    };
    let mut wrong = Vec::new();
    for &(sketch, expected) in cases {
        let entries = entries(sketch);
        let mut found = words(&entries);
        for end in ["\r\n", "\r", "\r\r\n", " \t\n", "\n\n", "\r\n\r\n\r\n"] {
            let other = words(&entries_of("a.sok", text(sketch).replace('\n', end)));
            if other != found {
                wrong.push(format!("{sketch} with {end:?} gives {other}, not {found}"));
            }
        }
        for line in warned_lines(&entries) {
            found += &format!(" ? {line}");
        }
        if found != expected {
            wrong.push(format!("{sketch} gives {found}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn assert_titles(cases: &[(&str, &str)]) {
    assert_reads(|about| about.title.clone(), cases);
}

#[test]
fn a_title_line_is_the_next_boards_whatever_ends_the_file() {
    assert_titles(&[
        ("A||%||B||%|Thanks for playing", "A/B"),
        ("A|%||B|%||Goodbye", "A/B"),
        ("A|%|B|%|Goodbye", "A/B"),
        ("; 1||%|; 2||%|; Fin", "1/2"),
        ("; 0|%||; 1|%||; 2|%", "0/1/2"),
        ("; A||%|; B||%|; C||%", "A/B/C"),
        ("%||B||%||The End", "/B"),
        ("%||; 2||%||; Bye", "/2"),
        ("A|%||%||C|%", "A//C"),
        ("A||%|Very hard||B||%|Very easy", "A/B"),
        ("A|%|-----|B|%|=====", "A/B"),
        ("A|=====|%||B|=====|%", "A/B"),
        ("A|%||Solution|rR||B|%||Solution|rR", "A/B"),
        ("A|%||Best try|rR||%", "A/"),
        ("%|; end", ""),
    ]);
}

#[test]
fn titles_may_come_after_their_boards() {
    assert_titles(&[
        ("%|A||%|B", "A/B"),
        ("%|A|%|B", "A/B"),
        ("%||; 1||%||; 2", "1/2"),
        ("My set||%|; 1||%|; 2", "1/2"),
        ("%|; 1||%|; 2||%", "1/2/"),
        ("%|A|Author: Ann||%|B|Author: Bo", "A/B"),
        ("%|A", "A"),
    ]);
}

#[test]
fn title_keys_may_come_before_or_after_and_beat_a_title_line() {
    assert_titles(&[
        ("Title: A|%|Title: B|%", "A/B"),
        ("%|Title: A|%|Title: B", "A/B"),
        ("Title: A||%||Title: B||%||; end", "A/B"),
        ("%||Title: A||%||Title: B", "A/B"),
        ("Title: Set||%||Title: A||%||Title: B", "A/B"),
        ("Title: Set||%|Title: A||%||%|Title: C", "A//C"),
        ("Title: Set|Author: Ann||; 1|%||; 2|%", "1/2"),
        ("Title: Set|; 1|%||; 2|%", "1/2"),
        ("Title: A|%||%|Title: B", "A/B"),
        ("%|Title: A||Title: B|%", "A/B"),
        (
            "Title: A||Solution: rR||%||Title: B||Solution: rR||%",
            "A/B",
        ),
        ("1|%||2|%|TITLE : B||3|%", "1/B/3"),
        ("; title: A|%||; title: B|%", "A/B"),
    ]);
}

#[test]
fn a_title_may_hold_anything() {
    for title in [
        "Act III: The Gate",
        "Tutorial: Push",
        "Level 2: Up, up",
        "Take the long way home.",
        "Dull",
        "dud",
        "LURD",
        "3D",
        "C#",
        "Room #1 of #2",
        "Salt; pepper",
        "Solution",
        "Solutions Inc.",
        "Comment",
        "Time Out",
        "???",
        "倉庫",
    ] {
        let twice = format!("{title}/{title}");
        assert_titles(&[
            (&format!("{title}|%||{title}|%"), &twice),
            (&format!("%|Title: {title}||%|Title: {title}"), &twice),
        ]);
    }
    assert_titles(&[
        ("#1|%||# 2|%||### 3 ###|%||## 4b|%", "1/2/3/4b"),
        ("'A'|%||\"B\"|%||“C”|%", "A/B/C"),
        ("=== A ===|%||// B|%||-- C --|%", "A/B/C"),
        ("; Act I: A||%||; Act II: B||%", "Act I: A/Act II: B"),
        ("; Room: A|%|; Room: B|%", "Room: A/Room: B"),
        ("Web of Lies: A|Author: Ann|%", "Web of Lies: A"),
        ("%|Title: *** A ***", "*** A ***"),
    ]);
}

#[test]
fn a_title_is_told_from_the_comment_beside_it() {
    assert_titles(&[
        ("; Set|; by Ann|; 1||%||; 2||%", "1/2"),
        ("; 1|; The Gate|%||; 2|; Push it twice.|%", "The Gate/2"),
        ("; 1|; One remark|; And More|%||; 2|'Duh!'||%", "1/Duh!"),
        ("; A|; a remark on it||%||; B|; another one||%", "A/B"),
        ("; 1||Go left first.||%||; 2||Go right first.||%", "1/2"),
        ("A set of rooms|for my daughter.||%||%", "/"),
        ("%|Title: A||It is hard|and long.||%", "A/"),
        ("A|%|Stars: 3||%|Stars: 4", "A/"),
        ("%|Date: 2001||%|Date: 2002", "/"),
    ]);
}

#[test]
fn a_title_that_could_be_either_boards_is_warned_of() {
    assert_titles(&[
        ("%||A||%||B", "A/B ? 5"),
        ("Set||%|A||%|B", "A/B ? 6"),
        ("A||%|B||%||C||%", "A/B/C ? 6"),
        ("Title: A||%|Title: B||%", "B/ ? 6"),
        ("%||Title: A||%", "A/ ? 5"),
        ("A|%||B|Very Hard|%", "A/Very Hard ? 7"),
        ("A|%||%|B", "A/B ? 9"),
        ("%|Title: A|Title: B", "A ? 5"),
    ]);
}

#[test]
fn an_author_is_a_levels_or_the_collections() {
    assert_reads(
        |about| about.author.clone(),
        &[
            ("1|Author: A|%|2|Author: B|%", "A/B"),
            ("Author: A|; 1|%|Author: B|; 2|%", "A/B"),
            ("Author: A|%||Author: B|%||%", "A/B/"),
            ("; 1|%|Author: A|; 2|%|; 3|%", "A//"),
            ("; 1|Author: A|%||; 2|%", "A/"),
            ("X|Author: A||%||Y|Author: B||%", "A/B"),
            ("X|%||Author: A||Y|%||Author: B", "A/B"),
            ("; 1||Author: A||%||; 2||Author: B||%", "A/B"),
            ("Title: X|Author: A||%||Title: Y|Author: B||%", "A/B"),
            ("Author: A|Title: X||%||Author: B|Title: Y||%", "A/B"),
            ("Author: A|%||%", "A/A"),
            ("Author: A||X|%|Author: B||Y|%", "B/A"),
            ("Author: A||%||Author: B|%||%", "A/B/A"),
            ("Title: Set|Author: A||%|Title: X||%|Title: Y", "A/A"),
            ("%|Copyright: C|Author: A", "A"),
            ("%||Author: A||%", "A/ ? 5"),
        ],
    );
}

#[test]
fn saved_games_and_solutions_are_their_own_levels() {
    assert_reads(
        |about| about.solution.clone(),
        &[
            ("Solution: rR|%|Solution: rlrR|%", "rR/rlrR"),
            ("%|Solution: rR|%|Solution: rlrR", "rR/rlrR"),
            ("A|Solution|rR||%||B|Solution|rlrR||%", "rR/rlrR"),
            ("A|%||Solution|rR|B|%", "rR/"),
            ("; 1|%||; 2|Solution: rR|%", "/rR"),
            ("%||Solution (4/1)|rl|r|R||Best Solution 2/1|rR", "rR"),
            ("%||SaveGame|r*l||Solution/Moves|r*R", "rR"),
            ("%||Snapshot 1|r*||Snapshot 2|rl*rR", "rlrR"),
            ("%||Reverse Mode Snapshot|[]rR||%", "/"),
            ("%||My try|2R|Solver: Me", "2R"),
            ("%|Moves: 2|Pushes: 1", ""),
            ("%||Solution|r||Solution|rR", "rR ? 5"),
            ("%|Solution: rRx", " ? 4"),
        ],
    );
}

#[test]
fn comments_and_hints_are_kept() {
    assert_reads(
        |about| format!("{}+{}", about.idea, about.hint).replace('\n', "|"),
        &[
            ("%|Comment: Short|Hint: Go right", "Short+Go right"),
            (
                "%|Comment:|One||Author: No|Comment-End:||%",
                "One||Author: No+/+",
            ),
            ("%|Comment:|One|Two||B|%", "One|Two+/+"),
            (
                "A|%|It is hard.|Date: 2001||B|%",
                "It is hard.|Date: 2001+/+",
            ),
            (
                "; 1|; Go left first.|%||; 2|Hint: Up|%",
                "Go left first.+/+Up",
            ),
            ("Comment: On the set||%||%", "+/+"),
            ("%|:: not for programs|Hint: A|Hint: B", "+A|B"),
        ],
    );
}

#[test]
fn a_collection_is_named_by_its_header() {
    for (sketch, name) in [
        ("Set:   Rooms|Title: No||%", "Rooms"),
        ("Title: Rooms||%|Title: A", "Rooms"),
        ("; Rooms||; Copyright: Ann|; 1||%", "Rooms"),
        ("; Some rooms that I|; made for you.||; 1|%", ""),
        ("Rooms||%", ""),
    ] {
        let collection = entries(sketch).remove(0).collection.unwrap();
        assert_eq!(collection.name, name, "{sketch}");
    }
}

#[test]
fn collections_read_back_wherever_they_keep_each_kind_of_note() {
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
        let heading = pick(&[
            "{title}|",
            "; {title}|",
            "'{title}'|",
            "Title: {title}|",
            "",
        ]);
        let (mut above, mut below) = (heading.to_owned(), String::new());
        if heading.is_empty() {
            below += "Title: {title}|";
        }
        for note in [
            "Author: {author}|",
            pick(&["Solution: {moves}|", "Solution|{moves}|"]),
        ] {
            match pick(&["above", "below"]) {
                "above" if !heading.is_empty() => above += note,
                _ => below += note,
            }
        }
        let level = [&*above, pick(&["", "|"]), "%|", &below, pick(&["|", "||"])].concat();
        let mut sketch = pick(&["", "Collection: Set||", "; Some rooms|; for you.||"]).to_owned();
        let expected = ["North", "South Hall", "Act III: East"].map(|title| {
            let moves = "rl".repeat(title.len()) + "rR";
            sketch += &level
                .replace("{title}", title)
                .replace("{author}", &title[..3])
                .replace("{moves}", &moves);
            [title.to_owned(), title[..3].to_owned(), moves]
        });
        sketch += pick(&["", "; end", "Thanks for playing."]);
        let entries = entries(&sketch);
        assert_eq!(warned_lines(&entries), [0; 0], "{sketch}");
        let found = entries.into_iter().map(|entry| entry.level.properties);
        let found: Vec<_> = found.map(|it| [it.title, it.author, it.solution]).collect();
        assert_eq!(found, expected, "{sketch}");
    }
}
