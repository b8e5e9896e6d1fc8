//! Files that ask for too much are refused, with the limit named.

use base64::prelude::{BASE64_STANDARD, Engine};
use flagstone_levels::limits;

use crate::map_forms::zlib;
use crate::{assert_refused, layer, level_of, map, read_saved, room, room_with};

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
