//! Added packs that are damaged.

use flagstone_pack::write::LevelDraft;
use flagstone_samples::sketch;
use flagstone_tests::host::Cartridge;
use flagstone_tests::{Keys, draft, pack_of};

fn one_push(id: &str) -> LevelDraft {
    draft(id, sketch(&["@$."]))
}

/// A pack with a bit flipped at the last place that has this text.
fn damaged(id: &str, levels: impl IntoIterator<Item = LevelDraft>, text: &str) -> &'static [u8] {
    let bytes = pack_of(id, levels).to_bytes().unwrap().leak();
    let mut pieces = bytes.windows(text.len());
    let at = pieces.rposition(|piece| piece == text.as_bytes()).unwrap();
    bytes[at] ^= 1;
    bytes
}

#[test]
fn a_damaged_pack_is_passed_over_with_a_message() {
    let spoilt = damaged("spoilt", [one_push("a")], "spoilt");
    let cartridge = Cartridge::built().with_pack_bytes(spoilt, false);
    let mut game = cartridge
        .with_pack("sound", [one_push("b")], true)
        .switch_on();
    game.expect("screen notice pack");
    game.tap_for(Keys::A, "level b");
    game.moves("r");
    game.expect("solved b 1");
}

#[test]
fn a_damaged_level_is_not_played() {
    let pack = damaged("test", [one_push("spoilt"), one_push("b")], "spoilt");
    let mut game = Cartridge::built().with_pack_bytes(pack, true).switch_on();
    game.expect("screen notice level");
    game.tap_for(Keys::A, "screen map");
    assert!(game.lines("level").is_empty());
}
