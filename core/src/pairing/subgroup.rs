//! The subgroup of order n: its multiplications, and the test that admits a point from outside.

use super::check::check_product;
use super::{Coordinates, PairingCurve, PairingModel, SubgroupTest, is_identity};
use crate::ct::{self, Mask, Words};
use crate::curves::lazy::Lazy;
use crate::field::montgomery::prime::Prime;
use crate::field::{Arithmetic, Field, invert_all};
use crate::limbs;
use crate::model::Group;
use crate::mul::affine_buckets::Lanes;
use crate::mul::comb;
use crate::mul::interleave::{Expansion, expand_vartime, interleave_vartime};
use crate::mul::table::odd_multiples;
use crate::recode::comb::{Comb, make_odd};
use crate::recode::wnaf::{self, wnaf_vartime};
use crate::scalar::{Order, Scalar, SecretScalar, SubScalar};

/// The comb for multiples of the generator: 52 additions and 3 doublings.
const COMB: Comb = Comb { blocks: 13, teeth: 5, spacing: 4 };
/// The wNAF width for a public scalar, and the widest for a subgroup test.
const WINDOW: usize = 5;
const TABLE_SIZE: usize = wnaf::table_size(WINDOW);

/// Room for the comb of the generator, which is built on first use.
pub struct CombTable<M: Group>(Lazy<[M::Point; COMB.size()]>);

impl<M: Group> CombTable<M> {
    /// A table that is not built yet. It is all zeros, so a static one adds nothing to a module's size.
    #[allow(clippy::new_without_default, reason = "a static needs a constant constructor")]
    pub const fn new() -> Self {
        Self(Lazy::empty())
    }
}

/// G1 or G2. Its methods take projective points of the subgroup, which come from [`Subgroup::load_trusted`].
pub struct Subgroup<'a, M: Group> {
    /// The formulas of the curve.
    pub model: M,
    comb: &'a Lazy<[M::Point]>,
}

impl<'a, M: PairingModel> Subgroup<'a, M> {
    /// The group of a model, with room for its comb.
    pub fn new(model: M, table: &'a CombTable<M>) -> Self {
        Self { model, comb: &table.0 }
    }

