//! A layer's tile numbers, from any of the forms in which Tiled stores them.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::Fault;
use crate::fault::quoted;
use crate::xml::Element;

/// A flag of hexagonal maps, which Tiled ignores on orthogonal ones.
pub(super) const HEXAGONAL_TURN: u32 = 1 << 28;

/// Exactly `count` tile numbers from `holder`, which is `data` itself or one of its chunks.
pub(super) fn decode(data: &Element, holder: &Element, count: usize) -> Result<Vec<u32>, Fault> {
    let compression = data.get("compression").unwrap_or("");
    let numbers: Vec<u32> = match data.get("encoding").unwrap_or("") {
        "" => holder
            .named("tile")
            .map(|tile| number(tile.get("gid").unwrap_or("0")))
            .collect::<Result<_, _>>()?,
        "csv" => holder
            .text
            .trim()
            .split_terminator(',')
            .map(number)
            .collect::<Result<_, _>>()?,
        "base64" => from_base64(&holder.text, compression, count)?,
        other => return Err(unknown_format(other)),
    };
    if numbers.len() != count {
        let amount = if numbers.len() < count {
            "fewer"
        } else {
            "more"
        };
        return Err(Fault::damaged(format!(
            "its data has {amount} tiles than its {count} cells"
        )));
    }
    Ok(numbers
        .into_iter()
        .map(|number| number & !HEXAGONAL_TURN)
        .collect())
}

fn number(text: &str) -> Result<u32, Fault> {
    let text = text.trim();
    text.parse()
        .map_err(|_| Fault::damaged(format!("{} is not a tile number", quoted(text))))
}

fn from_base64(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, Fault> {
    let letters: String = text.split_whitespace().collect();
    let packed = STANDARD_NO_PAD
        .decode(letters.trim_end_matches('='))
        .map_err(|error| unpacking("base64", error))?;
    // One tile too many is enough to refuse the layer, however much more it would unpack to.
    let most = 4 * (count + 1);
    let bytes = match compression {
        "" => Ok(packed),
        "zlib" => read_up_to(most, ZlibDecoder::new(&packed[..])),
        "gzip" => read_up_to(most, GzDecoder::new(&packed[..])),
        "zstd" => from_zstd(most, &packed),
        other => return Err(unknown_format(other)),
    };
    let bytes = bytes.map_err(|error| unpacking(compression, error))?;
    match bytes.as_chunks() {
        (words, []) => Ok(words.iter().copied().map(u32::from_le_bytes).collect()),
        _ => Err(Fault::damaged("its data ends in the middle of a tile")),
    }
}

fn read_up_to(most: usize, reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A streaming decoder would fill its whole window, of up to 128 MiB, before giving a byte.
fn from_zstd(most: usize, mut packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed).map_err(io::Error::other)?;
    match decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(most)) {
        Ok(true) => read_up_to(most, decoder),
        Ok(false) => Err(io::Error::other("it has more tiles than cells")),
        Err(error) => Err(io::Error::other(error)),
    }
}

fn unpacking(format: &str, error: impl std::fmt::Display) -> Fault {
    Fault::damaged(format!("its {format} data cannot be unpacked ({error})"))
}

fn unknown_format(name: &str) -> Fault {
    Fault::new(
        format!("its data is in the unknown format {}", quoted(name)),
        "set Tile Layer Format to CSV in Map > Map Properties",
    )
}
