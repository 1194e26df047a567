//! The uniform chains: Bernstein's, and Yi–Luo–Lin's Definition 1 (d = 3) and Definition 2 (d = 4).
//!
//! Two corners are dual if they differ in every parity. A stage keeps the all-odd and the all-even corner, and
//! one corner of each other dual pair, chosen by a flag. The three printed flag tables are one rule: keep the
//! corner whose odd coordinates contain, or are contained in, those of v = (A + ⌊A / 2⌋) mod 2.

use super::{Descent, Stage};

/// The odd coordinates of the corner that each flag keeps when it is 1: the paper's e_i.
const PAIRS: [&[u8]; 3] = [&[0b01], &[0b001, 0b010, 0b100], &[1, 2, 4, 8, 0b0011, 0b0101, 0b1001]];

pub(super) struct Flags {
    pairs: &'static [u8],
    all_odd: u8,
    flags: u8,
}

impl Flags {
    /// Chooses flags that keep the target (Remark 2), unless the caller supplied flags.
    pub(super) fn at_top(dimension: usize, parity: u8, chosen: Option<u8>) -> Self {
        let mut top = Self { pairs: PAIRS[dimension - 2], all_odd: (1 << dimension) - 1, flags: 0 };
        top.flags = chosen.unwrap_or(match (dimension, parity) {
            // Any flags keep an all-even target. Bernstein takes 1, and Yi–Luo–Lin's examples 0.
            (3.., 0) => 0,
            _ => top.comparable_with(parity),
        });
        top
    }

    fn comparable_with(&self, v: u8) -> u8 {
        self.pairs.iter().rev().fold(0, |flags, &e| flags << 1 | u8::from(e & v == e || e & v == v))
    }
}

impl Descent for Flags {
    fn keep(&self, stage: &mut Stage) {
        stage.push_odd_in(self.all_odd);
        stage.push_odd_in(0);
        for (i, &e) in self.pairs.iter().enumerate() {
            stage.push_odd_in(if self.flags >> i & 1 == 1 { e } else { e ^ self.all_odd });
        }
    }

    fn descend(&mut self, parity: u8, parity_below: u8) {
        self.flags = match parity ^ parity_below {
            0 => self.flags,
            v if v == self.all_odd => !self.flags,
            v => self.comparable_with(v),
        };
    }
}