    /// Arithmetic on scalars.
    #[inline(always)]
    pub fn order(&self) -> &'static Order {
        M::Curve::ORDER
    }

    /// The point with coordinates that [`Subgroup::store`] gave or [`Subgroup::contains_vartime`] accepted. The point
    /// may itself be a secret, so the identity is told apart without a branch.
    #[inline(never)]
    pub fn load_trusted(&self, coordinates: &Coordinates) -> M::Point {
        let g = &self.model;
        is_identity(coordinates).select(&g.identity(), &g.lift(&g.load(coordinates)))
    }

    /// The affine forms of at most N points, for one inversion. The identity gives zeros, and the true mask.
    pub fn normalize<const N: usize>(
        &self,
        points: &[M::Point],
        mut each: impl FnMut(usize, &M::Entry, Mask),
    ) {
        let (g, f) = (&self.model, self.model.field());
        let (mut denominators, mut inverses) = ([Lanes::<M>::ZEROED; N], [Lanes::<M>::ZEROED; N]);
        let mut vanishes = [Mask::FALSE; N];
        for ((denominator, vanishes), p) in denominators.iter_mut().zip(&mut vanishes).zip(points) {
            *denominator = g.denominator(p);
            *vanishes = f.is_zero(denominator);
            vanishes.assign(denominator, &f.one());
        }
        invert_all(f, &denominators[..points.len()], &mut inverses[..points.len()]);
        for (i, (p, (inverse, vanishes))) in points.iter().zip(inverses.iter_mut().zip(vanishes)).enumerate()
        {
            vanishes.assign(inverse, &f.zero());
            each(i, &g.scale(p, inverse), vanishes);
        }
    }

    /// The canonical affine coordinates.
    #[inline(never)]
    pub fn store(&self, p: &M::Point) -> Coordinates {
        let g = &self.model;
        g.store_entry(&g.scale(p, &g.field().inv(&g.denominator(p))))
    }

    /// Returns only if the result of a secret multiplication is on the curve, and is the identity exactly where
    /// `vanishes` holds.
    ///
    /// # Panics
    /// Otherwise, which only a machine that computes wrongly can cause.
    #[inline(always)]
    pub fn check_product(&self, product: &Coordinates, vanishes: Mask) {
        check_product::<<M::Curve as PairingCurve>::Prime>(&M::PARAMETERS.b, M::DEGREE, product, vanishes);
    }

    /// The affine point with these coordinates, if they are canonical and satisfy the curve's equation. It may lie
    /// outside the subgroup.
    pub fn on_curve_vartime(&self, coordinates: &Coordinates) -> Option<M::Entry> {
        let entry = are_canonical_vartime::<M>(coordinates).then(|| self.model.load(coordinates))?;
        // A point from outside is public.
        self.model.contains(&entry).declassify().then_some(entry)
    }

    /// Whether these are the canonical coordinates of a point of the subgroup, which may be the identity.
    #[inline(never)]
    pub fn contains_vartime(&self, coordinates: &Coordinates) -> bool {
        // A point from outside is public.
        is_identity(coordinates).declassify()
            || self.on_curve_vartime(coordinates).is_some_and(|entry| self.passes_test_vartime(&entry))
    }

    /// Whether a point of the curve lies in the subgroup.
    fn passes_test_vartime(&self, p: &M::Entry) -> bool {
        let Some(SubgroupTest { row, width }) = M::PARAMETERS.subgroup_test else { return true };
        let g = &self.model;
        let coefficients = M::PARAMETERS.lattice.basis[row].each_ref().map(SubScalar::from_twos_complement);
        g.field().is_zero_vartime(&g.denominator(&combine_vartime(g, &g.lift(p), &coefficients, width)))
    }

    /// [k]P in constant time.
    #[inline(never)]
    pub fn multiply(&self, p: &M::Point, k: &SecretScalar) -> M::Point {
        self.model.multiply(p, &M::PARAMETERS.lattice.decompose(M::DIMENSION, k.secret_words()))
    }

    /// [k]G in constant time, by a signed comb.
    #[inline(never)]
    pub fn multiply_base(&self, k: &SecretScalar) -> M::Point {
        let g = &self.model;
        let table = self.comb.get(|table| {
            let mut base = self.load_trusted(&M::PARAMETERS.generator);
            for entries in table.chunks_exact_mut(COMB.block_size()) {
                let mut block = comb::Block::<_, M::Point>::new(g, &COMB, &mut base);
                for _ in 0..entries.len() {
                    let (index, point) = block.next(g);
                    entries[index] = point;
                }
            }
        });
        let (mut odd, negative) = make_odd(self.order().n(), k.secret_words());
        let look_up = |entries: &[M::Point], index, negative| g.look_up(entries, index, negative);
        let product = comb::multiply(g, &COMB, 1, &[(table, &odd[..], negative)], look_up);
        ct::wipe(&mut odd);
        product
    }

    /// [k]P for a public k, by interleaved wNAFs of its sub-scalars.
    pub fn multiply_vartime(&self, p: &M::Point, k: &Scalar) -> M::Point {
        combine_vartime(&self.model, p, &M::PARAMETERS.lattice.decompose(M::DIMENSION, k.words()), WINDOW)
    }
}

/// Whether every integer is below p.
pub(super) fn are_canonical_vartime<M: PairingModel>(coordinates: &Coordinates) -> bool {
    coordinates.iter().all(|x| limbs::sub(x, &<M::Curve as PairingCurve>::Prime::MODULUS).1 == 1)
}

/// Fills `points` from their first `count`: each later one is the image of the one that lies `count` places earlier.
pub(super) fn extend_by_images<M: PairingModel>(g: &M, points: &mut [M::Point], count: usize) {
    for i in count..points.len() {
        points[i] = points[i - count];
        g.map(&mut points[i]);
    }
}

/// The sum of `scalars[j]` times the j-th power of the endomorphism on P, for a wNAF width of at most `WINDOW`.
#[inline(never)]
fn combine_vartime<M: PairingModel>(g: &M, p: &M::Point, scalars: &[SubScalar; 4], width: usize) -> M::Point {
    // Two expansions of up to 132 digits, or four of up to 66.
    let (mut digits, mut tables) = ([0; 264], [M::Point::ZEROED; 4 * TABLE_SIZE]);
    let size = wnaf::table_size(width);
    odd_multiples::<_, M::Point>(g, p, size, |i, multiple| tables[i] = *multiple);
    extend_by_images(g, &mut tables[..M::DIMENSION * size], size);
    // The scalars are public.
    let recode =
        |k: &SubScalar, digits: &mut _| wnaf_vartime(&k.magnitude, k.negative.declassify(), width, digits);
    let rows: [Expansion<M::Point>; 4] =
        expand_vartime(&scalars[..M::DIMENSION], &mut digits, &tables, size, recode);
    interleave_vartime::<_, M::Point, _>(g, &[], &rows[..M::DIMENSION])
}
