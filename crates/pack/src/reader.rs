//! Reading numbers and text from bytes that may be damaged.

/// Why a pack, or a level in it, cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// The bytes do not start as a pack does.
    #[error("it is not a pack")]
    NotAPack,
    /// The pack is in this other version of the format.
    #[error("it is in the unknown format {0}")]
    Version(u16),
    /// The bytes end too soon.
    #[error("it is cut short")]
    CutShort,
    /// The bytes are not those that were written.
    #[error("it is damaged")]
    Corrupt,
}

/// The bytes that are still to be read.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Damage> {
        self.0.split_off(..count).ok_or(Damage::CutShort)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Damage> {
        let (first, rest) = self.0.split_first_chunk().ok_or(Damage::CutShort)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn u16(&mut self) -> Result<u16, Damage> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Damage> {
        self.array().map(u32::from_le_bytes)
    }

    /// Bytes that follow their count.
    pub fn field(&mut self) -> Result<&'a [u8], Damage> {
        let count = self.u16()?;
        self.bytes(count.into())
    }

    pub fn text(&mut self) -> Result<&'a str, Damage> {
        str::from_utf8(self.field()?).map_err(|_| Damage::Corrupt)
    }

    /// Bytes that follow their checksum and their count. The checksum is not yet compared.
    pub fn block(&mut self) -> Result<Block<'a>, Damage> {
        let checksum = self.u32()?;
        let count = self.u32()? as usize;
        let bytes = self.bytes(count)?;
        self.bytes(count.wrapping_neg() % 4)?;
        Ok(Block { checksum, bytes })
    }
}

/// Bytes, and the checksum that they should have.
#[derive(Clone, Copy, Default)]
pub(crate) struct Block<'a> {
    checksum: u32,
    pub bytes: &'a [u8],
}

impl<'a> Block<'a> {
    pub fn checked(self) -> Result<&'a [u8], Damage> {
        let is_intact = crate::checksum::checksum(self.bytes) == self.checksum;
        is_intact.then_some(self.bytes).ok_or(Damage::Corrupt)
    }
}
