//! GIF and WAV files.

use std::io::Cursor;

use crate::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, Picture, SAMPLE_RATE};

const IN_MEMORY: &str = "writing to memory does not fail";

/// Viewers slow down a GIF whose pictures last less than this many hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

/// A looping GIF in the making. It keeps the console's pace, at up to 50 pictures a second.
pub struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    scale: usize,
    frames: u64,
    /// The picture whose length is not yet known, and when it appeared.
    pending: Option<(Picture, u64)>,
    written: Option<Picture>,
}

impl Film {
    /// An empty film, `scale` times the size of the screen.
    pub fn new(scale: u8) -> Self {
        let size = |pixels: u16| pixels * u16::from(scale);
        let mut encoder =
            gif::Encoder::new(Vec::new(), size(240), size(160), &[]).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            scale: scale.into(),
            frames: 0,
            pending: None,
            written: None,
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
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    fn hundredths(&self) -> u64 {
        100 * self.frames * u64::from(CYCLES_PER_FRAME) / u64::from(CYCLES_PER_SECOND)
    }

    /// Writes only the rectangle that changed, which keeps the file small.
    fn write_pending(&mut self) {
        let Some((picture, since)) = self.pending.take() else {
            return;
        };
        let (left, top, right, bottom) = match &self.written {
            Some(written) => bounds(written.differences(&picture)),
            None => (0, 0, picture.width() - 1, picture.height() - 1),
        };
        let part = picture
            .crop(left, top, right + 1 - left, bottom + 1 - top)
            .scaled(self.scale);
        let (width, height) = (part.width() as u16, part.height() as u16);
        let mut frame = gif::Frame::from_rgb_speed(width, height, part.pixels().as_flattened(), 10);
        frame.left = (left * self.scale) as u16;
        frame.top = (top * self.scale) as u16;
        frame.delay = (self.hundredths() - since).max(SHORTEST_DELAY) as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.written = Some(picture);
    }
}

/// The left, top, right and bottom of the points; of the origin if there are none.
fn bounds(points: impl Iterator<Item = (usize, usize)>) -> (usize, usize, usize, usize) {
    let boxes = points.map(|(x, y)| (x, y, x, y));
    boxes
        .reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)))
        .unwrap_or_default()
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
