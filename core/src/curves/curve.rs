//! The [`Curve`] trait, on which protocols are built: point validation, and a method for each kind of scalar
//! multiplication.

use super::check::check_product;
use super::multiples::{
    STACK_TABLE, WnafDigits, interleave_with, multiply_base, multiply_combs_vartime, tabulate,
};
use super::{Parameters, TablesRef};
use crate::ct::{Mask, Words};
use crate::endo::Endo;
use crate::field::{Arithmetic, Encoded, Load};
use crate::limbs::U256;
use crate::model::{Affine, Caches, Complete, Coordinate, Group, Model, ParallelSums};
use crate::mul::buckets::{self, Term};
use crate::mul::interleave::{Expansion, interleave_vartime};
use crate::mul::table::odd_multiples;
use crate::mul::{columns, regular};
use crate::recode::comb::Comb;
use crate::recode::regular::Regular;
use crate::recode::wnaf::{self, wnaf_vartime};
use crate::scalar::{Order, Scalar, SecretScalar, SubScalar};

/// A point in the subgroup of order n of the curve `C`.
pub type Point<C> = <<C as Curve>::Model as Group>::Point;
/// A projective point of the curve `C`, prepared for addition.
pub type Cached<C> = <<C as Curve>::Model as Model>::Cached;
/// An affine point of the curve `C`, prepared for addition.
pub type Entry<C> = <<C as Curve>::Model as Model>::Entry;
/// A comb table entry of the curve `C`, which holds one affine point in each SIMD lane.
pub type Terms<C> = <<C as Curve>::Model as ParallelSums>::Terms;

/// An affine point that is known to be on the curve, but may lie outside the subgroup of order n.
/// [`Curve::clear_cofactor`] and [`Curve::in_subgroup_vartime`] convert it to a [`Point`].
#[derive(Clone, Copy, Debug)]
pub struct OnCurve(pub(crate) Affine<U256>);

impl OnCurve {
    /// An invalid value for initialising arrays. It must be overwritten before use.
    pub(crate) const PLACEHOLDER: Self = Self(Affine::ZEROED);

    /// Returns the canonical coordinates.
    pub fn words(&self) -> &Affine<U256> {
        &self.0
    }
}

/// A curve with its formulas, endomorphisms and constants. It provides every scalar multiplication that the
/// protocols need.
pub trait Curve {
    /// The coordinate system and its formulas.
    type Model: ParallelSums<Field: Encoded> + Complete;
    /// The endomorphisms, which determine whether a scalar is split into one, two or four sub-scalars.
    type Endo: Endo<Self::Model>;

    /// The shape of the comb for secret multiples of G. It must cover the bits of n, and its number of blocks must
    /// be a multiple of the number of SIMD lanes.
    const COMB: Comb;
    /// The wNAF width for the generator G.
    const BASE_WIDTH: usize;
    /// The wNAF width for a variable point.
    const WIDTH: usize = if Self::Endo::DIMENSION == 4 { 4 } else { 5 };
    /// The window width of the constant-time multiplication in dimensions 1 and 2.
    const WINDOW: usize = 6;
    /// Whether decompressing two points takes no longer than decompressing one.
    const PAIRED_ROOTS: bool = Self::Model::LANES == 2;

    /// Returns the point formulas.
    fn model(&self) -> &Self::Model;
    /// Returns the endomorphisms.
    fn endo(&self) -> &Self::Endo;
    /// Returns the curve's parameters.
    fn parameters(&self) -> &Parameters;

    /// Returns the storage for the precomputed multiples of G, which must fit `COMB` and `BASE_WIDTH`.
    fn tables(&self) -> TablesRef<'_, Terms<Self>, Entry<Self>>;

    /// Returns the arithmetic modulo the group order n.
    #[inline(always)]
    fn order(&self) -> &Order {
        &self.parameters().order
    }

    /// Returns the point with these coordinates, or `None` unless they are canonical and satisfy the curve
    /// equation.
    fn validate_vartime(&self, words: &Affine<U256>) -> Option<OnCurve> {
        let (f, parameters) = (self.model().field(), self.parameters());
        let point = Affine { x: f.load(&words.x), y: f.load(&words.y) };
        let valid = parameters.is_canonical_vartime(&words.x)
            && parameters.is_canonical_vartime(&words.y)
            // The point is a public input.
            && parameters.equation.map(|c| f.load(c)).contains(f, &point).declassify();
        valid.then_some(OnCurve(*words))
    }

