//! ROMs that have been trimmed, padded or cut short, and `list`, `remove` and `extract`.

use std::fs;

use flagstone_pack::rom::{END_MARK, Rom, RomError};
use serde_json::json;

use crate::packing::{added, bench, built_rom, ids, pack_in_place, rom, start};
use crate::tool::{flagstone, from_first_release, in_repository};

const SET: &str = "5#|#@$.#|5#\nTitle: Crème\nAuthor: Søren\nSolution: R\n\n3#|#.#|#$#|#-#|#@#|3#\nSolution: uU\n";

fn rebuilt(bytes: &[u8]) -> Result<Vec<u8>, RomError> {
    Rom::parse(bytes.into())?.to_bytes(None)
}

fn trimmed<'a>(rom: &'a [u8], blanks: &[u8]) -> &'a [u8] {
    &rom[..=rom.iter().rposition(|byte| !blanks.contains(byte)).unwrap()]
}

/// Built and packed, by this release and by the first.
fn every_kind() -> Vec<Vec<u8>> {
    let folder = bench(&[("set.sok", SET)]);
    pack_in_place(&folder, &["set.sok", "--no-hints"]).exits(0);
    let old = ["packed.gba", "packed-without-hints.gba"];
    let old = old.map(|name| fs::read(from_first_release(name)).unwrap());
    let mut emptied = Rom::parse(old[0].clone()).unwrap();
    emptied.remove("set");
    let mut all = vec![built_rom(), rom(&folder), emptied.to_bytes(None).unwrap()];
    all.extend(old);
    all
}

#[test]
fn trimming_and_padding_lose_nothing() {
    for whole in every_kind() {
        let expected = rebuilt(&whole).unwrap();
        assert!(expected.starts_with(&whole));
        for blanks in [&[][..], &[0x00], &[0xff], &[0x00, 0xff]] {
            let short = trimmed(&whole, blanks);
            assert!(rebuilt(short).unwrap() == expected);
            for filling in [0x00, 0xff] {
                let mut padded = short.to_vec();
                padded.resize(4096, filling);
                assert!(rebuilt(&padded).unwrap() == expected);
            }
        }
        if !added(&expected).is_empty() {
            assert!(trimmed(&expected, &[0x00, 0xff]) == expected);
        }
    }
}

#[test]
fn a_rom_that_lacks_real_bytes_is_refused_even_if_it_is_padded() {
    for whole in every_kind() {
        let is_packed = !added(&whole).is_empty();
        let needed = whole.strip_suffix(&END_MARK).filter(|_| is_packed);
        for length in 0xc0..trimmed(needed.unwrap_or(&whole), &[0x00, 0xff]).len() {
            let mut cut = whole[..length].to_vec();
            assert!(rebuilt(&cut).is_err(), "{length} of {}", whole.len());
            cut.resize(4096, 0xff);
            assert!(
                rebuilt(&cut).is_err(),
                "{length} of {}, padded",
                whole.len()
            );
        }
    }
}

#[test]
fn the_first_release_is_given_only_letters_that_it_has() {
    let folder = bench(&[("né.sok", SET)]);
    fs::copy(
        from_first_release("packed.gba"),
        folder.path().join("game.gba"),
    )
    .unwrap();
    let run = pack_in_place(&folder, &["né.sok"]).exits(0);
    assert!(run.err.contains("no accented letters"), "{}", run.err);
    let packed = Rom::parse(rom(&folder)).unwrap();
    let pack = packed.packs().nth(1).unwrap();
    let level = pack.level(0);
    assert_eq!(
        [pack.title(), level.title(), level.author()],
        ["ne", "Creme", "Soren"]
    );
    // It stored an id for a missing title, which a newer game does not repeat.
    let old = packed.packs().next().unwrap();
    assert_eq!([old.level(1).title(), old.level_title(1)], ["set:2", ""]);
}

#[test]
fn the_first_release_is_given_no_more_crates_than_it_can_play() {
    let crowded = "32#|#30*#|#30*#|#5*25-#|#@$.27-#|32#\n\n#@$.#";
    let folder = bench(&[("big.sok", crowded)]);
    pack_in_place(&folder, &["big.sok", "--no-hints"]).exits(0);
    fs::copy(
        from_first_release("packed.gba"),
        folder.path().join("game.gba"),
    )
    .unwrap();
    let run = pack_in_place(&folder, &["big.sok", "--no-hints"]).exits(1);
    assert!(run.err.contains("66 crates and kegs"), "{}", run.err);
    assert_eq!(ids(&rom(&folder)), ["set:1", "set:2", "big:2"]);
}

