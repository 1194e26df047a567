//! Batches of independent scalar multiplications on secp256k1, which share their inversions.

use super::{B, BASE_WIDTH, HEXAGONAL_DIGITS, Plain, Secp256k1};
use crate::ct::{self, Mask, Words};
use crate::curves::check::check_product;
use crate::curves::each::{self, Batch, MAX_TERMS, Results};
use crate::curves::generated::SECP256K1;
use crate::curves::multiples::{NORMALISED_AT_ONCE, base_multiples, normalise};
use crate::curves::{Curve, OnCurve};
use crate::field::f64x2::Doubles;
use crate::field::{Arithmetic, Encoded, Lanes};
use crate::model::projective;
use crate::model::{Affine, Model};
use crate::recode::Digit;
use crate::recode::hexagonal::{HexagonalDigit, STEP};
use crate::recode::regular::Regular;
use crate::scalar::{Scalar, SecretScalar, SubScalar};
use crate::secp256k1::endo::Beta;
use crate::secp256k1::field::Fused;
use crate::secp256k1::model::batch_affine::{BatchAffine, SLOTS};
use crate::secp256k1::model::paired::PairedProjective;
use crate::secp256k1::mul::batch_affine::{self, BatchDigits, Scratch, points_in};
use crate::workspace::{Workspace, as_slice_of};

/// The largest [`Secp256k1Curve::BATCH_SIZE`] of any model.
pub(crate) const MAX_BATCH_SIZE: usize = 2 * SLOTS;

/// The recoding of the two sub-scalars that multiply G. Unlike those of a wNAF, its digits are at the same
/// positions for every scalar, so the whole batch can add them together.
const BASE_WINDOWS: Regular = Regular::new(SECP256K1.lattice.bits, BASE_WIDTH);

/// The points of a batch: a function from an index to a point, and their number, from 1 to
/// [`Secp256k1Curve::BATCH_SIZE`].
type Points<'a> = (&'a dyn Fn(usize) -> OnCurve, usize);

/// secp256k1 on any field kernel, as its protocols need it.
///
/// It adds batch multiplications to [`Curve`]. They share their inversions, which pays off from about thirty
/// points.
pub trait Secp256k1Curve: Curve {
    /// The largest number of points in one batch.
    const BATCH_SIZE: usize;

    /// Computes [k]P for each point P in constant time, with one non-zero secret k.
    ///
    /// # Panics
    /// Panics if a result fails the fault check of [`Curve::store_checked`].
    fn multiply_each(&self, workspace: &mut Workspace, points: Points, k: &SecretScalar, results: Results);

    /// Computes the products of one batch of [`each::multiply_each`], in constant time.
    fn multiply_batch(&self, _: &mut Workspace, batch: Batch, results: Results)
    where
        Self: Sized,
    {
        each::multiply_separately(self, batch, results);
    }

    /// Computes [s]G + [k]P for each point P, where `scalars` gives the public `[s, k]` for each index.
    fn multiply_both_each_vartime(
        &self,
        workspace: &mut Workspace,
        points: Points,
        scalars: &dyn Fn(usize) -> [Scalar; 2],
        results: Results,
    );
}

/// Without SIMD lanes, batched affine additions are slower than Jacobian ones. So each product is computed
/// separately, and only the final inversion is shared.
impl<F: Encoded + Fused> Secp256k1Curve for Secp256k1<'_, Plain<F>> {
    const BATCH_SIZE: usize = NORMALISED_AT_ONCE;

    fn multiply_each(&self, _: &mut Workspace, (point, count): Points, k: &SecretScalar, results: Results) {
        let product = |i| self.multiply(&self.load_trusted(point(i).words()), k);
        self.store_each(count, &product, &mut |i, words| {
            check_product(&self.model.field, &SECP256K1, words, Mask::FALSE);
            results(i, words);
        });
    }

    fn multiply_both_each_vartime(
        &self,
        _: &mut Workspace,
        (point, count): Points,
        scalars: &dyn Fn(usize) -> [Scalar; 2],
        results: Results,
    ) {
        self.store_each(count, &|i| combine_vartime(self, point(i), scalars(i)), results);
    }
}

impl<F: Encoded + Fused> Secp256k1<'_, Plain<F>> {
    #[inline(never)]
    fn store_each(
        &self,
        count: usize,
        product: &dyn Fn(usize) -> projective::Point<F::El>,
        results: Results,
    ) {
        let (f, mut products) = (&self.model.field, [projective::Point::ZEROED; NORMALISED_AT_ONCE]);
        for (i, p) in products[..count].iter_mut().enumerate() {
            *p = product(i);
            // The identity's Z = 0 would corrupt the shared inversion, so it is replaced by a point that is stored
            // as (0, 0).
            f.is_zero(&p.z).assign(p, &projective::Point { z: f.one(), ..Words::ZEROED });
        }
        normalise(&self.model, &products[..count], &mut |i, p| {
            results(i, &Affine { x: f.store(&p.x), y: f.store(&p.y) });
        });
    }
}

fn combine_vartime<C: Curve>(curve: &C, point: OnCurve, [s, k]: [Scalar; 2]) -> crate::curves::Point<C> {
    curve.multiply_both_vartime(&s, &k, &curve.load_trusted(point.words()))
}

