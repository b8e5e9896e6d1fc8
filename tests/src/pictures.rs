//! Screenshots that must not change unnoticed.

use std::{env, fs};

use flagstone_headless::Picture;

use crate::in_repository;

/// Compares a picture with `tests/pictures/NAME.png`, or with `PIN` set makes it that file.
#[track_caller]
pub fn assert_pinned(name: &str, seen: &Picture) {
    let pinned = Picture::open(&in_repository(&format!("tests/pictures/{name}.png")));
    let fault = match pinned {
        Ok(pinned) if pinned == *seen => return,
        Ok(pinned) if pinned.pixels().len() != seen.pixels().len() => "its size differs".into(),
        Ok(pinned) => {
            let places: Vec<_> = pinned.differences(seen).collect();
            format!("{} pixels differ, from {:?} on", places.len(), places[0])
        }
        Err(error) => error.to_string(),
    };
    let is_pinning = env::var_os("PIN").is_some();
    let folder = in_repository(if is_pinning {
        "tests/pictures"
    } else {
        "target/pictures"
    });
    let path = folder.join(format!("{name}.png"));
    fs::create_dir_all(&folder).expect("the folder can be made");
    seen.save(&path).expect("the picture can be written");
    assert!(
        is_pinning,
        "{name}: {fault}; if {} is right, run `make pin`",
        path.display()
    );
}
