//! Files that ask for too much are refused, with the limit named.

use base64::prelude::{BASE64_STANDARD, Engine};
use flagstone_levels::{limits, parse_moves, read};

use crate::map_forms::zlib;
use crate::{Folder, assert_refused, layer, level_of, map, read_saved, room, room_with};

#[test]
fn a_file_too_large_is_refused() {
    assert_refused(
        "a.xsb",
        " ".repeat(limits::COLLECTION_BYTES + 1),
        &["limit of 16777216 bytes"],
    );
    assert_refused(
        "a.xsb",
        "\n".repeat(limits::COLLECTION_LINES + 1),
        &["limit of 600000 lines"],
    );
    assert_refused(
        "a.xsb",
        "#@$.#\n\n".repeat(limits::COLLECTION_LEVELS + 1),
        &["limit of 50000 levels"],
    );
    assert_refused(
        "a.tmx",
        room_with(&" ".repeat(limits::MAP_BYTES)),
        &["limit of 4194304 bytes"],
    );
    assert_refused(
        "a.tmx",
        room_with(&"<a/>".repeat(limits::MAP_ELEMENTS)),
        &["limit of 150000 elements"],
    );
}

#[test]
fn a_collection_exactly_at_a_limit_is_read() {
    const LEVEL: &str = "#####\n#@$.#\n#####\n";
    let count = |name, text: &str| {
        read(&Folder::new().save(name, text))
            .take(2)
            .flatten()
            .count()
    };
    let tall = LEVEL.to_owned() + &"\n".repeat(limits::COLLECTION_LINES - 3);
    assert_eq!(count("a.xsb", &tall), 1);
    assert_refused("a.xsb", tall + "x", &["limit of 600000 lines"]);
    let long = LEVEL.to_owned() + &" ".repeat(limits::COLLECTION_BYTES - LEVEL.len());
    assert_eq!(count("a.xsb", &long), 1);
    assert_eq!(
        count("a.xsb", &"#@$.#\n\n".repeat(limits::COLLECTION_LEVELS)),
        2
    );
    let most_moves = format!("{LEVEL}Solution: {}r\n", limits::MOVES).repeat(16);
    assert_eq!(count("a.xsb", &most_moves), 2);
    assert_refused(
        "a.xsb",
        most_moves + "\nSolution: r",
        &["limit of 16000000 moves"],
    );
    let slc = |others: usize| {
        let level = "<Level><L>#@$.#</L></Level>";
        format!(
            "<LevelCollection>{level}{}</LevelCollection>",
            "<a/>".repeat(others)
        )
    };
    assert_eq!(count("a.slc", &slc(limits::COLLECTION_LINES - 3)), 1);
    assert_refused(
        "a.slc",
        slc(limits::COLLECTION_LINES - 2),
        &["limit of 600000 elements"],
    );
    assert_eq!(
        level_of("a.xsb", format!("32#|#@$.27-#|{}32#", "#30-#|".repeat(29)))
            .board
            .height(),
        32
    );
}

#[test]
fn a_map_or_a_list_of_moves_exactly_at_a_limit_is_read() {
    let padding = " ".repeat(limits::MAP_BYTES - room_with("").len());
    assert_eq!(level_of("a.tmx", room_with(&padding)).board.width(), 4);
    // The map itself is the first level of nesting.
    let nested = |depth| room_with(&("<a>".repeat(depth) + &"</a>".repeat(depth)));
    assert_eq!(
        level_of("a.tmx", nested(limits::NESTING - 1)).board.width(),
        4
    );
    assert_refused("a.tmx", nested(limits::NESTING), &["nesting"]);
    let bracketed = |depth| parse_moves(&("(".repeat(depth) + "r" + &")".repeat(depth)));
    assert!(bracketed(limits::NESTING).is_ok() && bracketed(limits::NESTING + 1).is_err());
    let run = |length: usize| parse_moves(&format!("{length}r"));
    assert!(run(limits::MOVES).is_ok() && run(limits::MOVES + 1).is_err());
}

#[test]
fn data_that_unpacks_to_too_much_is_refused() {
    let bomb = layer(&BASE64_STANDARD.encode(zlib(&vec![0; 1 << 24])))
        .replace("csv", r#"base64" compression="zlib"#);
    assert_refused("a.tmx", room_with(&bomb), &["more tiles than its 8 cells"]);
    // A frame with a window of 64 MiB, then blocks that each repeat a zero 128 Ki times.
    let frame = [
        &b"\x28\xb5\x2f\xfd\0\x80"[..],
        &b"\x02\0\x10\0".repeat(1000),
    ]
    .concat();
    let zstd = layer(&BASE64_STANDARD.encode(frame)).replace("csv", r#"base64" compression="zstd"#);
    assert_refused("a.tmx", room_with(&zstd), &["more tiles than cells"]);
    assert_refused(
        "a.xsb",
        "#@ $.#\n499999(rl)\n\n".repeat(17),
        &["limit of 16000000 moves"],
    );
    let huge = bomb.replace(r#"width="4" height="2""#, r#"width="2048" height="2048""#);
    assert_refused("a.tmx", room_with(&huge), &["limit of 1048576 cells"]);
    assert_refused("a.xsb", "999999999#|#@$.#", &["32 by 32"]);
}

#[test]
fn nesting_is_allowed_well_past_real_use_and_no_further() {
    let nested = |depth| map(&("<group>".repeat(depth) + &room() + &"</group>".repeat(depth)));
    assert_eq!(level_of("a.tmx", nested(60)).board.width(), 4);
    assert_refused("a.tmx", nested(50_000), &["limit of 64 levels of nesting"]);
    assert_refused(
        "a.tmj",
        r#"{"layers": ["#.repeat(10_000),
        &["recursion limit"],
    );
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let lava = format!(
        r#"<layer width="32" height="32"><data encoding="csv">{}</data></layer>"#,
        "9,".repeat(1024)
    );
    let faults = read_saved("a.tmx", map(&lava))
        .remove(0)
        .unwrap_err()
        .faults;
    assert_eq!(
        (faults.len(), &*faults[limits::FAULTS].cause),
        (limits::FAULTS + 1, "there are more faults")
    );
}
