//! Tile objects count like tiles.

use flagstone_levels::read_one;
use flagstone_rules::{Dir, Fixture, Pos};

use crate::{Folder, TILES, assert_refused, level_of, room_with};

fn with_object(object: &str) -> String {
    room_with(&format!("<objectgroup>{object}</objectgroup>"))
}

#[track_caller]
fn fixture_at_2_1(text: &str) -> Option<Fixture> {
    level_of("a.tmx", text).board.cell(Pos::new(2, 1)).fixture()
}

#[test]
fn an_object_hangs_from_its_bottom_left_and_turns_around_it() {
    for (x, y, degrees, dir) in [
        (32, 32, 0, Dir::North),
        (32, 16, 90, Dir::East),
        (48, 16, 180, Dir::South),
        (48, 32, -90, Dir::West),
    ] {
        let object = format!(
            r#"<object gid="4" x="{x}" y="{y}" width="16" height="16" rotation="{degrees}"/>"#
        );
        assert_eq!(
            fixture_at_2_1(&with_object(&object)),
            Some(Fixture::Emitter(dir))
        );
    }
}

#[test]
fn an_object_is_flipped_before_it_is_turned() {
    let object = format!(
        r#"<object gid="{}" x="32" y="16" rotation="90"/>"#,
        1u32 << 30 | 4
    );
    assert_eq!(
        fixture_at_2_1(&with_object(&object)),
        Some(Fixture::Emitter(Dir::West))
    );
}

#[test]
fn a_tileset_can_move_the_anchor() {
    let text = with_object(r#"<object gid="4" x="40" y="24" width="16" height="16"/>"#);
    let centred = text.replace(r#"name="set""#, r#"objectalignment="center""#);
    assert_eq!(fixture_at_2_1(&centred), Some(Fixture::Emitter(Dir::North)));
}

#[test]
fn an_objects_own_class_and_properties_win() {
    let arms = r#"<object gid="6" x="32" y="32"><properties><property name="arms" value="W"/></properties></object>"#;
    assert_eq!(
        fixture_at_2_1(&with_object(arms)),
        Some(Fixture::Cable([Dir::West].into_iter().collect()))
    );
    assert_eq!(
        fixture_at_2_1(&with_object(
            r#"<object gid="6" class="lamp" x="32" y="32"/>"#
        )),
        Some(Fixture::Lamp)
    );
}

#[test]
fn a_template_gives_what_its_object_does_not_say() {
    let folder = Folder::new();
    folder.save(
        "set.tsx",
        format!(r#"<tileset tilewidth="16" tileheight="16">{TILES}</tileset>"#),
    );
    let glyph = |glyph| {
        format!(r#"<properties><property name="glyph" type="int" value="{glyph}"/></properties>"#)
    };
    folder.save(
        "parts/rune.tx",
        format!(r#"<template><tileset firstgid="1" source="../set.tsx"/><object gid="8" width="16" height="16">{}</object></template>"#, glyph(2)),
    );
    folder.save("parts/rune.tj", r#"{"type": "template", "tileset": {"firstgid": 1, "source": "../set.tsx"}, "object": {"gid": 8, "properties": [{"name": "glyph", "value": 3}]}}"#);
    for (template, own, expected) in [
        ("tx", String::new(), 1),
        ("tx", glyph(4), 3),
        ("tj", String::new(), 2),
    ] {
        let text = with_object(&format!(
            r#"<object template="parts/rune.{template}" x="32" y="32">{own}</object>"#
        ));
        let board = read_one(&folder.save("a.tmx", text)).unwrap().board;
        assert_eq!(
            board.cell(Pos::new(2, 1)).fixture(),
            Some(Fixture::Rune(expected))
        );
    }
}

#[test]
fn a_template_that_names_itself_is_refused() {
    let folder = Folder::new();
    let map = folder.save("a.tmx", with_object(r#"<object template="t.tx"/>"#));
    for inside in [
        r#"<object template="t.tx"/>"#,
        r#"<tileset firstgid="1" source="t.tx"/><object gid="1"/>"#,
    ] {
        folder.save("t.tx", format!("<template>{inside}</template>"));
        let message = read_one(&map).unwrap_err().to_string();
        assert!(message.contains("t.tx"), "{message}");
    }
}

#[test]
fn notes_are_passed_over() {
    assert_eq!(
        fixture_at_2_1(&with_object(
            r#"<object type="note" x="33" y="17"><text>Fix this</text></object>"#
        )),
        None
    );
}

#[test]
fn an_object_that_is_not_on_one_cell_is_refused() {
    for (object, cause) in [
        (
            r#"gid="4" x="37" y="32""#,
            "cell [2, 1]: this object is off the grid",
        ),
        (
            r#"gid="4" x="32" y="32" rotation="45""#,
            "part of a quarter",
        ),
        (
            r#"gid="4" x="32" y="32" width="32" height="16""#,
            "cell [2, 1]: this object is stretched",
        ),
        (
            r#"gid="4" x="64" y="32""#,
            "cell [4, 1]: this is outside the map",
        ),
        (
            r#"type="crate" x="32" y="16" width="16" height="16""#,
            "cell [2, 1]: this crate is a shape",
        ),
        (r#"gid="4" x="NaN" y="32""#, "out of range"),
    ] {
        assert_refused(
            "a.tmx",
            with_object(&format!("<object {object}/>")),
            &[cause],
        );
    }
}
