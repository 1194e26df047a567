//! d-MUL (after Hutchinson–Karabina, "Constructing multidimensional differential addition chains and their
//! applications"): d + 1 corners a stage, along a path from the all-even corner to the all-odd one.

use super::{Descent, MAX_DIMENSION, Stage};

/// The order in which the path makes the coordinates odd.
pub(super) struct Ordering {
    /// Each coordinate as a one-bit mask.
    coordinates: [u8; MAX_DIMENSION],
    dimension: usize,
}

impl Ordering {
    /// The target's odd coordinates come first, so that the path passes through it.
    pub(super) fn at_top(dimension: usize, parity: u8) -> Self {
        let all = (0..dimension).map(|i| 1 << i);
        Self::of(all.clone().filter(|c| c & parity != 0).chain(all.filter(|c| c & parity == 0)))
    }

    fn of(coordinates: impl Iterator<Item = u8>) -> Self {
        let mut ordering = Self { coordinates: [0; MAX_DIMENSION], dimension: 0 };
        for coordinate in coordinates {
            ordering.coordinates[ordering.dimension] = coordinate;
            ordering.dimension += 1;
        }
        ordering
    }
}

impl Descent for Ordering {
    fn keep(&self, stage: &mut Stage) {
        let mut odd = 0;
        stage.push_odd_in(odd);
        for coordinate in &self.coordinates[..self.dimension] {
            odd |= coordinate;
            stage.push_odd_in(odd);
        }
    }

    /// The all-even corner is twice the corner v of the stage below. For each further corner, one summand moves a
    /// step away from v: backwards along the path if the coordinate is set in v, and forwards otherwise.
    fn descend(&mut self, parity: u8, parity_below: u8) {
        let v = parity ^ parity_below;
        let above = self.coordinates.into_iter().take(self.dimension);
        *self = Self::of(above.clone().rev().filter(|c| c & v != 0).chain(above.filter(|c| c & v == 0)));
    }
}
