//! The files of `sfx/`, held to what agb can play. It checks none of this itself.

use std::fs;
use std::path::PathBuf;

use flagstone_pack::Theme;
use flagstone_tests::in_repository;
use flagstone_tests::sound::{PIECES, RATE, Score};
use hound::{SampleFormat, WavReader};
use xmrs::prelude::{InstrumentType, LoopType, Note, PatternSlot, SampleDataType};

fn scores() -> impl Iterator<Item = (&'static str, Score)> {
    let open = |(piece, _)| (piece, Score::open(piece));
    PIECES.into_iter().map(open)
}

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_repository(folder)).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// The top eight bits of each sample, which are all that agb keeps.
fn effects() -> Vec<(PathBuf, Vec<i8>)> {
    let read = |path: PathBuf| {
        let reader = WavReader::open(&path).unwrap();
        let spare_bits = reader.spec().bits_per_sample - 8;
        let samples = reader.into_samples::<i32>();
        let wave = samples.map(|sample| (sample.unwrap() >> spare_bits) as i8);
        (path, wave.collect())
    };
    files("sfx/effects").into_iter().map(read).collect()
}

fn peak(wave: &[i8]) -> f32 {
    let sizes = wave.iter().map(|sample| sample.unsigned_abs());
    sizes.max().unwrap_or(0).into()
}

/// Whether agb_tracker plays it. Jumps and changes of tempo are left out, since [`Score`] cannot
/// time them.
fn is_supported(slot: &PatternSlot) -> bool {
    let is_effect_played = match slot.effect_type {
        0x0..=0x6 | 0x8..=0xA | 0xC | 0x10 | 0x11 | 0x1B => true,
        0xE => matches!(slot.effect_parameter >> 4, 0x1 | 0x2 | 0x8..=0xD),
        _ => false,
    };
    is_effect_played && matches!(slot.volume, 0 | 0x10..=0x50 | 0x60..=0x9F | 0xC0..=0xCF)
}

#[test]
fn every_piece_has_four_busy_channels_and_a_minute_in_its_loop() {
    assert_eq!(files("sfx/music").len(), PIECES.len());
    for (piece, score) in scores() {
        assert_eq!(score.module.get_num_channels(), 4, "{piece}");
        let seconds = score.seconds_from(score.module.restart_position);
        assert!(seconds >= 60.0, "{piece}: {seconds} s");
        let notes = score.notes();
        for channel in 0..4 {
            let count = notes.iter().filter(|note| note.channel == channel).count();
            assert!(count >= 100, "{piece}: {count} notes on channel {channel}");
        }
    }
}

#[test]
fn every_theme_has_a_piece_of_its_own() {
    let tune = |piece| {
        let score = Score::open(piece);
        let lead = score.notes().into_iter().filter(|note| note.channel == 0);
        lead.map(|note| note.rate).collect::<Vec<_>>()
    };
    let mut tunes = Vec::new();
    for theme in Theme::ALL {
        let piece = PIECES.iter().find(|(_, has)| *has == Some(theme));
        let tune = tune(piece.unwrap_or_else(|| panic!("{theme:?} has no piece")).0);
        assert!(!tunes.contains(&tune), "{theme:?} has another's tune");
        tunes.push(tune);
    }
}

#[test]
fn every_note_has_an_instrument_and_no_effect_is_ignored() {
    for (piece, score) in scores() {
        for (row, slots) in score.rows_from(0).enumerate() {
            for slot in slots {
                let is_note = !matches!(slot.note, Note::None | Note::KeyOff);
                let has_sample = score.sample(slot).is_some();
                assert_eq!(is_note, has_sample, "{piece}, row {row}: {slot:?}");
                assert!(is_supported(slot), "{piece}, row {row}: {slot:?}");
            }
        }
    }
}

#[test]
fn every_instrument_ends_or_loops_without_a_click() {
    for (piece, score) in scores() {
        for instrument in &score.module.instrument {
            let InstrumentType::Default(voice) = &instrument.instr_type else {
                continue;
            };
            for sample in &voice.sample {
                let name = format!("{piece}, {}", instrument.name);
                let SampleDataType::Mono8(wave) = &sample.data else {
                    panic!("{name} is not 8-bit mono");
                };
                let start = sample.loop_start as usize;
                let (last, next) = match sample.flags {
                    LoopType::No => (wave[wave.len() - 1], 0),
                    LoopType::Forward => {
                        (wave[start + sample.loop_length as usize - 1], wave[start])
                    }
                    LoopType::PingPong => panic!("{name}: agb plays every loop forward"),
                };
                let steps = wave[start..].windows(2).map(|two| two[0].abs_diff(two[1]));
                assert!(Some(last.abs_diff(next)) <= steps.max(), "{name}");
            }
        }
    }
}

#[test]
fn every_note_is_in_tune_at_the_speeds_that_the_mixer_has() {
    for (piece, score) in scores() {
        for note in score.notes() {
            let speed = 256.0 * note.rate / RATE;
            let cents = 1200.0 * (speed / speed.floor()).log2();
            assert!(cents < 8.0, "{piece} at {} s: {cents} flat", note.start);
        }
    }
}

/// At that speed, agb 0.25's mixer finds its buffer too short and panics.
#[test]
fn no_note_plays_its_sample_at_one_and_a_half_times_the_mixers_rate() {
    for (piece, score) in scores() {
        for note in score.notes() {
            let speed = note.rate / RATE;
            assert!((speed - 1.5).abs() > 0.01, "{piece} at {} s", note.start);
        }
    }
}

#[test]
fn every_effect_is_short_mono_and_at_the_mixers_rate() {
    for path in files("sfx/effects") {
        let spec = WavReader::open(&path).unwrap().spec();
        let format = (spec.channels, spec.sample_rate.into(), spec.sample_format);
        assert_eq!(format, (1, RATE, SampleFormat::Int), "{path:?}");
    }
    let effects = effects();
    for (index, (path, wave)) in effects.iter().enumerate() {
        assert!(wave.len() as f64 <= 1.5 * RATE, "{path:?} is long");
        assert!(peak(wave) >= 16.0, "{path:?} is faint");
        assert!(
            peak(&[wave[0], wave[wave.len() - 1]]) <= 2.0,
            "{path:?} clicks"
        );
        let is_own = effects[..index].iter().all(|(_, other)| other != wave);
        assert!(is_own, "{path:?} is a copy");
    }
}

#[test]
fn no_four_notes_and_two_effects_can_clip() {
    let effects = effects();
    let loudest = effects
        .iter()
        .map(|(_, wave)| peak(wave))
        .fold(0.0, f32::max);
    for (piece, score) in scores() {
        let mut channels = [0.0_f32; 4];
        for note in score.notes() {
            channels[note.channel] = channels[note.channel].max(note.volume * peak(note.wave));
        }
        // A centred channel sends half of each sample to each side.
        let most = (channels.iter().sum::<f32>() + 2.0 * loudest) / 2.0;
        assert!(most <= 127.0, "{piece}: {most}");
    }
}