    /// Decompresses N points, or returns `None` if any is invalid. Point i has the coordinate `kept[i]`, and its
    /// other coordinate is the solution that satisfies `has_sign(i, solution)`.
    ///
    /// With SIMD lanes, N must be 1 or 4 over Fp2, and 1 or 2 on secp256k1.
    fn decompress_all_vartime<const N: usize>(
        &self,
        kept: [&U256; N],
        has_sign: impl Fn(usize, &U256) -> bool,
    ) -> Option<[OnCurve; N]> {
        let (f, parameters) = (self.model().field(), self.parameters());
        if !kept.iter().all(|kept| parameters.is_canonical_vartime(kept)) {
            return None;
        }
        let mut points = [OnCurve(Affine::ZEROED); N];
        for (i, root) in self.solve_vartime(kept)?.iter().enumerate() {
            let dropped =
                [*root, f.neg(root)].iter().map(|root| f.store(root)).find(|root| has_sign(i, root))?;
            let (x, y) = parameters.equation.reorder(*kept[i], dropped);
            points[i] = OnCurve(Affine { x, y });
        }
        Some(points)
    }

    /// Solves the curve equation for the coordinate that compression dropped, given each canonical kept coordinate.
    /// Returns either of the two solutions for each, or `None` if any has no solution.
    fn solve_vartime<const N: usize>(&self, kept: [&U256; N]) -> Option<[Coordinate<Self::Model>; N]> {
        solve_vartime(self.model(), self.parameters(), kept)
    }

    /// Converts coordinates that came from [`Curve::store`] back to a point, without validating them.
    fn load_trusted(&self, words: &Affine<U256>) -> Point<Self> {
        let f = self.model().field();
        self.model().lift(&Affine { x: f.load(&words.x), y: f.load(&words.y) })
    }

    /// Returns the canonical affine coordinates of `p`. The identity of a Weierstrass curve gives (0, 0).
    #[inline(never)]
    fn store(&self, p: &Point<Self>) -> Affine<U256> {
        let [words] = self.store_all(core::array::from_ref(p));
        words
    }

    /// Returns the canonical affine coordinates of several points, with one inversion. No point may be the identity
    /// of a Weierstrass curve.
    fn store_all<const N: usize>(&self, points: &[Point<Self>; N]) -> [Affine<U256>; N] {
        let (f, mut words) = (self.model().field(), <[Affine<U256>; N]>::ZEROED);
        self.model()
            .to_affine_all::<N>(points, |i, p| words[i] = Affine { x: f.store(&p.x), y: f.store(&p.y) });
        words
    }

    /// Returns the canonical affine coordinates of the result of a secret multiplication, after a fault check. The
    /// result must not be the identity.
    ///
    /// # Panics
    /// Panics if a faulty machine has computed something that is not a point on the curve.
    #[inline(always)]
    fn store_checked(&self, p: &Point<Self>) -> Affine<U256> {
        self.store_checked_or_identity(p, Mask::FALSE)
    }

    /// Works like [`Curve::store_checked`], for a result that must be the identity exactly if `vanishes` is set.
    #[inline(always)]
    fn store_checked_or_identity(&self, p: &Point<Self>, vanishes: Mask) -> Affine<U256> {
        let words = self.store(p);
        check_product(self.model().field(), self.parameters(), &words, vanishes);
        words
    }

    /// Applies [`Curve::store_checked`] to several points, with one inversion.
    fn store_all_checked<const N: usize>(&self, points: &[Point<Self>; N]) -> [Affine<U256>; N] {
        let all = self.store_all(points);
        all.iter()
            .for_each(|words| check_product(self.model().field(), self.parameters(), words, Mask::FALSE));
        all
    }

    /// Returns [c]P for the cofactor exponent c, which lies in the subgroup of order n.
    ///
    /// This is correct for every point on the curve. On the curves whose addition has exceptions outside the
    /// subgroup, c is a power of two, so only doublings are needed.
    fn clear_cofactor(&self, p: &OnCurve) -> Point<Self> {
        self.times_small(&self.load_trusted(&p.0), self.parameters().cofactor_exponent)
    }

