//! `levels/tileset.png` is drawn from the game's art, in the layout of `levels/tileset.tsx`.
//! `UPDATE_TILESET=1 cargo test -p flagstone-picture` draws it again.

use std::collections::HashSet;
use std::io::Cursor;
use std::{env, fs};

use flagstone_picture::{Canvas, SWATCH_SIDE, Swatch, write_png};
use flagstone_rules::{Body, Dir, Fixture, Ground, Slant, Stone};
use tiled::{Loader, PropertyValue, TileData, Tileset};

const TILESET: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels/tileset.tsx");

/// What a tile stands for, and its label.
fn meaning(tile: &TileData) -> (Swatch, String) {
    let class = tile.user_type.as_str();
    let flag = |name| tile.properties.get(name) == Some(&PropertyValue::BoolValue(true));
    let number = |name: &str| match tile.properties[name] {
        PropertyValue::IntValue(number) => number as u8,
        _ => panic!("the {name} of a {class} is not a number"),
    };
    match class {
        "switch" => {
            let label = if flag("on") { "switch on" } else { "switch" };
            (Swatch::Fixture(Fixture::Switch(flag("on"))), label.into())
        }
        "rune" => {
            let glyph = number("glyph");
            (
                Swatch::Fixture(Fixture::Rune(glyph - 1)),
                format!("rune {glyph}"),
            )
        }
        "cable" => {
            let PropertyValue::StringValue(letters) = &tile.properties["arms"] else {
                panic!("the arms of a cable are not a string");
            };
            let side = |letter| Dir::ALL["nesw".find(letter).unwrap()];
            let arms = letters.chars().map(side).collect();
            (Swatch::Fixture(Fixture::Cable(arms)), class.into())
        }
        "seam" => {
            let (pair, arrival) = (number("pair"), flag("arrival"));
            let label = format!("{} {pair}", if arrival { "arrival" } else { class });
            (
                Swatch::Seam {
                    pair: pair - 1,
                    arrival,
                },
                label,
            )
        }
        _ => (without_properties(class), class.into()),
    }
}

fn without_properties(class: &str) -> Swatch {
    match class {
        "wall" => Swatch::Ground(Ground::Wall),
        "pit" => Swatch::Ground(Ground::Pit),
        "floor" => Swatch::Ground(Ground::Floor),
        "sand" => Swatch::Ground(Ground::Loose(Stone::Sand)),
        "jade" => Swatch::Ground(Ground::Loose(Stone::Jade)),
        "iron" => Swatch::Ground(Ground::Loose(Stone::Iron)),
        "player" => Swatch::Body(Body::Player),
        "crate" => Swatch::Body(Body::Crate),
        "keg" => Swatch::Body(Body::Keg),
        "goal" => Swatch::Fixture(Fixture::Goal),
        "exit" => Swatch::Fixture(Fixture::Exit),
        "button" => Swatch::Fixture(Fixture::Button),
        "battery" => Swatch::Fixture(Fixture::Battery),
        "emitter" => Swatch::Fixture(Fixture::Emitter(Dir::North)),
        "receiver" => Swatch::Fixture(Fixture::Receiver),
        "mirror" => Swatch::Fixture(Fixture::Mirror(Slant::Rising)),
        "glass" => Swatch::Fixture(Fixture::Glass),
        "pillar" => Swatch::Fixture(Fixture::Pillar),
        "railing" => Swatch::Fixture(Fixture::Railing),
        "lamp" => Swatch::Fixture(Fixture::Lamp),
        "door" => Swatch::Fixture(Fixture::Door),
        "pattern" => Swatch::Pattern,
        "decor" => Swatch::Decor,
        _ => panic!("there is no picture for the class {class}"),
    }
}

/// Each tile's id and picture. Tiled pads the last row with tiles that mean nothing.
fn swatches(tileset: &Tileset) -> impl Iterator<Item = (i32, Canvas)> {
    let in_use = tileset
        .tiles()
        .filter(|(_, tile)| !tile.user_type.is_empty());
    in_use.map(|(id, tile)| {
        let (swatch, label) = meaning(&tile);
        (id as i32, swatch.draw(&label))
    })
}

fn png(canvas: &Canvas) -> Vec<u8> {
    let mut file = Vec::new();
    write_png(canvas, 1, &mut file).unwrap();
    file
}

/// Files are compared by their pixels, which a new compressor does not change.
fn pixels(png: Vec<u8>) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes
}

#[test]
fn the_tileset_picture_shows_the_games_art() {
    let tileset = Loader::new().load_tsx_tileset(TILESET).unwrap();
    let side = SWATCH_SIDE as u32;
    assert_eq!((tileset.tile_width, tileset.tile_height), (side, side));
    let (image, columns) = (tileset.image.as_ref().unwrap(), tileset.columns as i32);
    let mut sheet = Canvas::new(image.width, image.height, Canvas::CLEAR);
    for (id, swatch) in swatches(&tileset) {
        sheet.paste(
            &swatch,
            id % columns * SWATCH_SIDE,
            id / columns * SWATCH_SIDE,
        );
    }
    if env::var_os("UPDATE_TILESET").is_some() {
        fs::write(&image.source, png(&sheet)).unwrap();
    }
    assert!(
        pixels(fs::read(&image.source).unwrap()) == pixels(png(&sheet)),
        "levels/tileset.png is out of date: run UPDATE_TILESET=1 cargo test -p flagstone-picture"
    );
}

#[test]
fn no_two_tiles_of_the_tileset_look_alike() {
    let tileset = Loader::new().load_tsx_tileset(TILESET).unwrap();
    let mut seen = HashSet::new();
    for (id, swatch) in swatches(&tileset) {
        assert!(seen.insert(png(&swatch)), "tile {id}");
    }
    assert!(!seen.is_empty());
}
