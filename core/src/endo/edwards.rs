//! The two endomorphisms of the twisted Edwards GLV-GLS curves with a = -1, such as ted127: Longa and Sica, section
//! 6.
//!
//! The paper gives psi for the curve before it is transformed to a = -1. After that transformation its constant is
//! 1 - sqrt(2), and not zeta_8. Both maps are undefined only where y = 0, which is at the points of order four.

use super::Endo;
use crate::field::{Arithmetic, Load};
use crate::limbs::U256;
use crate::model::edwards::Coordinates;

/// The endomorphisms phi and psi. The slice holds the constants c0, c1, c2 and c3 of phi, followed by the constant
/// c of psi.
#[derive(Clone, Copy, Debug)]
pub struct GlvGls(pub &'static [U256]);

impl<G: Coordinates<Ring: Load>> Endo<G> for GlvGls {
    const DIMENSION: usize = 4;
    const ORDER_BITS: usize = 252;
    const CHEAP: [bool; 2] = [false, true];
    const AT_ONCE: usize = G::AT_ONCE;

    #[inline(always)]
    fn apply(&self, g: &G, map: usize, p: &mut G::Point) {
        self.apply_at_once(g, map, core::slice::from_mut(p));
    }

    #[inline(never)]
    fn apply_at_once(&self, g: &G, map: usize, points: &mut [G::Point]) {
        let f = g.ring();
        let times = |constant: usize, a: &_| f.mul(a, &f.load(&self.0[constant]));
        let [x, y, z] = g.projective(points);
        if map == 0 {
            // phi(x, y) = (x (c0 y^2 + c1) / y, (y^2 + c2) / (c3 y^2 - 1)), and phi^2 = -2. Cost: 10m + 2s.
            let (yy, zz) = (f.sqr(&y), f.sqr(&z));
            let x_over = f.mul(&x, &f.add(&times(0, &yy), &times(1, &zz)));
            let (y_over, y_under) = (f.add(&yy, &times(2, &zz)), f.sub(&times(3, &yy), &zz));
            g.set(points, [&x_over, &f.mul(&y, &zz)], [&y_over, &y_under]);
        } else {
            // psi(x, y) = (c conj(x), 1 / conj(y)), and psi^2 = -1. Cost: 4m.
            let [x, y, z] = [x, y, z].map(|coordinate| f.conjugate(&coordinate));
            g.set(points, [&times(4, &x), &z], [&z, &y]);
        }
    }
}
