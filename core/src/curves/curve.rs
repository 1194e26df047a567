//! What protocols stand on: validation of foreign points, and one method for each kind of multiplication.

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
use crate::mul::interleave::{Expansion, interleave_vartime};
use crate::mul::table::odd_multiples;
use crate::mul::{columns, regular};
use crate::recode::comb::Comb;
use crate::recode::regular::Regular;
use crate::recode::wnaf::{self, wnaf_vartime};
use crate::scalar::{Order, Scalar, SecretScalar, SubScalar};

/// A point of the subgroup of order n.
pub type Point<C> = <<C as Curve>::Model as Group>::Point;
/// The curve's addend for a point that was just computed.
pub type Cached<C> = <<C as Curve>::Model as Model>::Cached;
/// Its addend for an affine point.
pub type Entry<C> = <<C as Curve>::Model as Model>::Entry;
/// Its addend of one affine point in each lane.
pub type Terms<C> = <<C as Curve>::Model as ParallelSums>::Terms;

/// An affine point of the curve that may lie outside the subgroup of order n. It becomes a [`Point`] by
/// [`Curve::clear_cofactor`] or [`Curve::in_subgroup_vartime`].
#[derive(Clone, Copy, Debug)]
pub struct OnCurve(pub(crate) Affine<U256>);

impl OnCurve {
    /// To be overwritten.
    pub(crate) const PLACEHOLDER: Self = Self(Affine::ZEROED);

    /// The canonical coordinates.
    pub fn words(&self) -> &Affine<U256> {
        &self.0
    }
}

/// A model, its endomorphisms and its constants, with every multiplication that a protocol needs.
pub trait Curve {
    /// The coordinates and formulas.
    type Model: ParallelSums<Field: Encoded> + Complete;
    /// The maps that split a scalar, in one, two or four dimensions.
    type Endo: Endo<Self::Model>;

    /// It covers the bits of n, in a number of blocks that the lanes divide.
    const COMB: Comb;
    /// The wNAF width for G.
    const BASE_WIDTH: usize;
    /// The wNAF width for a fresh point.
    const WIDTH: usize = if Self::Endo::DIMENSION == 4 { 4 } else { 5 };
    /// The regular window, used below dimension 4.
    const WINDOW: usize = 6;
    /// Whether two points decompress in the time of one.
    const PAIRED_ROOTS: bool = Self::Model::LANES == 2;

    /// The formulas.
    fn model(&self) -> &Self::Model;
    /// The maps.
    fn endo(&self) -> &Self::Endo;
    /// The curve's numbers.
    fn parameters(&self) -> &Parameters;

    /// Room for the multiples of G, in the sizes above.
    fn tables(&self) -> TablesRef<'_, Terms<Self>, Entry<Self>>;

    /// Arithmetic on scalars.
    #[inline(always)]
    fn order(&self) -> &Order {
        &self.parameters().order
    }

    /// The point with these coordinates, if they are canonical and on the curve.
    fn validate_vartime(&self, words: &Affine<U256>) -> Option<OnCurve> {
        let (f, parameters) = (self.model().field(), self.parameters());
        let point = Affine { x: f.load(&words.x), y: f.load(&words.y) };
        let valid = parameters.is_canonical_vartime(&words.x)
            && parameters.is_canonical_vartime(&words.y)
            // A foreign point is public.
            && parameters.equation.map(|c| f.load(c)).contains(f, &point).declassify();
        valid.then_some(OnCurve(*words))
    }

    /// For each kept coordinate, the point whose other one passes `has_sign`, if each exists. Lanes take up to four
    /// at once over Fp2, and two on secp256k1.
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

    /// A value of the dropped coordinate for each canonical kept one, if each has one.
    fn solve_vartime<const N: usize>(&self, kept: [&U256; N]) -> Option<[Coordinate<Self::Model>; N]> {
        solve_vartime(self.model(), self.parameters(), kept)
    }

