//! `flagstone render`

use std::fs;

use tempfile::TempDir;

use crate::tool::{Run, flagstone};

const CORRIDOR: &str = "######\n#@$ .#\n######\n";
const NO_PLAYER: &str = "#####\n# $.#\n#####\n";

fn folder(collection: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.xsb"), collection.join("\n")).unwrap();
    folder
}

fn render(folder: &TempDir, args: &str) -> Run {
    let args: Vec<_> = ["render"].into_iter().chain(args.split(' ')).collect();
    flagstone(folder, &args)
}

/// The file that these arguments draw.
fn drawn(folder: &TempDir, args: &str, file: &str) -> Vec<u8> {
    render(folder, &format!("{args} -o {file}")).exits(0);
    fs::read(folder.path().join(file)).unwrap()
}

fn png_size(file: &[u8]) -> [u32; 2] {
    assert_eq!(&file[1..4], b"PNG");
    [16, 20].map(|at| u32::from_be_bytes(file[at..at + 4].try_into().unwrap()))
}

#[test]
fn a_png_has_sixteen_pixels_a_cell_before_the_grid_and_scale() {
    let folder = folder(&[CORRIDOR]);
    assert_eq!(png_size(&drawn(&folder, "a.xsb", "a.png")), [96, 48]);
    let large = drawn(&folder, "a.xsb --grid --scale 3", "a.PNG");
    assert_eq!(png_size(&large), [336, 192]);
}

#[test]
fn a_png_with_moves_shows_where_they_end_and_warns_of_refused_ones() {
    let folder = folder(&[CORRIDOR, "######\n# @$.#\n######\n"]);
    let moved = drawn(&folder, "a.xsb --level 1 --moves ur", "a.png");
    assert_eq!(moved, drawn(&folder, "a.xsb --level 2", "b.png"));
    let run = render(&folder, "a.xsb --level 1 --moves ur -o a.png");
    assert!(run.err.contains("action 0, `u`, is refused"), "{}", run.err);
}

#[test]
fn a_gif_plays_the_recorded_solution_unless_it_is_given_moves() {
    let folder = folder(&[&format!("{CORRIDOR}Solution\nRR\n")]);
    let recorded = drawn(&folder, "a.xsb", "a.gif");
    assert!(recorded.starts_with(b"GIF89a"));
    assert_eq!(recorded, drawn(&folder, "a.xsb --moves 2r", "a.gif"));
    assert_ne!(recorded, drawn(&folder, "a.xsb --moves r", "a.gif"));
}

#[test]
fn a_contact_sheet_goes_on_past_a_faulty_level() {
    let folder = folder(&[CORRIDOR, NO_PLAYER, CORRIDOR]);
    let lines = render(&folder, ". -o sheet.png --json").exits(1).json();
    let ids = |key: &str| -> Vec<_> {
        let with_key = lines.iter().filter(|line| line.get(key).is_some());
        with_key.map(|line| line["level"].clone()).collect()
    };
    assert_eq!(ids("error"), ["a:2"]);
    assert_eq!(ids("file"), ["a:1", "a:3"]);
    let sheet = fs::read(folder.path().join("sheet.png")).unwrap();
    assert_eq!(png_size(&sheet), [8 + 96 + 8 + 96 + 8, 8 + 12 + 48 + 8]);
}

#[test]
fn a_campaign_map_without_a_theme_is_drawn_in_that_of_its_world() {
    let folder = folder(&[CORRIDOR]);
    flagstone(&folder, &["convert", "a.xsb", "-o", "world"]).exits(0);
    let maps = fs::read_dir(folder.path().join("world")).unwrap().flatten();
    let mut names = maps.map(|entry| entry.file_name().into_string().unwrap());
    let map = format!(
        "world/{}",
        names.find(|name| name.ends_with(".tmx")).unwrap()
    );
    let listed = |theme: &str, file: &str| {
        let listing =
            format!("title='T'\n[[world]]\ntitle='W'\ntheme='{theme}'\nlevels=['{file}']");
        fs::write(folder.path().join("campaign.toml"), listing).unwrap();
        drawn(&folder, &map, "a.png")
    };
    let plain = drawn(&folder, &map, "a.png");
    assert_eq!(listed("cellar", &map), plain);
    assert_ne!(listed("summit", &map), plain);
    assert_eq!(listed("summit", "another.tmx"), plain);
}

#[test]
fn a_call_that_cannot_be_drawn_names_its_cause_and_keeps_the_old_file() {
    let folder = folder(&[CORRIDOR, NO_PLAYER]);
    let old_files = ["a.png", "a.gif", "a.jpg"].map(|name| folder.path().join(name));
    for file in &old_files {
        fs::write(file, "old").unwrap();
    }
    for (args, status, cause) in [
        ("a.xsb -o a.jpg", 2, ".png or .gif"),
        ("a.xsb -o a.gif", 2, "needs one level"),
        ("a.xsb --moves r -o a.png", 2, "needs one level"),
        ("a.xsb --level 1 -o a.gif", 2, "no recorded solution"),
        ("a.xsb --level 1 --moves x -o a.gif", 2, "--moves"),
        ("a.xsb --scale 0 -o a.png", 2, "--scale"),
        ("a.xsb --level 2 -o a.png", 1, "player"),
        ("gone.tmx -o a.png", 1, "gone.tmx"),
        ("a.xsb --level 1 -o a.xsb/a.png", 1, "a.xsb/a.png"),
    ] {
        let run = render(&folder, args).exits(status);
        assert!(run.err.contains(cause), "{args}: {}", run.err);
    }
    assert!(
        old_files
            .iter()
            .all(|file| fs::read(file).unwrap() == b"old")
    );
}