impl<V: Doubles> Secp256k1Curve for Secp256k1<'_, PairedProjective<V, B>> {
    const BATCH_SIZE: usize = MAX_BATCH_SIZE;

    fn multiply_each(&self, workspace: &mut Workspace, points: Points, k: &SecretScalar, results: Results) {
        let digits = [self.digits(k.secret_words())];
        let sums = self.run_batch(workspace, points, BatchDigits::Secret(&digits), &|_, _| ());
        for i in 0..points.1 {
            let mut words = sums.sum(i);
            check_product(self.model.field(), &SECP256K1, &words, Mask::FALSE);
            results(i, &words);
            ct::wipe(&mut words);
        }
        Scratch::<V>::wipe(workspace, 0);
    }

    fn multiply_batch(&self, workspace: &mut Workspace, Batch { list, on_base }: Batch, results: Results) {
        const { assert!(MAX_TERMS <= MAX_BATCH_SIZE) };
        if on_base {
            self.multiply_base_batch(workspace, list, results);
            return Scratch::<V>::wipe(workspace, 0);
        }
        let mut digits = [[HexagonalDigit::default(); HEXAGONAL_DIGITS]; MAX_TERMS];
        digits.iter_mut().zip(list).for_each(|(row, term)| *row = self.digits(&term.k));
        let points: Points = (&|i| OnCurve(list[i].point), list.len());
        let sums = self.run_batch(workspace, points, BatchDigits::Secret(&digits[..list.len()]), &|_, _| ());
        (0..list.len()).for_each(|i| results(i, &sums.sum(i)));
        Scratch::<V>::wipe(workspace, list.len());
    }

    fn multiply_both_each_vartime(
        &self,
        workspace: &mut Workspace,
        (point, count): Points,
        scalars: &dyn Fn(usize) -> [Scalar; 2],
        results: Results,
    ) {
        let mut digits = [[HexagonalDigit::default(); HEXAGONAL_DIGITS]; MAX_BATCH_SIZE];
        let mut halves = [[SubScalar::ZERO; 2]; MAX_BATCH_SIZE];
        for i in 0..count {
            let [s, k] = scalars(i);
            let [s0, s1, ..] = self.decompose(s.words());
            (halves[i], digits[i]) = ([s0, s1], self.digits(k.words()));
        }
        let digits = BatchDigits::Public(&digits[..count]);
        let sums = self.run_batch(workspace, (point, count), digits, &|sums, doublings| {
            self.add_base_terms_vartime(sums, &halves[..count], doublings)
        });
        // The scalars are public. Only a crafted signature or key causes an exceptional addition.
        let is_invalid = sums.is_invalid.declassify();
        for i in 0..count {
            let alone = || self.store(&combine_vartime(self, point(i), scalars(i)));
            results(i, &if is_invalid { alone() } else { sums.sum(i) });
        }
    }
}

impl<V: Doubles> Secp256k1<'_, PairedProjective<V, B>> {
    fn run_batch<'a>(
        &'a self,
        workspace: &'a mut Workspace,
        (point, count): Points,
        digits: BatchDigits<HEXAGONAL_DIGITS>,
        also: &dyn Fn(&mut BatchAffine<V, B>, usize),
    ) -> BatchAffine<'a, V, B> {
        let f = self.model.lanes();
        let (beta, scratch) = (Beta::new(f, &SECP256K1.endomorphism[0]), &mut as_slice_of(workspace)[0]);
        batch_affine::multiply(f, &beta, scratch, (&|i| point(i).0, count), digits, also)
    }

    /// Adds the multiples of G that are due when `doublings` doublings remain. The recoding increases an even
    /// sub-scalar by 1, so after the last window one more addition subtracts that point again.
    fn add_base_terms_vartime(
        &self,
        sums: &mut BatchAffine<V, B>,
        halves: &[[SubScalar; 2]],
        doublings: usize,
    ) {
        const { assert!(BASE_WINDOWS.step * (BASE_WINDOWS.digits - 1) <= STEP * (HEXAGONAL_DIGITS - 1)) };
        let window = doublings / BASE_WINDOWS.step;
        if !doublings.is_multiple_of(BASE_WINDOWS.step) || window >= BASE_WINDOWS.digits {
            return;
        }
        for (j, table) in base_multiples(self).chunks_exact(BASE_WINDOWS.table_size()).enumerate() {
            for is_correction in (0..=usize::from(window == 0)).map(|round| round == 1) {
                sums.add(&mut |slot, term| {
                    let pair = points_in(slot, halves.len()).map(|i| &halves[i][j]);
                    let digits = pair.map(|k| match is_correction {
                        false => BASE_WINDOWS.digit(&k.magnitude, window).negate_if(k.negative),
                        true => Digit { index: 0, negative: !k.negative },
                    });
                    let (f, [low, high]) =
                        (self.model.lanes(), digits.map(|digit| &table[digit.index as usize].xy));
                    *term = Affine { x: f.lows(low, high), y: f.highs(low, high) };
                    f.negate_if(&mut term.y, Mask::per_lane(digits.map(|d| d.negative)));
                    Mask::per_lane(pair.map(|k| Mask::from_bit(k.magnitude[0] & u64::from(is_correction))))
                });
            }
        }
    }
}