    /// Returns the point if it lies in the subgroup of order n, that is if [n]P is the identity.
    ///
    /// The test uses no endomorphism. An exceptional addition yields all-zero coordinates, which are not the
    /// identity, so such a point is rejected.
    fn in_subgroup_vartime(&self, p: &OnCurve) -> Option<Point<Self>> {
        let (g, point) = (self.model(), self.load_trusted(&p.0));
        if self.parameters().cofactor_exponent == 1 {
            return Some(point);
        }
        const WIDTH: usize = 5;
        let (mut digits, mut table): (WnafDigits, _) =
            ([0; _], [Cached::<Self>::ZEROED; wnaf::table_size(WIDTH)]);
        odd_multiples(g, &point, table.len(), |i, multiple| table[i] = g.cache(multiple));
        let length = wnaf_vartime(self.order().n(), false, WIDTH, &mut digits);
        let row = Expansion { digits: &digits[..length], table: &table };
        // The point is a public input.
        g.is_identity(&interleave_vartime::<_, Entry<Self>, _>(g, &[], &[row])).declassify().then_some(point)
    }

    /// Returns [k]P for a small public k, by double-and-add.
    fn times_small(&self, p: &Point<Self>, k: u32) -> Point<Self> {
        let g = self.model();
        let Some(top) = k.checked_ilog2() else { return g.identity() };
        let mut sum = *p;
        for position in (0..top).rev() {
            g.double(&mut sum);
            if k >> position & 1 == 1 {
                g.add_point(&mut sum, p);
            }
        }
        sum
    }

    /// Decomposes `k` into one sub-scalar for each dimension.
    #[inline(always)]
    fn decompose(&self, k: &U256) -> [SubScalar; 4] {
        self.parameters().lattice.decompose(Self::Endo::DIMENSION, k)
    }

    /// Returns [k]P in constant time, by sign-aligned columns in dimension 4 and by regular windows otherwise.
    fn multiply(&self, p: &Point<Self>, k: &SecretScalar) -> Point<Self> {
        let (g, bits, scalars) =
            (self.model(), self.parameters().lattice.bits, self.decompose(k.secret_words()));
        if Self::Endo::DIMENSION == 4 {
            return columns::multiply::<_, Cached<Self>, _>(g, bits, &scalars, &mut self.endo().images(g, p));
        }
        let (shape, mut tables) = (Regular::new(bits, Self::WINDOW), [Cached::<Self>::ZEROED; STACK_TABLE]);
        tabulate(self, p, shape.table_size(), &mut tables);
        regular::multiply(g, &shape, &scalars[..Self::Endo::DIMENSION], &tables)
    }

    /// Returns [k]G in constant time, by a comb.
    #[inline(never)]
    fn multiply_base(&self, k: &SecretScalar) -> Point<Self> {
        multiply_base(self, k)
    }

    /// Returns [k]G for a public k, by a comb.
    fn multiply_base_vartime(&self, k: &Scalar) -> Point<Self> {
        multiply_combs_vartime(self, k, None)
    }

    /// Returns [k]P for a public k, by interleaving the wNAFs of its sub-scalars.
    fn multiply_vartime(&self, p: &Point<Self>, k: &Scalar) -> Point<Self> {
        self.combine_vartime(None, k, p)
    }

    /// Returns [s]G + [k]P for public scalars, by interleaving the wNAFs of all their sub-scalars.
    fn multiply_both_vartime(&self, s: &Scalar, k: &Scalar, p: &Point<Self>) -> Point<Self> {
        self.combine_vartime(Some(s), k, p)
    }

    /// Returns [k]P, plus [s]G if `s` is given. A curve overrides this to change both [`Curve::multiply_vartime`]
    /// and [`Curve::multiply_both_vartime`].
    fn combine_vartime(&self, s: Option<&Scalar>, k: &Scalar, p: &Point<Self>) -> Point<Self> {
        interleave_with(self, s, k, p)
    }

    /// Returns the sum of many public terms, by the bucket method.
    fn sum_vartime(&self, terms: &[Term<Cached<Self>>]) -> Point<Self> {
        buckets::sum_vartime(self.model(), terms)
    }
}

/// The default implementation of [`Curve::solve_vartime`], which uses the model's square roots.
#[inline(always)]
pub(crate) fn solve_vartime<M: ParallelSums<Field: Encoded>, const N: usize>(
    model: &M,
    parameters: &Parameters,
    kept: [&U256; N],
) -> Option<[Coordinate<M>; N]> {
    let f = model.field();
    let equation = parameters.equation.map(|c| f.load(c));
    model.sqrt_ratios_vartime(&kept.map(|kept| equation.dropped_squared(f, &f.load(kept))))
}
