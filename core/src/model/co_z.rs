//! Tables of odd multiples on a Weierstrass curve: Longa and Miri, "New composite operations and
//! precomputation scheme for elliptic curve cryptosystems over prime fields".
//!
//! A doubling gives P over the Z of 2P for free, and adding two points with one Z gives the first over
//! the Z of the sum. So every step from (2j - 1) P to (2j + 1) P is such an addition, at 5m + 2s. Each Z
//! divides the next, so one inversion, walked back through the known ratios, makes all points affine.

use super::jacobian::{Cached, Jacobian, Point};
use super::{Affine, Caches, Model};
use crate::ct::Words;
use crate::field::{Field, invert_all};

/// The most points whose tables can share an inversion.
pub const MAX_BASES: usize = 8;

impl<F: Field> Jacobian<F> {
    /// Hands P, 3P, ..., (2 count - 1) P to `each`, with the square and the cube of its Z over the one
    /// before (of no meaning for P).
    ///
    /// Returns the last Z. It is zero if an addition met an exception, which needs P of order below
    /// 2 count + 1; what was handed out is then void.
    #[inline(always)]
    fn co_z_chain(
        &self,
        p: &Point<F::El>,
        count: usize,
        mut each: impl FnMut(usize, &Point<F::El>, Affine<F::El>),
    ) -> F::El {
        let f = &self.field;
        let mut double = *p;
        let mut multiple =
            if count > 1 { self.double_keeping(&mut double) } else { Affine { x: p.x, y: p.y } };
        let (mut step, mut z) = (Affine { x: double.x, y: double.y }, double.z);
        each(0, &Point { x: multiple.x, y: multiple.y, z }, Affine::ZEROED);
        for i in 1..count {
            let h = f.sub(&multiple.x, &step.x);
            let chord = self.chord(&step, &h, &f.sub(&multiple.y, &step.y));
            (multiple, step, z) = (chord.sum, chord.first, f.mul(&z, &h));
            each(i, &Point { x: multiple.x, y: multiple.y, z }, chord.ratio);
        }
        z
    }

    /// The slow way, by general additions, for the identity and the points of a toy curve.
    #[cold]
    fn odd_multiples_of_low_order(
        &self,
        p: &Point<F::El>,
        count: usize,
        mut each: impl FnMut(usize, &Point<F::El>),
    ) {
        let (mut multiple, mut double) = (*p, *p);
        self.add_point(&mut double, p);
        for i in 0..count {
            each(i, &multiple);
            self.add_point(&mut multiple, &double);
        }
    }

    /// Fills `table` with P, 3P, 5P and so on, with no inversion.
    ///
    /// Cost: a doubling, 5m + 2s for each entry after the first, and 1m + 1s for each to cache it.
    pub fn cached_odd_multiples_vartime(&self, p: &Point<F::El>, table: &mut [Cached<F::El>]) {
        let count = table.len();
        if self.vanishes(&self.co_z_chain(p, count, |i, multiple, _| table[i] = self.cache(multiple))) {
            self.odd_multiples_of_low_order(p, count, |i, multiple| table[i] = self.cache(multiple));
        }
    }

    /// Cuts `tables` into equal parts and fills each with the affine P, 3P, 5P and so on of one of at most
    /// [`MAX_BASES`] points. `scratch` is at least as long as `tables`.
    ///
    /// Cost: one inversion in all. For each point a doubling and 3m + 1s, then 9m + 2s an entry after the
    /// first; for each point after the first, 3m more.
    pub fn affine_odd_multiples_vartime(
        &self,
        bases: &[Point<F::El>],
        tables: &mut [Affine<F::El>],
        scratch: &mut [Affine<F::El>],
    ) {
        let (f, count) = (&self.field, tables.len() / bases.len());
        let (mut last_zs, mut inverses) = ([F::El::ZEROED; MAX_BASES], [F::El::ZEROED; MAX_BASES]);
        let (last_zs, inverses) = (&mut last_zs[..bases.len()], &mut inverses[..bases.len()]);
        for (j, p) in bases.iter().enumerate() {
            last_zs[j] = self.co_z_chain(p, count, |i, multiple, ratio| {
                tables[j * count + i] = Affine { x: multiple.x, y: multiple.y };
                scratch[j * count + i] = ratio;
            });
        }
        if last_zs.iter().any(|z| self.vanishes(z)) {
            for (p, table) in bases.iter().zip(tables.chunks_exact_mut(count)) {
                self.odd_multiples_of_low_order(p, count, |i, multiple| table[i] = self.to_affine(multiple));
            }
            return;
        }

        invert_all(f, last_zs, inverses);
        let times =
            |a: &Affine<F::El>, b: &Affine<F::El>| Affine { x: f.mul(&a.x, &b.x), y: f.mul(&a.y, &b.y) };
        for ((table, ratios), inverse) in
            tables.chunks_exact_mut(count).zip(scratch.chunks(count)).zip(inverses)
        {
            let square = f.sqr(inverse);
            // 1 / Z^2 and 1 / Z^3 of the entry at hand.
            let mut scale = Affine { x: square, y: f.mul(&square, inverse) };
            for i in (0..count).rev() {
                table[i] = times(&table[i], &scale);
                if i > 0 {
                    scale = times(&scale, &ratios[i]);
                }
            }
        }
    }
}
