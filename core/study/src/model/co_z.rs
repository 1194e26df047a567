//! Tables of odd multiples on a Weierstrass curve by co-Z additions: Longa and Miri, "New composite operations and
//! precomputation scheme for elliptic curve cryptosystems over prime fields".
//!
//! A doubling also yields P scaled to the Z of 2P, at no cost. Likewise, adding two points with the same Z also
//! yields the first one scaled to the Z of the sum. So every step from (2j - 1) P to (2j + 1) P is a co-Z addition,
//! which costs 5m + 2s. Each Z divides the next, so one inversion and the known ratios make all points affine.

use crate::model::jacobian::{Jacobian, Point};
use crate::model::normalize::normalize_vartime;
use fourfold::ct::Words;
use fourfold::field::{Field, invert_all};
use fourfold::model::{Affine, Model};

/// The largest number of points whose tables can share one inversion.
pub const MAX_BASES: usize = 8;

/// What the co-Z chain stores in the Z field of each multiple.
#[derive(Clone, Copy, PartialEq)]
enum Keep {
    Z,
    /// The ratio of its Z to that of the previous multiple.
    Ratio,
}

impl<F: Field> Jacobian<F> {
    /// Writes P, 3P, 5P and so on, and returns the last Z.
    ///
    /// If an addition was exceptional, that Z is zero and the output is invalid. This can only happen if the order
    /// of P is at most one more than the last multiple.
    fn co_z_chain(&self, p: &Point<F::El>, multiples: &mut [Point<F::El>], keep: Keep) -> F::El {
        let f = &self.field;
        let mut double = *p;
        let mut multiple = match multiples.len() {
            1 => Affine { x: p.x, y: p.y },
            _ => self.double_keeping(&mut double),
        };
        let (mut step, mut z) = (Affine { x: double.x, y: double.y }, double.z);
        multiples[0] = Point { x: multiple.x, y: multiple.y, z };
        for place in &mut multiples[1..] {
            let ratio = f.sub(&multiple.x, &step.x);
            (multiple, step) = self.chord(&step, &ratio, &f.sub(&multiple.y, &step.y));
            z = f.mul(&z, &ratio);
            *place = Point { x: multiple.x, y: multiple.y, z: if keep == Keep::Z { z } else { ratio } };
        }
        z
    }

    /// Fills `multiples` with P, 3P, 5P and so on.
    ///
    /// Cost: a doubling, and 5m + 2s + 7a for each multiple after the first.
    pub fn odd_multiples_vartime(&self, p: &Point<F::El>, multiples: &mut [Point<F::El>]) {
        if self.vanishes(&self.co_z_chain(p, multiples, Keep::Z)) {
            // Only the identity and points on toy curves reach this fallback.
            let (mut multiple, mut double) = (*p, *p);
            self.add_point(&mut double, p);
            for place in multiples {
                *place = multiple;
                self.add_point(&mut multiple, &double);
            }
        }
    }

    /// Divides `multiples` into equal parts, and fills each with P, 3P, 5P and so on for one of up to [`MAX_BASES`]
    /// points. Every multiple except the identity has Z = 1.
    ///
    /// Cost: one shared inversion, plus 3m for each point after the first. Each point takes a doubling and 3m + 1s,
    /// and each of its multiples after the first takes 9m + 3s + 7a.
    pub fn affine_odd_multiples_vartime(&self, bases: &[Point<F::El>], multiples: &mut [Point<F::El>]) {
        let (f, count) = (&self.field, multiples.len() / bases.len());
        let [last_zs, inverses] = &mut [[F::El::ZEROED; MAX_BASES]; 2];
        let (last_zs, inverses) = (&mut last_zs[..bases.len()], &mut inverses[..bases.len()]);
        for ((p, part), last_z) in bases.iter().zip(multiples.chunks_exact_mut(count)).zip(&mut *last_zs) {
            *last_z = self.co_z_chain(p, part, Keep::Ratio);
        }
        if last_zs.iter().any(|z| self.vanishes(z)) {
            for (p, part) in bases.iter().zip(multiples.chunks_exact_mut(count)) {
                self.odd_multiples_vartime(p, part);
            }
            return normalize_vartime(self, multiples);
        }

        invert_all(f, last_zs, inverses);
        for (part, inverse) in multiples.chunks_exact_mut(count).zip(inverses) {
            for (i, multiple) in part.iter_mut().enumerate().rev() {
                let affine = self.scale(multiple, inverse);
                if i > 0 {
                    *inverse = f.mul(inverse, &multiple.z);
                }
                *multiple = self.lift(&affine);
            }
        }
    }
}
