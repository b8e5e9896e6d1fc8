//! Every way that Tiled saves a map gives the same level.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flagstone_levels::{read, read_one};
use flagstone_pack::Theme;
use flagstone_rules::{Board, Dir, Fixture, Ground, Pos, Slant};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

use crate::{Folder, TILES, layer, level_of, map, room, room_where, room_with, utf16};

const PIECES: [u32; 8] = [2, 3, 0, 0, 0, 0, 0, 0];

fn clean() -> Board {
    level_of("a.tmx", room_with("")).board
}

fn with_data(data: &str) -> Board {
    let pieces = format!(r#"<layer width="4" height="2">{data}</layer>"#);
    level_of("a.tmx", map(&(layer("1,1,1,1,1,1,1,1") + &pieces))).board
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn base64_is_read_with_each_compression() {
    let raw = PIECES.map(u32::to_le_bytes).concat();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&raw).unwrap();
    let zstd = compress_to_vec(&raw[..], CompressionLevel::Fastest);
    for (name, bytes) in [
        ("zlib", zlib(&raw)),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
        ("", raw),
    ] {
        let text = BASE64_STANDARD.encode(bytes);
        assert_eq!(
            with_data(&format!(
                "<data encoding=\"base64\" compression=\"{name}\">\n  {text}\n </data>"
            )),
            clean(),
            "{name}"
        );
    }
}

#[test]
fn old_xml_tiles_are_read() {
    let tiles =
        r#"<tile gid="2"/><tile gid="3"></tile><tile gid="0"/>"#.to_owned() + &"<tile/>".repeat(5);
    assert_eq!(with_data(&format!("<data>{tiles}</data>")), clean());
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = room_where(r#"<property name="title" value="Café"/>"#);
    let latin = text.chars().map(|letter| letter as u8).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        latin,
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
    ] {
        let level = level_of("é t.TMX", bytes);
        assert_eq!(
            (level.board, &*level.properties.title, &*level.id),
            (clean(), "Café", "é t")
        );
    }
}

#[test]
fn groups_hidden_layers_and_pictures_make_no_difference() {
    let hidden = room().replace("<layer", r#"<layer visible="0" tintcolor="" opacity="0.5""#);
    let picture = r#"<imagelayer><image source="gone.png"/></imagelayer>"#;
    assert_eq!(
        level_of(
            "a.tmx",
            map(&format!("<group><group>{hidden}</group>{picture}</group>"))
        )
        .board,
        clean()
    );
}

#[test]
fn classes_are_read_under_either_name_in_any_case() {
    let text = room_with("")
        .replace(r#"type="floor""#, r#"class=" Floor ""#)
        .replace("player", "PLAYER");
    assert_eq!(level_of("a.tmx", text).board, clean());
}

#[test]
fn the_top_ground_counts_and_an_empty_cell_is_wall() {
    let board = level_of(
        "a.tmx",
        map(&(layer("1,1,1,11,0,0,0,0") + &layer("2,3,11,1,0,0,0,0"))),
    )
    .board;
    let grounds = [(2, 0), (3, 0), (0, 1)].map(|(x, y)| board.cell(Pos::new(x, y)).ground());
    assert_eq!(grounds, [Ground::Pit, Ground::Floor, Ground::Wall]);
}

#[test]
fn external_tilesets_are_found_from_the_map() {
    let folder = Folder::new();
    let tiles = ["floor", "player", "exit"]
        .iter()
        .enumerate()
        .map(|(id, class)| json!({"id": id, "class": class}));
    let json = json!({"type": "tileset", "tilewidth": 16, "tileheight": 16, "tiles": Vec::from_iter(tiles)});
    folder.save("mes pièces/a & b.tsj", json.to_string());
    folder.save(
        "mes pièces/a.tsx",
        format!("\u{feff}<tileset tilecount=\"4000000000\">{TILES}</tileset>"),
    );
    for source in [
        "../mes pièces/a.tsx",
        r"..\mes pièces\a.tsx",
        "../mes pièces/a &amp; b.tsj",
    ] {
        let text = format!(
            r#"<map width="4" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="{source}"></tileset>{}</map>"#,
            room()
        );
        let level = read_one(&folder.save("maps/a.tmx", text)).unwrap();
        assert_eq!(
            (level.board, level.linked_files.len()),
            (clean(), 1),
            "{source}"
        );
    }
}

#[test]
fn json_maps_are_read() {
    let packed = BASE64_STANDARD.encode(zlib(&PIECES.map(u32::to_le_bytes).concat()));
    let text = json!({
        "type": "map", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16, "infinite": false,
        "properties": [{"name": "dark", "type": "bool", "value": true}, {"name": "title", "type": "int", "value": 7}],
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "floor"}, {"id": 1, "type": "player"}, {"id": 2, "type": "exit"}]}],
        "layers": [
            {"type": "TileLayer", "width": 4.0, "height": "2", "data": [1.0, "1", 1, 1, 1, 1, 1, 1]},
            {"type": "group", "layers": [{"type": "tilelayer", "width": 4, "height": 2, "encoding": "base64", "compression": "zlib", "data": packed}]},
        ],
    });
    for name in ["a.tmj", "a.json"] {
        let level = level_of(name, format!("{text:#}"));
        assert_eq!(
            (level.board, level.look.dark, &*level.properties.title),
            (clean(), true, "7")
        );
    }
}

