//! The two endomorphisms of FourQ: Costello and Longa, "FourQ: four-dimensional decompositions on a Q-curve over
//! the Mersenne prime".
//!
//! Each applies a 4-isogeny tau to a second curve, then a map on that curve, and then the dual of tau. They are
//! undefined only at four points of order four.

use crate::endo::Endo;
use crate::field::{Arithmetic, Load};
use crate::limbs::U256;
use crate::model::edwards::Coordinates;

/// FourQ's endomorphisms phi and psi. The slice holds the constants of tau and of its dual, then c0 to c9 of phi,
/// then c1 to c4 of psi.
#[derive(Clone, Copy, Debug)]
pub struct FourQMaps(pub &'static [U256]);

const TAU: usize = 0;
const TAU_DUAL: usize = 1;
const PHI: usize = 2;
/// The constants of psi start at c1, so this is the index just before them.
const PSI: usize = PHI + 9;

impl<G: Coordinates<Ring: Load>> Endo<G> for FourQMaps {
    const DIMENSION: usize = 4;
    const ORDER_BITS: usize = 246;
    const CHEAP: [bool; 2] = [false; 2];
    const AT_ONCE: usize = G::AT_ONCE;

    #[inline(always)]
    fn apply(&self, g: &G, map: usize, p: &mut G::Point) {
        self.apply_at_once(g, map, core::slice::from_mut(p));
    }

    /// The second curve uses the same coordinate system, so `points` also holds the intermediate results.
    #[inline(never)]
    fn apply_at_once(&self, g: &G, map: usize, points: &mut [G::Point]) {
        self.isogeny(g, TAU, points);
        if map == 0 {
            self.middle_phi(g, points)
        } else {
            self.middle_psi(g, points)
        }
        self.isogeny(g, TAU_DUAL, points);
    }
}

impl FourQMaps {
    #[inline(never)]
    fn times<F: Load>(&self, f: &F, constant: usize, a: &F::El) -> F::El {
        f.mul(a, &f.load(&self.0[constant]))
    }

    /// Applies tau or its dual. With s = x^2 + y^2, d = y^2 - x^2 and t = 2 - d, tau gives (c x y / s, t / d) and
    /// its dual gives (c x y / t, d / s). Cost: 5m + 3s.
    #[inline(never)]
    fn isogeny<G: Coordinates<Ring: Load>>(&self, g: &G, which: usize, points: &mut [G::Point]) {
        let (f, [x, y, z]) = (g.ring(), g.projective(points));
        let (xx, yy) = (f.sqr(&x), f.sqr(&y));
        let (s, d) = (f.add(&yy, &xx), f.sub(&yy, &xx));
        let t = f.carry(&f.sub(&f.twice(&f.sqr(&z)), &d));
        let cxy = self.times(f, which, &f.mul(&x, &y));
        if which == TAU { g.set(points, [&cxy, &s], [&t, &d]) } else { g.set(points, [&cxy, &t], [&d, &s]) }
    }

    /// Applies the part of phi on the second curve. The result is the conjugate of the point with
    /// x' = c0 x ((c1 y)^2 - (y^2 + c2)^2) / ((y^2 + c4)^2 - (c3 y)^2) and
    /// y' = c5 (y^4 + c6 y^2 + c7) / (y (y^4 + c8 y^2 + c9)). Cost: 20m + 5s.
    fn middle_phi<G: Coordinates<Ring: Load>>(&self, g: &G, points: &mut [G::Point]) {
        let (f, [x, y, z]) = (g.ring(), g.projective(points));
        let c = |i: usize, a: &_| self.times(f, PHI + i, a);
        let (yy, zz, yz) = (f.sqr(&y), f.sqr(&z), f.mul(&y, &z));
        let difference_of_squares = |a: &_, b: &_| f.mul(&f.add(a, b), &f.sub(a, b));
        let x_over = c(0, &f.mul(&x, &difference_of_squares(&c(1, &yz), &f.add(&yy, &c(2, &zz)))));
        let x_under = f.mul(&z, &difference_of_squares(&f.add(&yy, &c(4, &zz)), &c(3, &yz)));
        let (y4, yyzz, z4) = (f.sqr(&yy), f.sqr(&yz), f.sqr(&zz));
        let quartic = |i: usize| f.add(&y4, &f.add(&c(i, &yyzz), &c(i + 1, &z4)));
        let (y_over, y_under) = (c(5, &f.mul(&z, &quartic(6))), f.mul(&y, &quartic(8)));
        let conjugate = |a: &_| f.conjugate(a);
        g.set(
            points,
            [&conjugate(&x_over), &conjugate(&x_under)],
            [&conjugate(&y_over), &conjugate(&y_under)],
        );
    }

    /// Applies the part of psi on the second curve. It conjugates the point, and then maps it to (c1 x / (y
    /// (x^2 + c2)), -(x^2 + c3) / (x^2 + c4)). Cost: 9m + 2s.
    fn middle_psi<G: Coordinates<Ring: Load>>(&self, g: &G, points: &mut [G::Point]) {
        let f = g.ring();
        let c = |i: usize, a: &_| self.times(f, PSI + i, a);
        let [x, y, z] = g.projective(points).map(|coordinate| f.conjugate(&coordinate));
        let (xx, zz) = (f.sqr(&x), f.sqr(&z));
        let quadratic = |i: usize| f.add(&xx, &c(i, &zz));
        let (x_over, x_under) = (c(1, &f.mul(&x, &zz)), f.mul(&y, &quadratic(2)));
        g.set(points, [&x_over, &x_under], [&f.neg(&quadratic(3)), &quadratic(4)]);
    }
}
