//! The exports behind the `Point` class of every curve.
//!
//! Between calls the host holds a point as x then y, 32 little-endian bytes each. It gets those bytes only from
//! here and lets no caller touch them, so only `decode` and `check` validate.

use fourfold::ct::Mask;
use fourfold::curves::each::{self, Batch, Results, Term};
use fourfold::curves::{Curve, MultiScalar, OnCurve, Point};
use fourfold::limbs::{self, U256};
use fourfold::model::{Affine, Group, Model};
use fourfold::protocol::Scheme;
use fourfold::scalar::{Residue, SecretScalar};
use fourfold::workspace::{Workspace, as_slice_of};

use crate::io::{self, Slot};
use crate::workspace::with_workspace;

/// The stack that a batch of terms takes, beyond that of one multiplication.
pub const BATCH_STACK: usize = 96 * 1024;

/// The encoding of a curve's points as bytes.
pub trait Encoding: Scheme {
    /// Decodes a point and checks that it is on the curve, but not that it is in the subgroup.
    fn decode_vartime(&self, bytes: &[u8]) -> Option<OnCurve>;

    /// Passes the encoding of a point, which is not the Weierstrass identity, to [`io::output`].
    fn output(&self, point: &Affine<U256>, compressed: bool) -> usize;
}

fn words_in(slot: Slot) -> Affine<U256> {
    let bytes: [u8; 64] = slot.array();
    Affine { x: limbs::from_le_bytes(&bytes), y: limbs::from_le_bytes(&bytes[32..]) }
}

fn output_words(point: &Affine<U256>) -> usize {
    io::output(&[&limbs::to_le_bytes(&point.x), &limbs::to_le_bytes(&point.y)])
}

/// (0, 0) lies on none of the curves, and stands for the Weierstrass identity.
fn is_at_infinity(point: &Affine<U256>) -> Mask {
    Mask::all_zero([point.x, point.y].as_flattened())
}

/// A point may itself be a secret, so the identity is told apart without a branch.
#[inline(never)]
fn point_in<C: Curve>(curve: &C, slot: Slot) -> Point<C> {
    let words = words_in(slot);
    is_at_infinity(&words).select(&curve.model().identity(), &curve.load_trusted(&words))
}

#[inline(never)]
fn output_point<C: Curve>(curve: &C, point: &Point<C>) -> usize {
    output_words(&curve.store(point))
}

fn scalar<C: Curve, S: Residue>(curve: &C) -> S {
    curve.order().reduce(&limbs::from_le_bytes(&Slot::Secret.array::<32>()))
}

fn output_if_in_subgroup<C: Curve>(curve: &C, point: Option<OnCurve>) -> usize {
    point.filter(|p| curve.in_subgroup_vartime(p).is_some()).map_or(0, |p| output_words(p.words()))
}

pub fn base<S: Scheme>(scheme: &S) -> usize {
    output_words(&scheme.curve().parameters().generator)
}

pub fn zero<S: Scheme>(scheme: &S) -> usize {
    let curve = scheme.curve();
    output_point(curve, &curve.model().identity())
}

pub fn order<S: Scheme>(scheme: &S) -> usize {
    io::output(&[&limbs::to_le_bytes(scheme.curve().order().n())])
}

pub fn decode(scheme: &impl Encoding) -> usize {
    output_if_in_subgroup(scheme.curve(), scheme.decode_vartime(&Slot::Point.bytes()))
}

pub fn check<S: Scheme>(scheme: &S) -> usize {
    let curve = scheme.curve();
    output_if_in_subgroup(curve, curve.validate_vartime(&words_in(Slot::Point)))
}

pub fn encode(scheme: &impl Encoding, compressed: bool) -> usize {
    let point = words_in(Slot::Point);
    // The caller learns from the error whether the point is the identity.
    if is_at_infinity(&point).declassify() { 0 } else { scheme.output(&point, compressed) }
}

pub fn add<S: Scheme>(scheme: &S) -> usize {
    let curve = scheme.curve();
    let mut sum = point_in(curve, Slot::Point);
    curve.model().add_point(&mut sum, &point_in(curve, Slot::Extra));
    output_point(curve, &sum)
}

pub fn sum<S: Scheme>(scheme: &S, count: usize) -> usize {
    let curve = scheme.curve();
    let mut sum = curve.model().identity();
    for index in 0..count {
        io::load_item(index);
        curve.model().add_point(&mut sum, &point_in(curve, Slot::Point));
    }
    output_point(curve, &sum)
}

pub fn negate<S: Scheme>(scheme: &S) -> usize {
    let curve = scheme.curve();
    let mut point = point_in(curve, Slot::Point);
    curve.model().negate_if(&mut point, Mask::TRUE);
    output_point(curve, &point)
}