pub fn infinite(x: i32, y: i32, pieces: &str) -> String {
    let chunk = |csv| {
        format!(
            r#"<layer><data encoding="csv"><chunk x="{x}" y="{y}" width="4" height="2">{csv}</chunk></data></layer>"#
        )
    };
    map(&(chunk("1,1,1,1,1,1,1,1") + &chunk(pieces))).replace(r#"infinite="0""#, r#"infinite="1""#)
}

#[test]
fn an_infinite_map_is_cut_to_its_pieces_wherever_they_lie() {
    for (x, y) in [(0, 0), (-2, -1), (-17, 5), (1000, 31)] {
        let level = level_of("a.tmx", infinite(x, y, "2,3,0,0,0,0,0,0"));
        assert_eq!((level.board, level.origin), (clean(), (x, y)));
    }
}

#[test]
fn an_infinite_map_keeps_its_coordinates_if_they_fit() {
    assert_eq!(
        level_of("a.tmx", infinite(5, 7, "2,3,0,0,0,0,0,0"))
            .board
            .player(),
        Pos::new(5, 7)
    );
}

#[test]
fn offset_layers_count_where_they_are_seen() {
    let nudged = layer("2,3,0,0,0,0,0,0").replace("<layer", r#"<layer offsetx="16" offsety="-3""#);
    let text = map(&format!(
        r#"{}<group offsetx="16" offsety="16">{nudged}</group>"#,
        layer("1,1,1,1,1,1,1,1")
    ));
    assert_eq!(level_of("a.tmx", text).board.player(), Pos::new(2, 1));
}

#[test]
fn all_eight_flips_turn_emitters_mirrors_cables_and_seams() {
    use Dir::{East, North, South, West};
    // By the top three bits of a tile number: where north and east end up, and the mirror.
    let expected = [
        (North, East, Slant::Rising),
        (West, South, Slant::Rising),
        (South, East, Slant::Falling),
        (West, North, Slant::Falling),
        (North, West, Slant::Falling),
        (East, South, Slant::Falling),
        (South, West, Slant::Rising),
        (East, North, Slant::Rising),
    ];
    for (bits, (north, east, slant)) in (0u32..).zip(expected) {
        let [emitter, mirror, cable, seam] = [4, 5, 6, 7].map(|number| bits << 29 | number);
        let board = level_of(
            "a.tmx",
            room_with(&layer(&format!(
                "0,0,0,7,{emitter},{mirror},{cable},{seam}"
            ))),
        )
        .board;
        let fixtures = [0, 1, 2].map(|x| board.cell(Pos::new(x, 1)).fixture().unwrap());
        let arms = [north, east].into_iter().collect();
        assert_eq!(
            fixtures,
            [
                Fixture::Emitter(north),
                Fixture::Mirror(slant),
                Fixture::Cable(arms)
            ],
            "{bits:03b}"
        );
        assert!(board.seam_at(Pos::new(3, 1), north).is_some(), "{bits:03b}");
    }
}

#[test]
fn properties_are_read_whatever_their_type() {
    let level = level_of(
        "a.tmx",
        room_where(
            r#"<property name="Dark" value="TRUE"/><property name="teaches" type="int" value="1"/>
            <property name="tint" type="color" value=""/><property name="theme" value="Vault"/>
            <property name="hint">Go &amp; look.
Twice.</property>"#,
        ),
    );
    assert_eq!(
        (level.look.dark, level.properties.teaches, level.look.theme),
        (true, true, Theme::Vault)
    );
    assert_eq!(level.draft().unwrap().hint, "Go & look. Twice.");
    let seams = room_with(&layer("0,0,0,0,7,0,7,0"));
    for typed in [r#"value=" 1 ""#, r#"type="float" value="1.0""#] {
        let text = seams.replace(r#"type="int" value="1""#, typed);
        assert_eq!(
            level_of("a.tmx", text).board,
            level_of("a.tmx", &seams).board
        );
    }
}

#[test]
fn a_folder_gives_its_levels_in_natural_order_and_passes_over_the_rest() {
    let folder = Folder::new();
    for name in ["Room 10.tmx", "room 2.tmx", "z/last.tmx", ".hidden.tmx"] {
        folder.save(name, room_with(""));
    }
    folder.save("notes.txt", "# Notes\nNothing yet.\n");
    folder.save("tiles.json", r#"{"type": "tileset"}"#);
    folder.save("list.json", "[1, 2]");
    folder.save("a.xsb", "#@$.#");
    let ids: Vec<String> = read(&folder.path(""))
        .map(|level| level.unwrap().id)
        .collect();
    assert_eq!(ids, ["a:1", "room 2", "Room 10", "last"]);
}
