//! Text files in the encodings that editors save, read and written back unchanged.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
pub use flagstone_output::write_atomically;

use crate::{Fault, xml};

/// How many bytes the detector is shown. It reads only a few MiB a second.
const SAMPLE_BYTES: usize = 1 << 16;
/// The detector takes a country's domain as a hint, and most collections are Western.
const WESTERN_DOMAIN: &[u8] = b"uk";

/// A file's text, and how it was stored.
#[derive(Debug)]
pub(crate) struct Text {
    pub text: String,
    encoding: &'static Encoding,
    has_bom: bool,
    /// Whether some bytes were no letter in that encoding.
    is_damaged: bool,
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
        let (text, encoding, is_damaged) = encoding_of(&bytes).decode(&bytes);
        if text.trim_end_matches('\0').contains('\0') {
            return Err(not_text());
        }
        Ok(Self {
            text: text.into_owned(),
            encoding,
            has_bom: Encoding::for_bom(&bytes).is_some(),
            is_damaged,
        })
    }

    /// The bytes that the file would hold. Only ASCII may have been added to the text.
    pub fn encode(&self) -> Result<Vec<u8>, Fault> {
        if self.is_damaged {
            let cause = format!(
                "some of it is not {}, and would be lost",
                self.encoding.name()
            );
            return Err(Fault::damaged(cause));
        }
        let text = if self.has_bom { "\u{feff}" } else { "" }.to_owned() + &self.text;
        // The library reads UTF-16, but does not write it.
        Ok(if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into_owned()
        })
    }
}

/// The encoding that a file without a byte order mark declares, or else the detector's guess.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let telling = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = telling.copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let guess = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    match (bytes, xml::declared_encoding(bytes)) {
        // The detector is made for the web, where UTF-16 always has its mark.
        ([1..=0x7f, 0, ..], _) => UTF_16LE,
        ([0, 1..=0x7f, ..], _) => UTF_16BE,
        // An editor that saves a file to or from UTF-8 leaves its declaration as it was.
        (_, Some(declared)) if declared != UTF_8 && guess != UTF_8 => declared,
        _ => guess,
    }
}

fn not_text() -> Fault {
    Fault::new(
        "this is not text",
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
