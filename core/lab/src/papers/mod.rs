//! The papers' tables beside our own figures, as `npm run papers` prints them.

mod sampler;
mod table;

pub use sampler::Sampler;
pub use table::{Table, Tolerance};

use crate::Result;

/// The tables of one paper.
pub struct Section {
    /// Selects the section on the command line.
    pub id: &'static str,
    /// Whether the figures are times, which need an optimised build and a quiet machine.
    pub timed: bool,
    pub tables: fn() -> Result<Vec<Table>>,
}

/// Every section, in the order of printing.
pub const SECTIONS: &[Section] = &[];
