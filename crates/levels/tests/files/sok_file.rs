//! Writing classic levels as a `.sok` file.

use flagstone_levels::{Entry, Level, Properties, SokFile};
use flagstone_samples::sketch;

use crate::classic::ROOM;
use crate::{entries_of, level_of};

fn written(levels: &[Level]) -> String {
    let mut file = SokFile::new("Act I: Rooms", "Author: Ann\n\nFor you.");
    levels.iter().for_each(|level| file.push(level).unwrap());
    file.into_text()
}

#[track_caller]
fn assert_reads_back(levels: &[Level]) -> Vec<Entry> {
    let text = written(levels);
    let entries = entries_of("a.sok", &text);
    assert_eq!(entries.len(), levels.len(), "{text}");
    for (Entry { level: found, .. }, level) in entries.iter().zip(levels) {
        assert_eq!(found.properties, level.properties, "{text}");
        assert_eq!(found.board, level.board, "{text}");
    }
    entries
}

#[test]
fn a_level_is_written_as_people_draw_it() {
    let level = level_of("a.sok", format!("A\n{ROOM}\nAuthor: Bo\nSolution: 2r"));
    let text = written(&[level]);
    let expected = format!("\n\n1\n{ROOM}\nTitle: A\nAuthor: Bo\n\nSolution\nRR\n");
    assert!(text.ends_with(&expected), "{text}");
    let collection = entries_of("a.sok", text).remove(0).collection.unwrap();
    assert_eq!(
        [&collection.name, &collection.comment],
        ["Act I: Rooms", "Author: Ann\n\nFor you."]
    );
}

#[test]
fn any_words_read_back_on_their_own_level() {
    let words = [
        "",
        "7",
        "'Quoted'",
        "Title: Other",
        "Author: No",
        "Solution: R",
        "Solution",
        "rrR",
        "#####",
        "; x",
        ":: x",
        "--- x ---",
        "C#",
        "*",
        "Comment:",
        "Comment-End:",
        "the end",
        "Été 倉庫",
    ];
    let plain = level_of("a.sok", ROOM);
    let with = |word: &str, solution: String| Level {
        properties: Properties {
            title: word.into(),
            author: word.into(),
            hint: word.into(),
            idea: word.into(),
            solution,
            ..Properties::default()
        },
        ..plain.clone()
    };
    for word in words {
        let levels = [
            with(word, "RR".into()),
            plain.clone(),
            with(word, String::new()),
            with("", "RR".into()),
            plain.clone(),
        ];
        for levels in [&levels[..], &levels[1..]] {
            for entry in assert_reads_back(levels) {
                assert_eq!(entry.warnings, [], "{word}");
            }
        }
    }
    let mut long = with("A", "du".repeat(70) + "RR");
    long.properties.hint = "One\nTwo".into();
    long.properties.idea = format!("{}\n\n{ROOM}", words[1..].join("\n"));
    assert_reads_back(&[long, plain]);
}

#[test]
fn thick_walls_and_ornaments_keep_a_boards_size() {
    let boards = [
        "9#|9#|2#@$.4#|9#|9#|9#",
        "*7-*|-7#|-#@-$-.#|-7#|-|*",
        "11#|#@$.6-#|#-7#-#|#-7#-#|#-7#-#|#9-#|11#",
    ];
    assert_reads_back(&boards.map(|text| level_of("a.sok", text)));
}

#[test]
fn a_map_with_no_walls_gets_them() {
    let level = Level {
        board: sketch(&["@$."]),
        ..Level::default()
    };
    assert!(written(&[level]).ends_with("\n#####\n#@$.#\n#####\n"));
}

#[test]
fn a_level_that_is_not_classic_is_refused_by_name_and_cell() {
    for layout in ["@$.E", "@$.s", "@$._", "@$.k"] {
        let level = Level {
            board: sketch(&[layout]),
            file: "mine.tmx".into(),
            ..Level::default()
        };
        let mut file = SokFile::new("", "");
        let words = file.push(&level).unwrap_err().to_string();
        assert!(
            words.starts_with("mine.tmx: cell [3, 0]: this is not a classic level"),
            "{words}"
        );
        assert!(file.is_empty());
    }
}
