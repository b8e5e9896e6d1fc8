//! Each piece as the cartridge plays it, beside openmpt123's rendering of its file.

use std::process::Command;

use ebur128::{EbuR128, Mode};
use flagstone_save::MAX_VOLUME;
use flagstone_tests::sound::{Note, PIECES, RATE, Recording, Score, begin, decibels, din, record};

use crate::spectrum::{Analyser, Spectrum, Timing, WINDOW};

/// How far past its end a piece is followed, in seconds.
const INTO_THE_LOOP: f64 = 12.0;
/// A partial is weak if it is this many decibels below what it should be.
const WEAK: f32 = 10.0;
/// A note starts with a buffer of the mixer's, up to this many seconds from its time.
const JITTER: f64 = 0.009;
/// The last channel is mostly drums, which have no pitch.
const PITCHED_CHANNELS: usize = 3;

pub fn print() {
    println!(
        "| Piece | Loop, s | Tempo | Notes | Of those, looped | Weak, missing | Cents: \
         median, 99% within | LUFS | Peak | Buzzes, gaps |\n|{}",
        " --- |".repeat(10)
    );
    for (piece, _) in PIECES {
        print_piece(piece);
    }
    let has_room = PIECES.iter().filter(|(_, theme)| theme.is_some());
    let peaks = has_room.map(|(piece, _)| {
        let mut game = begin(piece, MAX_VOLUME, MAX_VOLUME);
        Recording::of(&mut game, |game| din(game, 150)).peak()
    });
    let peak = 100.0 * peaks.fold(0.0, f32::max);
    println!("\nUnder the two loudest effects, the world pieces peak at {peak:.0}%.");
    print_control();
    print_volumes();
}

fn print_piece(piece: &str) {
    let score = Score::open(piece);
    let end = score.seconds_from(0);
    let (heard, due) = (record(piece, end + INTO_THE_LOOP + 2.0), render(&score));
    let timing = Timing::between(&due, &heard, end);
    let notes = compare(&score, &due, &heard, &timing);
    let mut cents: Vec<f64> = notes.iter().filter_map(|note| note.cents).collect();
    cents.sort_by(f64::total_cmp);
    let median = cents[cents.len() / 2];
    cents.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
    println!(
        "| {piece} | {:.0} | {:+.2}% | {} | {} | {}, {} | {median:+.1}, {:.0} | {:.1} | {:.0}% \
         | {}, {} |",
        score.seconds_from(score.module.restart_position),
        100.0 * (1.0 / timing.stretch - 1.0),
        notes.len(),
        notes.iter().filter(|note| note.start >= end).count(),
        weak(&notes, 1),
        weak(&notes, 2),
        cents[cents.len() * 99 / 100].abs(),
        loudness(&heard),
        100.0 * heard.peak(),
        heard.buzzes().len(),
        heard.gaps(&timing.applied(&due, &heard)).len(),
    );
}

/// Shows that missing notes are found, by looking for a piece's notes in the wrong piece.
fn print_control() {
    let score = Score::open("world-1");
    let (due, end) = (render(&score), score.seconds_from(0));
    let heard = record("world-2", end + INTO_THE_LOOP + 2.0);
    let timing = Timing {
        delay: 0.0,
        stretch: 1.0,
    };
    let notes = compare(&score, &due, &heard, &timing);
    let (all, weak, missing) = (notes.len(), weak(&notes, 1), weak(&notes, 2));
    println!("Of world-1's {all} notes, world-2 has {weak} weak and {missing} missing.");
}

/// How many notes are weak in at least so many partials.
fn weak(notes: &[Verdict], partials: usize) -> usize {
    let counts = notes.iter().map(|note| note.weak_partials);
    counts.filter(|&count| count >= partials).count()
}

fn print_volumes() {
    let level =
        |volume| Recording::of(&mut begin("world-1", volume, 0), |game| game.wait(1200)).level();
    let full = level(MAX_VOLUME);
    let drop = |volume| format!("{:.1}", decibels(level(volume) / full));
    let drops: Vec<_> = (0..MAX_VOLUME).step_by(2).map(drop).collect();
    println!(
        "With 0 to 3 bars of volume, the music is at {} dB.",
        drops.join(", ")
    );
}

struct Verdict {
    start: f64,
    /// 1 if its strongest partial is weak, and 2 if the next is too. Another voice can cancel one.
    weak_partials: usize,
    /// How sharp it is.
    cents: Option<f64>,
}

fn compare(score: &Score, due: &Recording, heard: &Recording, timing: &Timing) -> Vec<Verdict> {
    let (analyser, gain) = (Analyser::new(), heard.level() / due.level());
    let last = score.seconds_from(0) + INTO_THE_LOOP;
    let notes = score.notes().into_iter().filter(|note| note.start < last);
    let judge = |note: Note| {
        let at = |sound: &Recording, seconds: f64| {
            analyser.spectrum(&sound.0[(seconds * RATE) as usize..])
        };
        let due = at(due, note.start);
        let heard = |shift: f64| at(heard, timing.of(note.start) + shift);
        let partials = analyser.spectrum(&opening(&note)).two_strongest();
        let is_weak = |partial| {
            let least = decibels(gain * due.strongest_near(partial).size) - WEAK;
            let is_under = |shift| decibels(heard(shift).strongest_near(partial).size) < least;
            [0.0, -JITTER, JITTER].into_iter().all(is_under)
        };
        let pitch = |spectrum: &Spectrum| spectrum.strongest_near(partials[0]).hertz;
        let cents = || 1200.0 * (pitch(&heard(0.0)) / pitch(&due)).log2();
        Verdict {
            start: note.start,
            weak_partials: partials.into_iter().take_while(|&p| is_weak(p)).count(),
            cents: (note.channel < PITCHED_CHANNELS).then(cents),
        }
    };
    notes.map(judge).collect()
}

/// The start of a note, played alone.
fn opening(note: &Note) -> Vec<f32> {
    let sample = |index: usize| note.wave.get((index as f64 * note.rate / RATE) as usize);
    let samples = (0..WINDOW).map(|index| sample(index).copied().unwrap_or(0));
    samples.map(f32::from).collect()
}

/// Twice through, without smoothing, as the console has none.
fn render(score: &Score) -> Recording {
    let output = Command::new("openmpt123")
        .args("--quiet --batch --stdout --float --channels 1 --filter 1 --repeat 1".split(' '))
        .args(["--samplerate", &RATE.to_string()])
        .arg(&score.path)
        .output()
        .expect("`make bench` installs openmpt123");
    assert!(output.status.success(), "openmpt123: {output:?}");
    let (samples, _) = output.stdout.as_chunks();
    Recording(samples.iter().copied().map(f32::from_ne_bytes).collect())
}

/// Integrated loudness as broadcasters measure it, for one side.
fn loudness(sound: &Recording) -> f64 {
    let measure = || {
        let mut meter = EbuR128::new(1, RATE as u32, Mode::I)?;
        meter.add_frames_f32(&sound.0)?;
        meter.loudness_global()
    };
    measure().expect("one channel at this rate can be measured")
}
