//! Many independent scalar multiplications in constant time, which share their inversions.

use super::check::check_product;
use super::multiples::{NORMALISED_AT_ONCE, normalise};
use super::{Curve, Parameters, Point};
use crate::ct::{Mask, Words};
use crate::field::Encoded;
use crate::limbs::U256;
use crate::model::{Affine, Model};
use crate::scalar::SecretScalar;

/// The largest number of terms that are multiplied together.
pub const MAX_TERMS: usize = 512;

/// A point of the subgroup and its scalar. Both may be secret.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Term {
    /// The point's coordinates, as [`Curve::store`] gives them.
    pub point: Affine<U256>,
    /// The scalar, which is taken modulo n.
    pub k: U256,
}

// SAFETY: both fields consist of words, so there is no padding.
unsafe impl Words for Term {}

/// Up to [`MAX_TERMS`] terms, with scalars from 1 to n - 1 and no point that is the identity.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub(crate) list: &'a [Term],
    /// Whether every point is the generator, so that its comb can be used.
    pub(crate) on_base: bool,
}

/// A callback that writes the term at an index.
pub type Reader<'a> = &'a dyn Fn(usize, &mut Term);

/// A callback that receives the index of each result and its coordinates, in the form that [`Curve::store`] gives.
pub type Results<'a> = &'a mut dyn FnMut(usize, &Affine<U256>);

/// Multiplies `count` points by their scalars. Any scalar may be zero, and any point the identity.
///
/// `read` writes the term at an index. With `on_base`, its point is ignored and taken to be the generator. `multiply`
/// computes the products of one batch: it is [`multiply_separately`], unless the curve has a faster method.
///
/// Secrets stay on the stack, which the caller should wipe.
///
/// # Panics
/// Panics if a result fails the fault check of [`Curve::store_checked`].
#[inline(always)]
pub fn multiply_each<C: Curve>(
    curve: &C,
    (count, read): (usize, Reader),
    on_base: bool,
    multiply: &mut dyn FnMut(Batch, Results),
    results: Results,
) {
    let check =
        |words: &_, vanishes| check_product(curve.model().field(), curve.parameters(), words, vanishes);
    in_batches(curve.parameters(), (count, read), on_base, multiply, &check, results);
}

/// The part of [`multiply_each`] that all curves share. A product that would be the identity has no affine form and
/// would corrupt a shared inversion, so another product is computed in its place and then discarded.
#[inline(never)]
fn in_batches(
    parameters: &Parameters,
    (count, read): (usize, Reader),
    on_base: bool,
    multiply: &mut dyn FnMut(Batch, Results),
    check: &dyn Fn(&Affine<U256>, Mask),
    results: Results,
) {
    let (mut list, mut vanishes, mut start) = (<[Term; MAX_TERMS]>::ZEROED, <[Mask; MAX_TERMS]>::ZEROED, 0);
    while start < count {
        // The batches have equal sizes, so that the last one is not too short to pay for its inversions.
        let size = (count - start).div_ceil((count - start).div_ceil(MAX_TERMS));
        for (i, (term, vanishes)) in list.iter_mut().zip(&mut vanishes).take(size).enumerate() {
            read(start + i, term);
            let is_identity = if on_base { Mask::FALSE } else { parameters.is_identity(&term.point) };
            replace_if(is_identity, &mut term.point, &parameters.generator);
            term.k = *parameters.order.reduce::<SecretScalar>(&term.k).secret_words();
            let is_zero = Mask::all_zero(&term.k);
            term.k[0] |= is_zero.word() & 1;
            *vanishes = is_identity | is_zero;
        }
        multiply(Batch { list: &list[..size], on_base }, &mut |i, product| {
            let identity = Affine { x: U256::ZEROED, y: [parameters.equation.is_edwards().into(), 0, 0, 0] };
            let mut words = *product;
            replace_if(vanishes[i], &mut words, &identity);
            check(&words, vanishes[i]);
            results(start + i, &words);
        });
        start += size;
    }
}

#[inline(never)]
fn replace_if(mask: Mask, point: &mut Affine<U256>, other: &Affine<U256>) {
    mask.assign(point, other);
}

/// Computes each product by the curve's usual method, and shares only the final inversions.
pub fn multiply_separately<C: Curve>(curve: &C, Batch { list, on_base }: Batch, results: Results) {
    let product = |i: usize| {
        let (Term { point, k }, order) = (&list[i], curve.order());
        match on_base {
            true => curve.multiply_base(&order.reduce(k)),
            false => curve.multiply(&curve.load_trusted(point), &order.reduce(k)),
        }
    };
    store_each(curve, list.len(), &product, results);
}

/// Converts `count` points to canonical affine coordinates. No point may be the identity of a Weierstrass curve.
#[inline(never)]
pub(crate) fn store_each<C: Curve>(
    curve: &C,
    count: usize,
    point: &dyn Fn(usize) -> Point<C>,
    results: Results,
) {
    let (f, mut points) = (curve.model().field(), <[Point<C>; NORMALISED_AT_ONCE]>::ZEROED);
    for start in (0..count).step_by(NORMALISED_AT_ONCE) {
        let points = &mut points[..NORMALISED_AT_ONCE.min(count - start)];
        points.iter_mut().enumerate().for_each(|(i, p)| *p = point(start + i));
        normalise(curve.model(), points, &mut |i, p| {
            results(start + i, &Affine { x: f.store(&p.x), y: f.store(&p.y) });
        });
    }
}
