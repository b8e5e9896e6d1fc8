//! What the tools share so that their output harms nothing: a [`Guard`] says whether a file may
//! be replaced, [`replace`] does so whole or not at all, and [`printable`] keeps a name from
//! giving orders to a terminal.

mod guard;
mod interrupt;
mod replace;
mod terminal;

pub use guard::{Guard, Refusal};
pub use interrupt::finish_writes_on_interrupt;
pub use replace::{destination, replace, write_atomically};
pub use terminal::{is_unprintable, printable};
