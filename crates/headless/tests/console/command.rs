use std::fs::{self, File};
use std::process::Command;

use flagstone_headless::{Picture, SAMPLE_RATE};
use tempfile::TempDir;

use crate::assembler::Program;

/// Red with a 512 Hz tone; after a press of A it turns blue, saves a byte and says so.
fn folder_with_rom() -> TempDir {
    let rom = Program::new()
        .half(0x0400_0000, 0)
        .half(0x0500_0000, 0x001F)
        .half(0x0400_0084, 0x80)
        .half(0x0400_0080, 0x2277)
        .half(0x0400_0082, 2)
        .half(0x0400_0068, 0xF080)
        .half(0x0400_006C, 0x8000 | 1792)
        .log("flagstone: screen title")
        .await_press_of_a()
        .half(0x0500_0000, 0x7C00)
        .byte(0x0E00_0000, 42)
        .log("flagstone: saved");
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("x.gba"), rom.then_idle()).unwrap();
    folder
}

/// The exit status, and all that was printed.
fn run(folder: &TempDir, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagstone-headless"));
    let output = command
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_script_presses_buttons_and_leaves_a_save_and_screenshots() {
    let folder = folder_with_rom();
    let script =
        "\u{feff}wait 5 # boot\r\nscreenshot before it.png\r\nPRESS a+Up; expect saved\r\n";
    fs::write(folder.path().join("script"), script).unwrap();
    let arguments = [
        "x.gba",
        "--script=script",
        "--save=x.sav",
        "--screenshot=after.png",
        "--scale=2",
    ];
    let (status, printed) = run(&folder, &arguments);
    assert_eq!(status, 0, "{printed}");
    assert!(
        printed.starts_with("flagstone: screen title\nflagstone: saved\n70 frames"),
        "{printed}"
    );
    let corner = |name| {
        Picture::open(&folder.path().join(name))
            .unwrap()
            .pixel(479, 319)
    };
    assert_eq!(
        [corner("before it.png"), corner("after.png")],
        [[255, 0, 0], [0, 0, 255]]
    );
    assert_eq!(
        fs::read(folder.path().join("x.sav")).unwrap()[..2],
        [42, 255]
    );
}

#[test]
fn recordings_keep_the_consoles_time_and_pitch() {
    let folder = folder_with_rom();
    run(
        &folder,
        &[
            "x.gba",
            "--run=wait 56; press a",
            "--gif=x.gif",
            "--wav=x.wav",
        ],
    );

    let mut gif = gif::Decoder::new(File::open(folder.path().join("x.gif")).unwrap()).unwrap();
    let delays: Vec<u16> =
        std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay)).collect();
    assert_eq!(
        (delays.iter().sum::<u16>(), delays.last()),
        (200, Some(&103))
    );

    let wav = hound::WavReader::open(folder.path().join("x.wav")).unwrap();
    let left: Vec<i16> = wav.into_samples().step_by(2).map(Result::unwrap).collect();
    let second = &left[20_000..][..SAMPLE_RATE as usize];
    let rises = second
        .windows(2)
        .filter(|pair| pair[0] < 0 && pair[1] >= 0)
        .count();
    assert!((511..=513).contains(&rises), "{rises} Hz");
}

