//! The console's buttons.
#![allow(missing_docs, reason = "the names are printed on the console")]

use std::str::FromStr;

use crate::Error;

bitflags::bitflags! {
    /// A set of buttons, in the hardware's order.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Keys: u16 {
        const A = 1 << 0;
        const B = 1 << 1;
        const SELECT = 1 << 2;
        const START = 1 << 3;
        const RIGHT = 1 << 4;
        const LEFT = 1 << 5;
        const UP = 1 << 6;
        const DOWN = 1 << 7;
        const R = 1 << 8;
        const L = 1 << 9;
    }
}

impl FromStr for Keys {
    type Err = Error;

    /// Reads names joined by `+`, in any letter case: `a+Up`.
    fn from_str(names: &str) -> Result<Self, Error> {
        let key = |name: &str| {
            Self::from_name(&name.to_uppercase()).ok_or_else(|| {
                Error::Script(format!(
                    "`{name}` is not a button; use a, b, l, r, start, select, up, down, left or right"
                ))
            })
        };
        names.split('+').map(key).collect()
    }
}
