//! Batch affine arithmetic on secp256k1: many independent sums that take each doubling or addition in lockstep, and
//! share its inversion by Montgomery's trick. The sums are stored in *slots*, each with one sum in each SIMD lane.
//!
//! Nothing here branches on a point. If an addition meets two equal or opposite points, the shared inversion
//! divides by zero and every sum is wrong from then on. [`BatchAffine::is_invalid`] reports that.

use crate::ct::{Mask, Words};
use crate::field::f64x2::Doubles;
use crate::field::{Arithmetic, Lanes, Load, leave_one_out_by};
use crate::limbs::{self, U256};
use crate::model::Affine;
use crate::secp256k1::field::P;
use crate::secp256k1::field::f43::{Element, F43};

/// The largest number of slots. With this many, the inversion takes a twentieth of each step's time.
pub(crate) const SLOTS: usize = 256;

/// The coordinates of all sums, and scratch space for one step.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct State<V> {
    /// The x coordinates, with magnitude at most 2.
    pub(crate) xs: [Element<V>; SLOTS],
    /// The y coordinates, with magnitude 1.
    pub(crate) ys: [Element<V>; SLOTS],
    /// Set for each sum that has no term yet. Its coordinates then hold an arbitrary point on the curve.
    is_empty: [Mask; SLOTS],
    is_idle: [Mask; SLOTS],
    /// The numerators (`dys`) and denominators (`dxs`) of the slopes in the current addition.
    dys: [Element<V>; SLOTS],
    dxs: [Element<V>; SLOTS],
    inverses: [Element<V>; SLOTS],
}

// SAFETY: the fields are arrays of `Words` whose sizes are multiples of sixteen bytes, so there is no padding.
unsafe impl<V: Words> Words for State<V> {}

/// A batch of sums on the curve y^2 = x^3 + B, which occupies the first `count` slots of `state`.
pub struct BatchAffine<'a, V, const B: i32> {
    pub field: &'a F43<V>,
    pub state: &'a mut State<V>,
    pub count: usize,
    /// Set once any step has divided by zero, which invalidates all sums.
    pub is_invalid: Mask,
}

/// A callback that writes the two points for a slot, and returns a mask of the lanes that have none.
type Terms<'a, V> = &'a mut dyn FnMut(usize, &mut Affine<Element<V>>) -> Mask;

/// Returns k / 4 modulo p for k from 1 to 7. It uses that p is 3 modulo 4, so that 1 / 4 = (p + 1) / 4.
const fn quarters(k: u64) -> U256 {
    let (quarter, mut sum) = (limbs::shift_right(&limbs::add(&P, &[1, 0, 0, 0]).0, 2), [k / 4, 0, 0, 0]);
    unroll!(i < 3 => if (i as u64) < k % 4 { sum = limbs::add(&sum, &quarter).0 });
    sum
}

impl<V: Doubles, const B: i32> BatchAffine<'_, V, B> {
    /// Sets every sum to its first point. For each slot, `term` writes the two points, and returns a mask that is set in
    /// the lanes whose sum stays empty.
    #[inline(never)]
    pub fn start(&mut self, term: Terms<V>) {
        let (State { xs, ys, is_empty, .. }, mut q) = (&mut *self.state, Affine::ZEROED);
        for slot in 0..self.count.min(SLOTS) {
            is_empty[slot] = term(slot, &mut q);
            (xs[slot], ys[slot]) = (q.x, q.y);
        }
    }

    /// Doubles every sum. With u = 3 / 2y, the result is (x (1/4 - B u^2), y / 8 + u (3B / 2 - B^2 u^2)). This uses
    /// the curve equation to avoid squaring x. Cost for each slot: 5m + 1s.
    #[inline(never)]
    pub fn double(&mut self) {
        let (f, State { xs, ys, inverses, .. }) = (self.field, &mut *self.state);
        self.is_invalid =
            self.is_invalid | divide_all(f, &const { quarters(6) }, &ys[..self.count], inverses);
        let quarter = f.load(&const { quarters(1) });
        let three_halves_b = f.carry(&f.scale(&quarter, [6 * B; 2]));
        for ((x, y), u) in xs.iter_mut().zip(ys).zip(&*inverses).take(self.count) {
            let u = f.carry(u);
            let uu = f.carry(&f.sqr_loose(&u));
            let new_x = f.mul_loose(x, &f.add_scaled(&quarter, &uu, [-B; 2]));
            let rest_of_y = f.mul_loose(&u, &f.add_scaled(&three_halves_b, &uu, [-B * B; 2]));
            (*x, *y) = (f.carry(&new_x), f.carry(&f.add(&rest_of_y, &f.eighth(y))));
        }
    }

    /// Adds a point to every sum. For each slot, `term` writes the two points to add, and returns a mask that is
    /// set in the lanes where nothing should be added. Cost for each slot: 5m + 1s.
    #[inline(never)]
    pub fn add(&mut self, term: Terms<V>) {
        let (f, State { xs, ys, is_empty, is_idle, dys, dxs, inverses }) = (self.field, &mut *self.state);
        let (count, mut q) = (self.count.min(SLOTS), Affine::ZEROED);
        for slot in 0..count {
            let (is_absent, was_empty) = (term(slot, &mut q), is_empty[slot]);
            was_empty.assign(&mut xs[slot], &q.x);
            was_empty.assign(&mut ys[slot], &q.y);
            (is_empty[slot], is_idle[slot]) = (was_empty & is_absent, was_empty | is_absent);
            dys[slot] = f.sub(&q.y, &ys[slot]);
            dxs[slot] = is_idle[slot].select(&f.one(), &f.sub(&q.x, &xs[slot]));
        }
        self.is_invalid = self.is_invalid | divide_all(f, &[1, 0, 0, 0], &dxs[..count], inverses);
        for slot in 0..count {
            let (x, y) = (&mut xs[slot], &mut ys[slot]);
            let slope = f.mul(&dys[slot], &f.carry(&inverses[slot]));
            let new_x = f.carry(&f.sub(&f.sqr_loose(&slope), &f.add(&f.twice(x), &dxs[slot])));
            let new_y = f.carry(&f.sub(&f.mul_loose(&slope, &f.sub(x, &new_x)), y));
            (!is_idle[slot]).assign(x, &new_x);
            (!is_idle[slot]).assign(y, &new_y);
        }
    }

    /// Returns the canonical coordinates of sum `index`, which is in lane `index % 2` of slot `index / 2`.
    pub fn sum(&self, index: usize) -> Affine<U256> {
        let words = |all: &[_; SLOTS]| self.field.store_lane(&all[index / 2], index % 2);
        Affine { x: words(&self.state.xs), y: words(&self.state.ys) }
    }
}

/// Sets each result to `factor` divided by the element, as a loose product. The returned mask is set if any element
/// was zero.
#[inline(never)]
fn divide_all<V: Doubles>(
    f: &F43<V>,
    factor: &U256,
    elements: &[Element<V>],
    results: &mut [Element<V>],
) -> Mask {
    let mut any_is_zero = Mask::FALSE;
    let divide = &mut |product: &Element<V>| {
        let quotient;
        (quotient, any_is_zero) = f.divide(factor, product);
        quotient
    };
    leave_one_out_by(elements, results, divide, |out, a, b, may_skip_carry| match may_skip_carry {
        true => f.mul_loose_into(out, a, b),
        false => f.mul_into(out, a, b),
    });
    any_is_zero
}