#[test]
fn each_failure_has_its_status_and_names_its_cause() {
    let folder = folder_with_rom();
    fs::write(folder.path().join("short.sav"), "precious").unwrap();
    fs::write(folder.path().join("empty.gba"), "").unwrap();
    fs::write(folder.path().join("hang.gba"), Program::new().rom()).unwrap();
    fs::write(
        folder.path().join("panic.gba"),
        Program::new().log("flagstone: panic: oh").then_idle(),
    )
    .unwrap();
    let cases: [(&[&str], i32, &str); 16] = [
        (&["x.gba", "--frames=7"], 0, "7 frames"),
        (
            &["x.gba", "--expect=saved", "--frames=50"],
            1,
            "`saved` by frame 50",
        ),
        (
            &[
                "x.gba",
                "--run=wait 2; press a",
                "--expect=saved",
                "--expect=screen",
            ],
            1,
            "`screen`",
        ),
        (
            &["x.gba", "--run=wait 99", "--frames=50"],
            1,
            "limit of 50 frames",
        ),
        (
            &["x.gba", "--save=short.sav"],
            1,
            "short.sav: a save file has 32768 bytes",
        ),
        (
            &["short.sav"],
            1,
            "short.sav: this is not a Game Boy Advance ROM",
        ),
        (&["empty.gba"], 1, "not a Game Boy Advance ROM"),
        (&["missing.gba"], 1, "missing.gba"),
        (&["hang.gba"], 1, "hang:"),
        (&["panic.gba"], 1, "panic in frame 1"),
        (
            &["x.gba", "--run=wait 1\npress x"],
            2,
            "line 2, `press x`: `x` is not a button",
        ),
        (&["x.gba", "--moves=rx"], 2, "'x' is not a move"),
        (&["x.gba", "--run=moves cccce"], 2, "fourth `c`"),
        (&["x.gba", "--moves=r"], 1, "expected the log line `level`"),
        (
            &["x.gba", "--profile=x.gba"],
            1,
            "x.gba: this is not an ELF file",
        ),
        (&["x.gba", "--run=jump"], 2, "`jump` is not a command"),
    ];
    for (arguments, wanted_status, words) in cases {
        let (status, printed) = run(&folder, arguments);
        assert!(
            status == wanted_status && printed.contains(words),
            "{arguments:?}: {status}, {printed}"
        );
    }
    assert_eq!(
        fs::read(folder.path().join("short.sav")).unwrap(),
        b"precious"
    );
}

#[test]
fn a_padded_save_keeps_its_size_and_its_other_bytes() {
    let folder = folder_with_rom();
    for size in [64 << 10, 128 << 10] {
        let mut save: Vec<u8> = (0..size).map(|at| (at % 251) as u8).collect();
        fs::write(folder.path().join("x.sav"), &save).unwrap();
        let (status, printed) = run(&folder, &["x.gba", "--run=wait 2; press a", "--save=x.sav"]);
        assert_eq!(status, 0, "{printed}");
        save[0] = 42;
        assert!(fs::read(folder.path().join("x.sav")).unwrap() == save);
    }
}

#[test]
fn only_an_earlier_runs_files_are_written_over() {
    let folder = folder_with_rom();
    let run = |arguments: &[&str]| run(&folder, &[&["x.gba", "--frames=3"], arguments].concat());
    let all = [
        "--save=x.sav",
        "--screenshot=x.png",
        "--gif=x.gif",
        "--wav=x.wav",
    ];
    assert_eq!([run(&all).0, run(&all).0], [0, 0]);
    let tileset = concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels/tileset.png");
    fs::copy(tileset, folder.path().join("art.png")).unwrap();
    let files = || {
        ["x.gba", "x.sav", "x.png", "art.png"]
            .map(|name| fs::read(folder.path().join(name)).unwrap())
    };
    let before = files();
    for (arguments, status, cause) in [
        (&["--screenshot=./x.gba"][..], 2, "inputs"),
        (&["--run=screenshot x.gba"], 2, "inputs"),
        (&["--save=x.sav", "--wav=x.sav"], 2, "inputs"),
        (&["--save=new", "--gif=./new"], 2, "named for both"),
        (&["--screenshot=x.sav"], 1, "not a screenshot"),
        (&["--screenshot=art.png"], 1, "not a screenshot"),
        (&["--gif=x.png"], 1, "not a GIF"),
        (&["--wav=x.png"], 1, "not a recording"),
    ] {
        let found = run(arguments);
        assert!(
            found.0 == status && found.1.contains(cause),
            "{arguments:?}: {found:?}"
        );
    }
    assert!(files() == before);
    assert_eq!(run(&["--screenshot=art.png", "--force"]).0, 0);
    assert!(Picture::open(&folder.path().join("art.png")).is_ok());
}
