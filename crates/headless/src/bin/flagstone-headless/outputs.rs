//! Refusing, before the run, to write over anything but an earlier run's files.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use flagstone_headless::{Error, Result, SAMPLE_RATE, Script};
use flagstone_output::{Guard, Refusal, destination};
use flagstone_picture::{BarePng, opening_of_gif};

use crate::Options;

/// Words for a kind of file, and the test of its contents.
type Kind = (&'static str, fn(&Path) -> bool);

/// Any bytes can be in save memory, and the size was checked at boot.
const SAVE: Kind = ("a save", |_| true);
const SCREENSHOT: Kind = ("a screenshot from this tool", is_screenshot);
const FILM: Kind = ("a GIF from this tool", is_film);
const SOUND: Kind = ("a recording from this tool", is_sound);

pub fn check(options: &Options, script: Option<&Script>) -> Result<()> {
    let mut guard = Guard::new(options.force);
    guard.protect(&options.rom);
    for input in [&options.script, &options.profile].into_iter().flatten() {
        guard.protect(input);
    }
    let named = [
        (&options.save, SAVE),
        (&options.screenshot, SCREENSHOT),
        (&options.gif, FILM),
        (&options.wav, SOUND),
    ];
    let named = named
        .iter()
        .filter_map(|(path, kind)| Some((path.as_deref()?, *kind)));
    let scripted = script.into_iter().flat_map(Script::screenshots);
    let mut claimed = HashMap::new();
    for (path, (kind, is_own)) in named.chain(scripted.map(|path| (path, SCREENSHOT))) {
        let wrong_call = |cause| Error::Script(format!("{}: {cause}", path.display()));
        guard
            .check(path, kind, is_own)
            .map_err(|refusal| match refusal {
                Refusal::Input => wrong_call(refusal.to_string()),
                Refusal::OtherKind(_) => Error::file(path)(io::Error::other(refusal)),
            })?;
        if kind == SAVE.0 {
            guard.protect(path);
        }
        // A name that cannot be written fails in its turn, and the other files are still made.
        let is_device = path.exists() && !path.is_file();
        if let Some(file) = destination(path)
            .ok()
            .filter(|_| !is_device && !options.force)
            && let Some(other) = claimed.insert(file, kind).filter(|&other| other != kind)
        {
            return Err(wrong_call(format!(
                "it is named for both {other} and {kind}; give each its own name"
            )));
        }
    }
    Ok(())
}

fn is_screen_size((width, height): (u32, u32)) -> bool {
    width.is_multiple_of(240) && height == width / 240 * 160
}

fn is_screenshot(path: &Path) -> bool {
    let png = fs::read(path).ok().and_then(|file| BarePng::parse(&file));
    png.is_some_and(|png| !png.has_alpha && is_screen_size(png.size))
}

fn is_film(path: &Path) -> bool {
    let opening = File::open(path).ok().and_then(opening_of_gif);
    opening.is_some_and(|frame| is_screen_size((frame.width.into(), frame.height.into())))
}

fn is_sound(path: &Path) -> bool {
    hound::WavReader::open(path).is_ok_and(|wav| {
        let spec = wav.spec();
        (spec.channels, spec.sample_rate, spec.bits_per_sample) == (2, SAMPLE_RATE, 16)
    })
}
