//! The tables of multiples behind the methods of [`Curve`], and the multiplications that use them.
//!
//! The *images* of a point P are P, phi(P), psi(P) and psi(phi(P)), as far as the curve's dimension goes.

use core::hint::black_box;

use super::tables::PUBLIC_COMB;
use super::{Cached, Curve, Entry, Point, Terms};
use crate::ct::{self, Words};
use crate::endo::Endo;
use crate::model::{Adds, Affine, Caches, Coordinate, Model, Packs, ParallelSums};
use crate::mul::comb;
use crate::mul::interleave::{Expansion, expand_vartime, interleave_vartime};
use crate::mul::table::odd_multiples;
use crate::recode::comb::{Comb, make_odd};
use crate::recode::wnaf::{self, wnaf_vartime};
use crate::scalar::{Scalar, SecretScalar};
use crate::workspace::{recast, recast_mut};

/// The largest number of table entries, over all images, that a multiplication keeps on the stack.
pub(crate) const STACK_TABLE: usize = 32;

/// The number of points that share one inversion while a precomputed table is built.
pub(crate) const NORMALISED_AT_ONCE: usize = 32;

/// A buffer for the wNAFs of all sub-scalars. It fits one of 257 digits, or four of 65.
pub(crate) type WnafDigits = [i16; 264];

/// Returns the number of table entries for a comb of this shape. Each entry holds one point for each SIMD lane.
pub(crate) const fn comb_length<C: Curve + ?Sized>(comb: &Comb) -> usize {
    comb.size() / C::Model::LANES
}

fn generator<C: Curve + ?Sized>(curve: &C) -> Point<C> {
    curve.load_trusted(&curve.parameters().generator)
}

/// Returns the wNAF tables of G's images, one after another, and builds them on first use.
#[inline(always)]
pub(crate) fn base_multiples<C: Curve + ?Sized>(curve: &C) -> &[Entry<C>] {
    curve.tables().base.get(|table| build_base_table(curve, table))
}

/// An entry of the comb for secret scalars, in its packed form.
type PackedTerms<C> = <<<C as Curve>::Model as ParallelSums>::Sums as Packs<Terms<C>>>::Packed;

/// Returns the comb table for secret multiples of G, and builds it on first use.
#[inline(always)]
pub(crate) fn base_comb<C: Curve + ?Sized>(curve: &C) -> &[PackedTerms<C>] {
    let g = curve.model().sums();
    let storage = curve.tables().comb.get(|storage| {
        let table = recast_mut(storage);
        build_comb(curve, &C::COMB, generator(curve), &mut |index, terms| table[index] = g.pack(terms));
    });
    &recast(storage)[..comb_length::<C>(&C::COMB)]
}

/// The default implementation of [`Curve::multiply_base`].
#[inline(always)]
pub(crate) fn multiply_base<C: Curve + ?Sized>(curve: &C, k: &SecretScalar) -> Point<C> {
    let (g, table) = (curve.model().sums(), base_comb(curve));
    let (mut odd, negative) = make_odd(curve.order().n(), k.secret_words());
    let row = (table, &odd[..], negative);
    let look_up = |entries: &_, index, negative| g.look_up_packed(entries, index, negative);
    let sums = comb::multiply(g, &C::COMB, C::Model::LANES, &[row], look_up);
    ct::wipe(&mut odd);
    curve.model().total(&sums)
}

/// Returns [s]G by the public comb. If `other` gives the public comb of a point P and a scalar k, it adds [k]P.
#[inline(never)]
pub(crate) fn multiply_combs_vartime<C: Curve + ?Sized>(
    curve: &C,
    s: &Scalar,
    other: Option<(&[Terms<C>], &Scalar)>,
) -> Point<C> {
    let (g, lanes) = (curve.model().sums(), C::Model::LANES);
    let base = curve.tables().public_comb.get(|table| build_public_comb(curve, generator(curve), table));
    let base = &base[..comb_length::<C>(&PUBLIC_COMB)];
    let (table, k) = other.unwrap_or((&[], s));
    let [s, k] = [s, k].map(|scalar| make_odd(curve.order().n(), scalar.words()));
    // `black_box` stops the compiler from unrolling the loop over the rows, which would double its code.
    let rows = [(base, &s.0[..], s.1), (table, &k.0[..], k.1)];
    curve.model().total(&comb::multiply(
        g,
        &PUBLIC_COMB,
        lanes,
        black_box(&rows[..]),
        |entries, index, negative| {
            let mut entry = ct::pick_vartime(entries, index, lanes);
            g.negate_addend_if(&mut entry, negative);
            entry
        },
    ))
}

/// Fills `tables` with `size` odd multiples of each image of `p`, one image after another.
pub(crate) fn tabulate<C: Curve + ?Sized>(curve: &C, p: &Point<C>, size: usize, tables: &mut [Cached<C>]) {
    let (g, endo) = (curve.model(), curve.endo());
    let costly = C::Endo::costly_images(C::Endo::DIMENSION);
    let (mut bases, mut family) = ([*p; 4], [Point::<C>::ZEROED; 4]);
    endo.extend(g, 0, &mut bases[..costly]);
    let family = &mut family[..C::Endo::DIMENSION / costly];
    for (j, base) in bases[..costly].iter().enumerate() {
        odd_multiples::<_, Cached<C>>(g, base, size, |i, multiple| {
            family[0] = *multiple;
            endo.extend(g, costly.ilog2() as usize, family);
            for (member, image) in family.iter().enumerate() {
                tables[(j + member * costly) * size + i] = g.cache(image);
            }
        });
    }
}

