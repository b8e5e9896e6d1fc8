//! Where the CPU spends its time, by the names in the ROM's ELF file.

use std::collections::HashMap;
use std::fmt;

use object::{File, Object, ObjectSymbol, SymbolKind};

use crate::CYCLES_PER_FRAME;

/// The cycles from one sample to the next. A prime, so that no loop keeps step with it.
pub(crate) const SAMPLE_CYCLES: u32 = 499;
const BIOS_END: u32 = 0x4000;
const SHOWN: usize = 20;

/// The names of a program's functions, in order of address.
pub struct Symbols(Vec<(u32, String)>);

impl Symbols {
    /// Reads them from an ELF file, if it is one.
    pub fn read(elf: &[u8]) -> Option<Self> {
        let mut symbols = vec![(0, "(BIOS)".into()), (BIOS_END, "(unnamed)".into())];
        for symbol in File::parse(elf).ok()?.symbols() {
            let name = symbol.name().ok()?;
            // Assembly has labels of no kind; so have the marks, such as `$t`, between code and data.
            let is_label = symbol.kind() == SymbolKind::Unknown && symbol.is_global();
            if symbol.kind() == SymbolKind::Text || is_label && symbol.section_index().is_some() {
                let name = format!("{:#}", rustc_demangle::demangle(name));
                // The lowest bit only marks Thumb code.
                symbols.push((symbol.address() as u32 & !1, name));
            }
        }
        symbols.sort();
        Some(Self(symbols))
    }

    /// The function that an address is in.
    pub fn at(&self, address: u32) -> &str {
        &self.0[self.0.partition_point(|&(start, _)| start <= address) - 1].1
    }
}

/// The functions that took longest over some frames, each with its percent of a mean frame.
pub struct Profile<'a>(pub Vec<(&'a str, f64)>);

impl<'a> Profile<'a> {
    /// Sums up the [samples](crate::Console::samples) of some frames.
    pub fn of<'b>(frames: impl IntoIterator<Item = &'b Vec<u32>>, symbols: &'a Symbols) -> Self {
        let (mut counts, mut cycles) = (HashMap::new(), 0.0);
        for addresses in frames {
            cycles += f64::from(CYCLES_PER_FRAME);
            for &address in addresses {
                *counts.entry(symbols.at(address)).or_insert(0.0) += f64::from(SAMPLE_CYCLES);
            }
        }
        let shares = counts
            .into_iter()
            .map(|(name, spent)| (name, 100.0 * spent / cycles));
        let mut shares: Vec<_> = shares.collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(b.0)));
        Self(shares)
    }
}

impl fmt::Display for Profile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut shown = self.0.iter().take(SHOWN);
        shown.try_for_each(|(name, share)| writeln!(f, "{share:7.2}%  {name}"))
    }
}
