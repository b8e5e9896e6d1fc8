//! A piece's XM file, read with the library that agb reads it with.

use std::fs;
use std::path::PathBuf;

use xmrs::prelude::{InstrumentType, Module, Note as Key, PatternSlot, Sample, SampleDataType};
use xmrs::xm::xmmodule::XmModule;

use crate::in_repository;

/// The samples a second at which an XM plays the note C-4, which is number 49.
const MIDDLE_C_RATE: f64 = 8363.0;

/// A piece that keeps one tempo and plays its patterns whole.
pub struct Score {
    /// Its file.
    pub path: PathBuf,
    /// What the file holds.
    pub module: Module,
}

/// A note, as it is played.
pub struct Note<'a> {
    /// When, in seconds.
    pub start: f64,
    /// On which channel.
    pub channel: usize,
    /// From 0 to 1.
    pub volume: f32,
    /// The samples a second at which its wave is played.
    pub rate: f64,
    /// Its wave.
    pub wave: &'a [i8],
}

impl Score {
    /// Reads a piece of `sfx/music`.
    pub fn open(piece: &str) -> Self {
        let path = in_repository(&format!("sfx/music/{piece}.xm"));
        let bytes = fs::read(&path).expect("the piece has a file");
        let module = XmModule::load(&bytes).expect("it is an XM").to_module();
        Self { path, module }
    }

    /// The seconds that a row lasts.
    pub fn row_seconds(&self) -> f64 {
        2.5 * f64::from(self.module.default_tempo) / f64::from(self.module.default_bpm)
    }

    /// The seconds from a place in its order of patterns to its end.
    pub fn seconds_from(&self, place: usize) -> f64 {
        self.rows_from(place).count() as f64 * self.row_seconds()
    }

    /// Its rows, from a place in its order of patterns.
    pub fn rows_from(&self, place: usize) -> impl Iterator<Item = &Vec<PatternSlot>> {
        let order = self.module.pattern_order[place..].iter();
        order.flat_map(|&pattern| &self.module.pattern[pattern])
    }

    /// The sample that a slot starts, if it names one.
    pub fn sample(&self, slot: &PatternSlot) -> Option<&Sample> {
        let number = usize::from(slot.instrument).checked_sub(1)?;
        let InstrumentType::Default(instrument) = &self.module.instrument.get(number)?.instr_type
        else {
            return None;
        };
        let choice = instrument.sample_for_note.get(slot.note as usize)?;
        instrument.sample.get(usize::from(*choice))
    }

    /// Its notes, once through and then round the loop once more.
    pub fn notes(&self) -> Vec<Note<'_>> {
        let again = self.rows_from(self.module.restart_position);
        let mut notes = Vec::new();
        for (row, slots) in self.rows_from(0).chain(again).enumerate() {
            let start = row as f64 * self.row_seconds();
            let slots = slots.iter().enumerate();
            let played = slots.filter(|(_, slot)| !matches!(slot.note, Key::None | Key::KeyOff));
            notes.extend(played.map(|(channel, slot)| self.note(start, channel, slot)));
        }
        notes
    }

    fn note(&self, start: f64, channel: usize, slot: &PatternSlot) -> Note<'_> {
        let (name, sample) = (self.path.display(), self.sample(slot));
        let sample = sample.unwrap_or_else(|| panic!("{name}: no instrument at {start:.2} s"));
        let SampleDataType::Mono8(wave) = &sample.data else {
            panic!("{name}: the sample at {start:.2} s is not 8-bit mono");
        };
        let volume = match slot.volume {
            0x10..=0x50 => f32::from(slot.volume - 0x10) / 64.0,
            _ => 1.0,
        };
        let semitones = f64::from(slot.note as u8) - 49.0
            + f64::from(sample.relative_note)
            + f64::from(sample.finetune);
        Note {
            start,
            channel,
            volume: volume * sample.volume,
            rate: MIDDLE_C_RATE * (semitones / 12.0).exp2(),
            wave,
        }
    }
}
