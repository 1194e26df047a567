//! secp256k1's map (x, y) -> (beta x, y), for the model that spreads a point over two lanes.

use super::Endo;
use crate::field::f64x2::Doubles;
use crate::field::secp256k1::f43::{Element, F43};
use crate::field::{Arithmetic, Lanes};
use crate::limbs::U256;
use crate::model::projective_paired::{PairedProjective, Point};

/// The factors (beta, 1) of (X, Z).
#[derive(Clone, Copy)]
pub struct PairedCubeRoot<V>(Element<V>);

impl<V: Doubles> PairedCubeRoot<V> {
    pub fn new(lanes: &F43<V>, beta: &U256) -> Self {
        Self(lanes.load_lanes([beta, &[1, 0, 0, 0]]))
    }
}

impl<V: Doubles, const B: i32> Endo<PairedProjective<V, B>> for PairedCubeRoot<V> {
    const DIMENSION: usize = 2;
    const CHEAP: [bool; 2] = [true; 2];

    #[inline(never)]
    fn apply(&self, g: &PairedProjective<V, B>, _: usize, p: &mut Point<Element<V>>) {
        p.xz = g.lanes.mul(&p.xz, &self.0);
    }
}
