//! Turns the maps in `levels/shapes` into the table of shapes.

use std::{env, fmt::Write, fs, path::PathBuf};

fn main() {
    let folder = "../../levels/shapes";
    println!("cargo::rerun-if-changed={folder}");
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let mut table = String::from("&[");
    for path in paths {
        let map = tiled::Loader::new().load_tmx_map(&path).unwrap();
        let (mut tiles, mut entrance, mut exit) = (Vec::new(), (0, 0), (0, 0));
        for layer in map.layers().filter_map(|layer| layer.as_tile_layer()) {
            for cell in (0..15).flat_map(|x| (0..9).map(move |y| (x, y))) {
                let tile = layer
                    .get_tile(cell.0, cell.1)
                    .and_then(|tile| tile.get_tile());
                match tile.as_ref().map(|tile| tile.user_type.as_str()) {
                    Some("floor") => tiles.push(cell),
                    Some("player") => entrance = cell,
                    Some("exit") => exit = cell,
                    _ => {}
                }
            }
        }
        let name = path.file_stem().unwrap();
        let id = tiles.iter().chain([&entrance, &exit]).fold(0u32, |h, c| {
            (h ^ (c.0 * 8 + c.1) as u32).wrapping_mul(16_777_619)
        }) % 32767
            + 1;
        writeln!(
            table,
            "Shape::new({name:?}, {id}, &{tiles:?}, {entrance:?}, {exit:?}),"
        )
        .unwrap();
    }
    fs::write(
        PathBuf::from(env::var_os("OUT_DIR").unwrap()).join("shapes.rs"),
        table + "]",
    )
    .unwrap();
}