    /// A point from coordinates that [`Curve::store`] gave. Nothing is checked.
    fn load_trusted(&self, words: &Affine<U256>) -> Point<Self> {
        let f = self.model().field();
        self.model().lift(&Affine { x: f.load(&words.x), y: f.load(&words.y) })
    }

    /// The canonical affine coordinates. The Weierstrass identity gives (0, 0).
    #[inline(never)]
    fn store(&self, p: &Point<Self>) -> Affine<U256> {
        let [words] = self.store_all(core::array::from_ref(p));
        words
    }

    /// The same for several points, none the Weierstrass identity, with one inversion.
    fn store_all<const N: usize>(&self, points: &[Point<Self>; N]) -> [Affine<U256>; N] {
        let (f, mut words) = (self.model().field(), <[Affine<U256>; N]>::ZEROED);
        self.model()
            .to_affine_all::<N>(points, |i, p| words[i] = Affine { x: f.store(&p.x), y: f.store(&p.y) });
        words
    }

    /// [`Curve::store`] for the result of a secret multiplication, which cannot be the identity.
    ///
    /// # Panics
    /// On a machine that computed something other than a point of the curve.
    #[inline(always)]
    fn store_checked(&self, p: &Point<Self>) -> Affine<U256> {
        self.store_checked_or_identity(p, Mask::FALSE)
    }

    /// The same for a result that must be the identity where `vanishes` holds, and only there.
    #[inline(always)]
    fn store_checked_or_identity(&self, p: &Point<Self>, vanishes: Mask) -> Affine<U256> {
        let words = self.store(p);
        check_product(self.model().field(), self.parameters(), &words, vanishes);
        words
    }

    /// [`Curve::store_checked`] for several points, with one inversion.
    fn store_all_checked<const N: usize>(&self, points: &[Point<Self>; N]) -> [Affine<U256>; N] {
        let all = self.store_all(points);
        all.iter()
            .for_each(|words| check_product(self.model().field(), self.parameters(), words, Mask::FALSE));
        all
    }

    /// [c]P for the cofactor exponent c. That is a power of two wherever addition is not complete on the
    /// whole curve, and doubling has no exception.
    fn clear_cofactor(&self, p: &OnCurve) -> Point<Self> {
        self.times_small(&self.load_trusted(&p.0), self.parameters().cofactor_exponent)
    }

    /// The point itself, if [n]P is the identity. No endomorphism is used, and an exceptional addition
    /// on the way leaves all zeros, which is not the identity.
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
        // A foreign point is public.
        g.is_identity(&interleave_vartime::<_, Entry<Self>, _>(g, &[], &[row])).declassify().then_some(point)
    }

    /// [k]P for a small public k, by double-and-add.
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

    /// The sub-scalars of `k`, one for each dimension.
    #[inline(always)]
    fn decompose(&self, k: &U256) -> [SubScalar; 4] {
        self.parameters().lattice.decompose(Self::Endo::DIMENSION, k)
    }

    /// [k]P, by sign-aligned columns in dimension 4 and by regular windows below.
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

    /// [k]G, by the comb.
    #[inline(never)]
    fn multiply_base(&self, k: &SecretScalar) -> Point<Self> {
        multiply_base(self, k)
    }

    /// The same for a public k.
    fn multiply_base_vartime(&self, k: &Scalar) -> Point<Self> {
        multiply_combs_vartime(self, k, None)
    }

    /// [k]P, by interleaved wNAFs of the sub-scalars.
    fn multiply_vartime(&self, p: &Point<Self>, k: &Scalar) -> Point<Self> {
        self.combine_vartime(None, k, p)
    }

    /// [s]G + [k]P, by interleaved wNAFs of the sub-scalars of both.
    fn multiply_both_vartime(&self, s: &Scalar, k: &Scalar, p: &Point<Self>) -> Point<Self> {
        self.combine_vartime(Some(s), k, p)
    }

    /// Either of the last two.
    fn combine_vartime(&self, s: Option<&Scalar>, k: &Scalar, p: &Point<Self>) -> Point<Self> {
        interleave_with(self, s, k, p)
    }
}

/// [`Curve::solve_vartime`], by the model's square roots.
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
