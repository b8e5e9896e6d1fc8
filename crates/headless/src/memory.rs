//! The console's memories: what they hold at boot, and how much of them a game has used.

/// A memory, by its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Region {
    /// 256 KiB: statics and the heap.
    SlowRam = 0x0200_0000,
    /// 32 KiB: hot code, the mixer and the stack.
    FastRam = 0x0300_0000,
    /// The hardware's registers, write-only ones included.
    Registers = 0x0400_0000,
    /// Background colours, then sprite colours.
    Palette = 0x0500_0000,
    /// Tiles and maps.
    Vram = 0x0600_0000,
    /// The 128 sprites.
    Oam = 0x0700_0000,
    /// Save memory.
    Sram = 0x0E00_0000,
}

/// The cartridge's save memory at boot.
#[derive(Clone, Debug, Default)]
pub enum Sram {
    /// Every byte is `0xFF`.
    #[default]
    Blank,
    /// A save file's bytes.
    Holding(Vec<u8>),
    /// No chip: reads give `0xFF`, and writes are lost.
    Absent,
}

/// Where the stack starts, as an offset in fast RAM. The BIOS owns what lies above.
pub(crate) const STACK_TOP: usize = 0x7F00;

/// The most memory used since boot, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryUse {
    /// The deepest that the stack has been.
    pub stack: usize,
    /// The fast RAM never written, below the stack.
    pub fast_ram_spare: usize,
    /// The longest stretch of slow RAM never written.
    pub slow_ram_spare: usize,
}

impl MemoryUse {
    /// Looks for what is left of the junk that `seed` gave.
    pub(crate) fn measure(fast_ram: &[u8], slow_ram: &[u8], seed: u64) -> Self {
        let gap = longest_untouched(&fast_ram[..STACK_TOP], seed);
        Self {
            stack: stack_top(fast_ram, gap.end) - gap.end,
            fast_ram_spare: gap.len(),
            slow_ram_spare: longest_untouched(slow_ram, seed).len(),
        }
    }
}

/// Flagstone moves its stack, and marks both ends. Any other stack is where the BIOS put it.
fn stack_top(fast_ram: &[u8], deepest: usize) -> usize {
    const MARK: &[u8] = b"stakstak";
    let mut above = fast_ram[deepest..].windows(MARK.len());
    let marked = above.position(|bytes| bytes == MARK);
    marked.map_or(STACK_TOP, |offset| deepest + offset)
}

pub(crate) fn fill_with_junk(memory: &mut [u8], seed: u64) {
    for (byte, junk) in memory.iter_mut().zip(junk(seed)) {
        *byte = junk;
    }
}

/// The top bytes of Knuth's 64-bit linear congruential generator.
fn junk(mut state: u64) -> impl Iterator<Item = u8> {
    std::iter::repeat_with(move || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        state.to_be_bytes()[0]
    })
}

fn longest_untouched(memory: &[u8], seed: u64) -> std::ops::Range<usize> {
    let (mut longest, mut start) = (0..0, 0);
    for (offset, (&byte, junk)) in memory.iter().zip(junk(seed)).enumerate() {
        if byte != junk {
            start = offset + 1;
        } else if offset + 1 - start > longest.len() {
            longest = start..offset + 1;
        }
    }
    longest
}
