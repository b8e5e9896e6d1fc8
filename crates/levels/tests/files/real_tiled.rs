//! The real Tiled opens our maps, and they mean the same once it has saved them.

use std::path::Path;
use std::process::Command;

use flagstone_levels::{read_one, write_map};

use crate::writing::{assert_same, dressed_level};
use crate::{Folder, in_repository};

fn tiled(folder: &Folder, options: &[&str], from: &Path, to: &Path) {
    let settings =
        ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path("")));
    let mut command = Command::new("tiled");
    command
        .env("QT_QPA_PLATFORM", "offscreen")
        .envs(settings)
        .args(options)
        .args([from, to]);
    let output = command
        .output()
        .expect("Tiled is installed; `make test` sees to that");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn maps_mean_the_same_after_tiled_saves_them() {
    let folder = Folder::new();
    write_map(&dressed_level(0), &folder.path("all.tmx")).unwrap();
    for original in [folder.path("all.tmx"), in_repository("levels/start.tmx")] {
        for options in [
            &["--export-map", "tmx"][..],
            &["--export-map", "json"],
            &["--embed-tilesets", "--minimize", "--export-map", "json"],
        ] {
            let saved = folder
                .path("saved")
                .with_extension(options[options.len() - 1]);
            tiled(&folder, options, &original, &saved);
            assert_same(&read_one(&saved).unwrap(), &read_one(&original).unwrap());
        }
    }
}

#[test]
fn the_tileset_means_the_same_as_json() {
    let folder = Folder::new();
    tiled(
        &folder,
        &["--export-tileset", "json"],
        &in_repository("levels/tileset.tsx"),
        &folder.path("tileset.tsj"),
    );
    let level = dressed_level(8);
    let map = flagstone_levels::to_tmx(
        &level,
        &flagstone_levels::TilesetLink::External("tileset.tsj".into()),
    );
    assert_same(&read_one(&folder.save("a.tmx", map)).unwrap(), &level);
}
