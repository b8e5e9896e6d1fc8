//! GIF and WAV files.

use std::io::Cursor;

use flagstone_picture::GifWriter;

use crate::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, Picture, SAMPLE_RATE};

const IN_MEMORY: &str = "writing to memory does not fail";

/// Viewers slow down a GIF whose pictures last less than this many hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

/// A looping GIF in the making. It keeps the console's pace, at up to 50 pictures a second.
pub struct Film {
    gif: GifWriter<Vec<u8>>,
    frames: u64,
    /// The picture whose length is not yet known, and when it appeared.
    pending: Option<(Picture, u64)>,
}

impl Film {
    /// An empty film, `scale` times the size of the screen.
    pub fn new(scale: u8) -> Self {
        Self {
            gif: GifWriter::new(Vec::new(), (240, 160), scale).expect(IN_MEMORY),
            frames: 0,
            pending: None,
        }
    }

    /// Adds one frame of the console's.
    pub fn add(&mut self, picture: Picture) {
        let now = self.hundredths();
        let wanted = self.pending.as_ref().is_none_or(|(pending, since)| {
            let too_long = now - since > u64::from(u16::MAX / 2);
            too_long || now - since >= SHORTEST_DELAY && *pending != picture
        });
        if wanted {
            self.write_pending();
            self.pending = Some((picture, now));
        }
        self.frames += 1;
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Vec<u8> {
        self.write_pending();
        self.gif.finish().expect(IN_MEMORY)
    }

    fn hundredths(&self) -> u64 {
        100 * self.frames * u64::from(CYCLES_PER_FRAME) / u64::from(CYCLES_PER_SECOND)
    }

    fn write_pending(&mut self) {
        if let Some((picture, since)) = self.pending.take() {
            let time = (self.hundredths() - since).max(SHORTEST_DELAY) as u16;
            self.gif
                .add(picture.pixels().into(), time)
                .expect(IN_MEMORY);
        }
    }
}

/// The bytes of a WAV file of the console's sound.
pub fn wav(samples: &[i16]) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).expect(IN_MEMORY);
    for &sample in samples {
        writer.write_sample(sample).expect(IN_MEMORY);
    }
    writer.finalize().expect(IN_MEMORY);
    file.into_inner()
}
