//! Turns the maps in `levels/shapes` into the table of shapes.

mod outline;

use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "../../levels/shapes";

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    println!("cargo::rerun-if-changed=../../levels/tileset.tsx");
    match outline::read_all(Path::new(FOLDER)) {
        Ok(outlines) => {
            let rows: String = outlines.iter().map(row).collect();
            let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
            fs::write(
                Path::new(&out_dir).join("shapes.rs"),
                format!("&[\n{rows}]\n"),
            )
            .expect("OUT_DIR can be written");
        }
        Err(faults) => faults
            .lines()
            .for_each(|line| println!("cargo::error={line}")),
    }
}

fn row(outline: &outline::Outline) -> String {
    let outline::Outline {
        name,
        tiles,
        entrance,
        exit,
    } = outline;
    let id = outline.id();
    format!("Shape::new({name:?}, {id}, &{tiles:?}, {entrance:?}, {exit:?}),\n")
}
