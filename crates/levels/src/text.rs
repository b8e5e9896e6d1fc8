//! Text files in the encodings that editors save, read and written back unchanged.

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use flagstone_output::write_atomically;

use crate::Fault;

/// Windows-1252 is Latin-1 with these in place of the control codes from 0x80.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];
const BOM: char = '\u{feff}';

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
    Windows1252,
}

/// A file's text, and how it was stored.
#[derive(Debug)]
pub(crate) struct Text {
    pub text: String,
    encoding: Encoding,
    bom: bool,
}

impl Text {
    pub fn read(path: &Path, limit: usize) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Fault::unreadable(&error))?;
        if bytes.len() > limit {
            return Err(Fault::over_limit("bytes", limit));
        }
        Self::decode(bytes)
    }

    fn decode(bytes: Vec<u8>) -> Result<Self, Fault> {
        let (text, encoding) = match bytes[..] {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => decode_utf16(&bytes, false)?,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => decode_utf16(&bytes, true)?,
            _ => match String::from_utf8(bytes) {
                Ok(text) => (text, Encoding::Utf8),
                Err(error) => (
                    error.as_bytes().iter().map(from_1252).collect(),
                    Encoding::Windows1252,
                ),
            },
        };
        if text.trim_end_matches('\0').contains('\0') {
            return Err(not_text());
        }
        let bom = text.starts_with(BOM);
        let text = text.strip_prefix(BOM).map(str::to_owned).unwrap_or(text);
        Ok(Self {
            text,
            encoding,
            bom,
        })
    }

    /// The bytes that the file would hold. Only ASCII may have been added to the text.
    pub fn encode(&self) -> Vec<u8> {
        let text: String = self
            .bom
            .then_some(BOM)
            .into_iter()
            .chain(self.text.chars())
            .collect();
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf16 { big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Encoding::Utf16 { big_endian: false } => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Windows1252 => text.chars().map(to_1252).collect(),
        }
    }
}

fn decode_utf16(bytes: &[u8], big_endian: bool) -> Result<(String, Encoding), Fault> {
    let unit = if big_endian {
        u16::from_be_bytes
    } else {
        u16::from_le_bytes
    };
    let (pairs, []) = bytes.as_chunks() else {
        return Err(not_text());
    };
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    Ok((
        text.map_err(|_| not_text())?,
        Encoding::Utf16 { big_endian },
    ))
}

fn from_1252(&byte: &u8) -> char {
    *WINDOWS_1252
        .get(usize::from(byte.wrapping_sub(0x80)))
        .unwrap_or(&char::from(byte))
}

fn to_1252(letter: char) -> u8 {
    WINDOWS_1252
        .iter()
        .position(|&c| c == letter)
        .map_or(letter as u8, |index| 0x80 + index as u8)
}

fn not_text() -> Fault {
    Fault::new(
        "this is not text in UTF-8, UTF-16 or Latin-1",
        "give a Tiled map or a Sokoban collection, unpacked if it came in an archive",
    )
}

/// Text as one line of ASCII, each letter its nearest plain one.
pub fn plain_ascii(text: &str) -> String {
    let plain = deunicode::deunicode_with_tofu(text, "?");
    let words = plain.split(|letter: char| !letter.is_ascii_graphic());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