/// Decomposes `k`, and returns the wNAF of each sub-scalar with its part of `tables`.
#[inline(always)]
pub(crate) fn rows_vartime<'a, C: Curve + ?Sized, A>(
    curve: &C,
    k: &Scalar,
    width: usize,
    digits: &'a mut WnafDigits,
    tables: &'a [A],
) -> [Expansion<'a, A>; 4] {
    let scalars = &curve.decompose(k.words())[..C::Endo::DIMENSION];
    // The scalar is public.
    expand_vartime(scalars, digits, tables, wnaf::table_size(width), |k, zeros| {
        wnaf_vartime(&k.magnitude, k.negative.declassify(), width, zeros)
    })
}

/// Returns the wNAFs and tables for [s]G, or empty ones if `s` is `None`.
#[inline(always)]
pub(crate) fn base_rows_vartime<'a, C: Curve + ?Sized>(
    curve: &'a C,
    s: Option<&Scalar>,
    digits: &'a mut WnafDigits,
) -> [Expansion<'a, Entry<C>>; 4] {
    match s {
        Some(s) => rows_vartime(curve, s, C::BASE_WIDTH, digits, base_multiples(curve)),
        None => [Expansion { digits: &[], table: &[] }; 4],
    }
}

/// The default implementation of [`Curve::combine_vartime`], which uses the formulas of the curve's model.
#[inline(never)]
pub(crate) fn interleave_with<C: Curve + ?Sized>(
    curve: &C,
    s: Option<&Scalar>,
    k: &Scalar,
    p: &Point<C>,
) -> Point<C> {
    let (mut digits, mut base_digits, mut tables) = ([0; _], [0; _], [Cached::<C>::ZEROED; STACK_TABLE]);
    let fixed = base_rows_vartime(curve, s, &mut base_digits);
    tabulate(curve, p, wnaf::table_size(C::WIDTH), &mut tables);
    let fresh = rows_vartime(curve, k, C::WIDTH, &mut digits, &tables);
    interleave_vartime(curve.model(), &fixed[..C::Endo::DIMENSION], &fresh[..C::Endo::DIMENSION])
}

pub(crate) fn build_public_comb<C: Curve + ?Sized>(curve: &C, base: Point<C>, table: &mut [Terms<C>]) {
    build_comb(curve, &PUBLIC_COMB, base, &mut |index, terms| table[index] = *terms);
}

/// Computes the comb table of `base`, and calls `each` with the index and the value of every entry.
#[inline(never)]
fn build_comb<C: Curve + ?Sized>(
    curve: &C,
    comb: &Comb,
    mut base: Point<C>,
    each: &mut dyn FnMut(usize, &Terms<C>),
) {
    let (g, lanes) = (curve.model(), C::Model::LANES);
    let at_once = comb.block_size().min(NORMALISED_AT_ONCE / lanes);
    assert!(comb.bits() >= curve.order().bits() && comb.blocks.is_multiple_of(lanes));
    let (mut points, mut indices) = ([Point::<C>::ZEROED; NORMALISED_AT_ONCE], [0; NORMALISED_AT_ONCE]);
    let mut affine = [Affine::ZEROED; 2];
    for start in (0..comb.blocks / lanes).map(|i| i * comb.block_size()) {
        let mut blocks: [_; 2] = core::array::from_fn(|lane| {
            (lane < lanes).then(|| comb::Block::<_, Cached<C>>::new(g, comb, &mut base))
        });
        for _ in 0..comb.block_size() / at_once {
            for i in 0..at_once * lanes {
                if let Some(block) = &mut blocks[i % lanes] {
                    (indices[i], points[i]) = block.next(g);
                }
            }
            normalise(g, &points[..at_once * lanes], &mut |i, p| {
                affine[i % lanes] = p;
                if i % lanes == lanes - 1 {
                    each(start + indices[i], &g.terms(&affine));
                }
            });
        }
    }
}

#[inline(never)]
pub(crate) fn normalise<M: Model>(
    g: &M,
    points: &[M::Point],
    each: &mut dyn FnMut(usize, Affine<Coordinate<M>>),
) {
    g.to_affine_all::<NORMALISED_AT_ONCE>(points, each);
}

fn build_base_table<C: Curve + ?Sized>(curve: &C, table: &mut [Entry<C>]) {
    let (g, size) = (curve.model(), wnaf::table_size(C::BASE_WIDTH));
    let images = curve.endo().images(g, &generator(curve));
    let mut points = [Point::<C>::ZEROED; NORMALISED_AT_ONCE];
    for (image, entries) in images.iter().zip(table.chunks_exact_mut(size)).take(C::Endo::DIMENSION) {
        odd_multiples::<_, Cached<C>>(g, image, size, |i, multiple| {
            let held = i % NORMALISED_AT_ONCE;
            points[held] = *multiple;
            if held + 1 == NORMALISED_AT_ONCE || i + 1 == size {
                let entries = &mut entries[i - held..];
                normalise(g, &points[..=held], &mut |j, p| entries[j] = g.entry(&p));
            }
        });
    }
}