#[test]
fn packs_are_listed_and_removed() {
    let folder = bench(&[("a_b.sok", SET), ("c.sok", SET)]);
    let run = |args: &[&str]| flagstone(&folder, args);
    pack_in_place(&folder, &["a_b.sok"]).exits(0);
    pack_in_place(&folder, &["c.sok", "--level", "2", "--no-hints", "--start"]).exits(0);
    assert_eq!(
        run(&["list", "game.gba", "--json"]).exits(0).json(),
        [
            json!({"pack": "a_b", "title": "a b", "levels": 2, "solutions": 2, "hint_tables": 2, "damaged": 0, "start": false}),
            json!({"pack": "c", "title": "c", "levels": 1, "solutions": 1, "hint_tables": 0, "damaged": 0, "start": true}),
        ]
    );
    assert!(run(&["list", "game.gba", "a_b"]).out.contains("\"Crème\""));

    let remove = |name| run(&["remove", "game.gba", name, "-o", "game.gba"]);
    assert!(remove("d").exits(2).err.contains("no pack called `d`"));
    remove("A B").exits(0);
    assert_eq!(
        (ids(&rom(&folder)), start(&rom(&folder))),
        (vec!["c:2".into()], Some(0))
    );
    remove("c").exits(0);
    assert!(rom(&folder) == built_rom());
}

#[test]
fn extracted_levels_pack_again_as_they_were() {
    let folder = bench(&[("whole.sok", SET), ("part.sok", SET)]);
    let run = |args: &[&str]| flagstone(&folder, args);
    let maps = in_repository("tests/rule-cases");
    let example = in_repository("levels/example.tmx");
    let [maps, example] = [&maps, &example].map(|path| path.to_str().unwrap());
    pack_in_place(&folder, &["whole.sok", maps, example, "--no-hints"]).exits(0);
    pack_in_place(&folder, &["part.sok", "--level", "2", "--no-hints"]).exits(0);
    let before = rom(&folder);
    let extract = ["extract", "game.gba", "-o", "out"];
    run(&extract).exits(0);
    run(&extract).exits(0);

    fs::write(folder.path().join("game.gba"), built_rom()).unwrap();
    let again = [
        "out/whole.sok",
        "out/rule-cases",
        "out/My levels/example.tmx",
        "out/part",
    ];
    pack_in_place(&folder, &[&again[..], &["--no-hints"]].concat()).exits(0);
    let summary = |rom: Vec<u8>| -> Vec<_> {
        let rom = Rom::parse(rom).unwrap();
        let levels = rom.packs().flat_map(|pack| {
            (0..pack.len()).map(move |index| {
                let mut level: flagstone_pack::write::LevelDraft =
                    pack.level(index).try_into().unwrap();
                level.title = pack.level_title(index).into();
                (pack.level_key(index), pack.number(index), level)
            })
        });
        levels.collect()
    };
    assert!(summary(rom(&folder)) == summary(before));

    let edited = folder.path().join("out/My levels/example.tmx");
    flagstone_levels::record_solution(&edited, "r").unwrap();
    assert!(run(&extract).exits(1).err.contains("--force"));
    assert_eq!(
        flagstone_levels::read_one(&edited)
            .unwrap()
            .properties
            .solution,
        "r"
    );
}

#[test]
fn no_id_in_a_rom_leads_out_of_the_folder() {
    let folder = bench(&[("set.sok", SET)]);
    pack_in_place(&folder, &["set.sok"]).exits(0);
    let mut levels = added(&rom(&folder));
    (levels[0].id, levels[1].id) = ("../x".into(), "/x".into());
    let world = flagstone_pack::write::WorldDraft {
        levels,
        ..Default::default()
    };
    let pack = flagstone_pack::write::PackDraft {
        id: "..".into(),
        worlds: vec![world],
        ..Default::default()
    };
    let mut odd = Rom::parse(built_rom()).unwrap();
    odd.add(&pack).unwrap();
    fs::write(folder.path().join("game.gba"), odd.to_bytes(None).unwrap()).unwrap();
    let lines = flagstone(&folder, &["extract", "game.gba", "-o", "out", "--json"])
        .exits(0)
        .json();
    let files: Vec<_> = lines.iter().map(|line| &line["file"]).collect();
    assert_eq!(files, ["out/untitled/-x.tmx", "out/untitled/-x (2).tmx"]);
}
