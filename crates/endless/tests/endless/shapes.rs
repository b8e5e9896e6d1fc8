//! From maps in a folder to shapes.

#[path = "../../build/outline.rs"]
mod outline;

use flagstone_endless::{SHAPES, Shape};
use flagstone_levels::{Level, write_map};
use flagstone_samples::sketch;
use outline::Outline;

fn read(maps: &[(&str, &str)]) -> Result<Vec<Outline>, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, rows) in maps {
        let level = Level {
            board: sketch(&[rows]),
            ..Level::default()
        };
        write_map(&level, &folder.path().join(format!("{name}.tmx"))).unwrap();
    }
    outline::read_all(folder.path())
}

#[test]
fn there_are_two_dozen_shapes_that_each_fit_the_screen() {
    assert!(SHAPES.len() >= 24);
    for shape in SHAPES {
        assert!(
            shape.width() <= 15 && shape.height() <= 9,
            "{}",
            shape.name()
        );
        assert_eq!(Shape::named(&shape.name().to_uppercase()), Some(shape));
        assert_eq!(Shape::with_id(shape.id()), Some(shape));
        assert!(shape.tiles().any(|pos| pos == shape.exit()));
    }
}

#[test]
fn a_new_file_is_a_new_shape_and_changes_no_other() {
    let old = ("old", "@--E");
    let before = read(&[old]).unwrap();
    let after = read(&[("new", "@-E"), old]).unwrap();
    assert_eq!([&after[0].name, &after[1].name], ["new", "old"]);
    assert_eq!(after[1].id(), before[0].id());
    assert_ne!(after[0].id(), before[0].id());
}

#[test]
fn a_shape_is_the_same_wherever_it_lies_on_its_map() {
    let tight = &read(&[("tight", "@-E")]).unwrap()[0];
    let loose = &read(&[("loose", "######|######|###@-E")]).unwrap()[0];
    assert_eq!(loose.tiles, [(1, 1), (2, 1), (3, 1)]);
    assert_eq!((loose.entrance, loose.exit), ((1, 1), (3, 1)));
    assert_eq!(loose.id(), tight.id());
}

#[test]
fn a_faulty_shape_is_refused_with_its_file_cell_and_cause() {
    for (rows, cell, cause) in [
        ("@_E", "[1, 0]", "only floor"),
        ("@$-E", "[1, 0]", "only floor"),
        ("@EE", "[2, 0]", "one exit"),
        ("@-#E", "[3, 0]", "cannot be walked to"),
        ("@------------E", "[13, 0]", "13 tiles across"),
        ("@|-|-|-|-|-|-|E", "[0, 7]", "7 down"),
        ("@$.", "", "needs an exit"),
    ] {
        let fault = read(&[("odd", rows)]).unwrap_err();
        assert!(
            [cell, cause, "odd.tmx"]
                .iter()
                .all(|words| fault.contains(words)),
            "{fault}"
        );
    }
}

#[test]
fn two_shapes_that_codes_could_not_tell_apart_are_refused() {
    let fault = read(&[("first", "@-E"), ("second", "@-E")]).unwrap_err();
    assert!(
        fault.contains("second.tmx") && fault.contains("`first`"),
        "{fault}"
    );
}