pub fn multiply<S: Scheme>(scheme: &S) -> usize {
    let curve = scheme.curve();
    let (point, k): (_, SecretScalar) = (point_in(curve, Slot::Point), scalar(curve));
    let vanishes = Mask::all_zero(k.secret_words()) | curve.parameters().is_identity(&words_in(Slot::Point));
    output_words(&curve.store_checked_or_identity(&curve.multiply(&point, &k), vanishes))
}

pub fn multiply_base<S: Scheme>(scheme: &S) -> usize {
    let curve = scheme.curve();
    let k: SecretScalar = scalar(curve);
    output_words(&curve.store_checked_or_identity(&curve.multiply_base(&k), Mask::all_zero(k.secret_words())))
}

/// Multiplies a batch on a curve that has no method of its own for that.
pub fn multiply_separately<C: Curve>(curve: &C, _: &mut Workspace, batch: Batch, results: Results) {
    each::multiply_separately(curve, batch, results);
}

/// Outputs the product of each item's point and scalar. With `on_base` the items have only scalars.
#[inline(never)]
pub fn multiply_each<C: Curve>(
    curve: &C,
    count: usize,
    on_base: bool,
    multiply: impl Fn(&C, &mut Workspace, Batch, Results),
) -> usize {
    with_workspace(|workspace| {
        let multiply = &mut |batch: Batch, results: Results| multiply(curve, workspace, batch, results);
        each::multiply_each(curve, (count, &load_term), on_base, multiply, &mut settle);
    });
    1
}

fn load_term(index: usize, term: &mut Term) {
    io::load_item(index);
    *term = Term { point: words_in(Slot::Point), k: limbs::from_le_bytes(&Slot::Secret.array::<32>()) };
}

fn settle(index: usize, product: &Affine<U256>) {
    io::settle_item(index, output_words(product));
}

pub fn multiply_vartime<S: Scheme>(scheme: &S) -> usize {
    let curve = scheme.curve();
    output_point(curve, &curve.multiply_vartime(&point_in(curve, Slot::Point), &scalar(curve)))
}

pub fn multi_scalar_vartime<S: Scheme>(scheme: &S, count: usize) -> usize {
    let curve = scheme.curve();
    with_workspace(|workspace| {
        let mut sum = MultiScalar::new(curve, as_slice_of(workspace));
        for index in 0..count {
            io::load_item(index);
            sum.push_vartime(&point_in(curve, Slot::Point), &scalar(curve));
        }
        output_point(curve, &sum.finish_vartime())
    })
}

/// Defines the exports that `ts/operations/point.ts` declares. See [`export`](crate::export).
///
/// A third argument names the curve's own method for a batch of `multiply_each`.
#[macro_export]
macro_rules! export_points {
    ($select:ident, $stack:expr) => {
        $crate::export_points!($select, $stack, $crate::point::multiply_separately);
    };
    ($select:ident, $stack:expr, $multiply_batch:expr) => {
        $crate::export! {
            on $select, scheme;
            fn point_base() wiping 0 => $crate::point::base(scheme);
            fn point_zero() wiping 0 => $crate::point::zero(scheme);
            fn point_order() wiping 0 => $crate::point::order(scheme);
            fn point_decode() wiping $stack => $crate::point::decode(scheme);
            fn point_check() wiping $stack => $crate::point::check(scheme);
            fn point_encode(compressed: bool) wiping $stack / 2
                => $crate::point::encode(scheme, compressed);
            fn point_add() wiping $stack / 2 => $crate::point::add(scheme);
            fn point_sum(count: usize) wiping $stack / 2 => $crate::point::sum(scheme, count);
            fn point_negate() wiping $stack / 2 => $crate::point::negate(scheme);
            fn point_multiply() wiping $stack => $crate::point::multiply(scheme);
            fn point_multiply_base() wiping $stack / 2 => $crate::point::multiply_base(scheme);
            fn point_multiply_each(count: usize) wiping $stack + $crate::point::BATCH_STACK
                => $crate::point::multiply_each(fourfold::protocol::Scheme::curve(scheme), count, false, $multiply_batch);
            fn point_multiply_base_each(count: usize) wiping $stack + $crate::point::BATCH_STACK
                => $crate::point::multiply_each(fourfold::protocol::Scheme::curve(scheme), count, true, $multiply_batch);
            fn point_multiply_vartime() wiping 0 => $crate::point::multiply_vartime(scheme);
            fn point_multi_scalar_vartime(count: usize) wiping 0
                => $crate::point::multi_scalar_vartime(scheme, count);
        }
    };
}
