//! A faulty map is refused with its file, cell, cause and fix.

use flagstone_levels::Place;

use crate::map_forms::infinite;
use crate::{assert_refused, layer, level_of, map, read_saved, room_where, room_with};

#[test]
fn all_of_a_maps_faults_come_at_once() {
    let layers = layer("12,4,8,9,10,7,99,2")
        + r#"<properties><property name="theme" value="moon"/></properties>"#;
    let text = room_with(&layers).replace("orthogonal", "isometric");
    let expected = [
        "the map is `isometric`, not orthogonal; set Orientation",
        "there is no theme `moon`; use one of cellar",
        "cell [0, 0]: there are two bodies",
        "cell [1, 0]: there are two fixtures",
        "cell [2, 0]: this rune has no `glyph`",
        "cell [3, 0]: the class `lava` is unknown",
        "cell [0, 1]: tile 9 of the tileset `set` has no class",
        "cell [1, 1]: seam 1 has only this one end",
        "cell [2, 1]: tile 98 of the tileset `set` has no class",
        "cell [3, 1]: there is more than one player",
    ];
    assert_refused("a.tmx", &text, &expected);
    assert_eq!(
        read_saved("a.tmx", text)
            .remove(0)
            .unwrap_err()
            .faults
            .len(),
        expected.len()
    );
}

#[test]
fn seams_need_two_ends_on_sides_of_their_own() {
    assert_refused(
        "a.tmx",
        room_with(&layer("0,0,0,0,7,7,7,0")),
        &["cell [2, 1]: seam 1 has 3 ends"],
    );
    assert_refused(
        "a.tmx",
        room_with(&layer("0,0,0,0,7,0,0,0").repeat(2)),
        &["cell [0, 1]: two seam ends are on one side"],
    );
}

#[test]
fn a_property_out_of_range_is_named() {
    let pieces = room_with(&layer("0,0,0,0,7,7,6,0"));
    for pair in ["0", "17", "1.5", "one"] {
        assert_refused(
            "a.tmx",
            pieces.replace(r#"value="1""#, &format!(r#"value="{pair}""#)),
            &["`pair` cannot be", "1 to 16"],
        );
    }
    assert_refused(
        "a.tmx",
        pieces.replace(r#"value="ne""#, r#"value="up""#),
        &["cell [2, 1]: a cable's `arms` cannot be `up`"],
    );
    assert_refused(
        "a.tmx",
        room_where(r#"<property name="dark" value="dim"/>"#),
        &["`dark` cannot be `dim`"],
    );
}

#[test]
fn a_fault_on_an_infinite_map_has_the_cell_that_tiled_shows() {
    assert_refused(
        "a.tmx",
        infinite(-20, -5, "2,3,2,0,0,9,0,0"),
        &["cell [-18, -5]: there is more", "cell [-19, -4]: the class"],
    );
}

#[test]
fn damaged_layers_are_refused_with_their_line() {
    assert_refused(
        "a.tmx",
        room_with(&layer("0,0,0")),
        &["line 8: layer `a`", "fewer tiles"],
    );
    assert_refused(
        "a.tmx",
        room_with(&layer("0,0,0,0,0,0,0,0,0")),
        &["more tiles"],
    );
    assert_refused(
        "a.tmx",
        room_with(&layer("0,0,0,x,0,0,0,0")),
        &["`x` is not a tile number"],
    );
    assert_refused(
        "a.tmx",
        room_with(&layer("AAAA").replace("csv", r#"base64" compression="zlib"#)),
        &["cannot be unpacked"],
    );
    assert_refused(
        "a.tmx",
        room_with(&layer("0,0,0,0,0,0,0,0").replace("<layer", r#"<layer offsetx="8""#)),
        &["between two cells"],
    );
}

#[test]
fn files_that_are_not_maps_say_what_they_lack() {
    assert_refused("a.tmx", "", &["empty"]);
    assert_refused(
        "a.tmx",
        "<map>\n<layer>\n<data enc",
        &["line 3", "not well-formed XML"],
    );
    assert_refused(
        "a.tmj",
        "{\n\"width\": ",
        &["line 2", "not well-formed JSON"],
    );
    assert_refused("a.tmx", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &["not text"]);
    assert_refused(
        "a.json",
        "// Mine\n{\"tilewidth\": 16}",
        &["line 1", "not well-formed JSON"],
    );
    assert_refused("a.tsx", "<tileset/>", &["no level in it"]);
    assert_refused(
        "a.tmx",
        map(r#"<tileset firstgid="50" source="gone.tsx"/>"#),
        &["gone.tsx", "cannot read it"],
    );
}

#[test]
fn a_map_over_32_cells_a_side_is_refused() {
    assert_refused(
        "a.tmx",
        room_with("").replacen(r#"width="4""#, r#"width="33""#, 1),
        &["33 by 2", "Resize Map"],
    );
}

#[test]
fn a_recorded_solution_must_win_with_nothing_refused() {
    let solution = |moves| {
        level_of(
            "a.tmx",
            room_where(&format!(r#"<property name="solution" value="{moves}"/>"#)),
        )
        .solution()
    };
    assert_eq!(solution("d r u").unwrap().unwrap().len(), 3);
    assert_eq!(solution("").unwrap(), None);
    for (moves, place, cause) in [
        (
            "ddru",
            Place::Cell(0, 1),
            "step 2 of the solution, `d`, is refused",
        ),
        ("rr", Place::Cell(1, 0), "already solved"),
        ("dr", Place::Cell(1, 1), "not solved"),
        ("rx", Place::Whole, "'x' is not a move"),
    ] {
        let fault = solution(moves).unwrap_err().faults.remove(0);
        assert!(
            fault.place == place && fault.cause.contains(cause),
            "{fault}"
        );
    }
}
