//! The groups G1 and G2 of pairing-friendly curves: BLS12-381 and BN254. There are no pairings here.
//!
//! Both groups lie on curves y^2 = x^3 + b. G1 is over Fp, where (x, y) -> (beta x, y) splits a scalar in two
//! (Gallant, Lambert and Vanstone). G2 is on a sextic twist over Fp2, where the powers of the twisted Frobenius map
//! psi split it in four (Galbraith, Lin and Scott).
//!
//! Another such curve takes its two groups and a row in `core/lab/src/definitions/groups.rs`, from which `npm run constants` derives the
//! rest. Its prime must be 3 modulo 4 and below 2^381, its curves of odd order, and G1's b a small integer.
//!
//! ```
//! use fourfold::pairing::{Bls12_381, CombTable, G1, Subgroup};
//!
//! let table = CombTable::new();
//! let group = Subgroup::new(G1::<Bls12_381>::new(), &table);
//! let k = group.order().reduce(&[5, 0, 0, 0]);
//! let bytes = group.encode(&group.store(&group.multiply_base(&k)), true);
//! assert_eq!(bytes[..4], [0xb0, 0xe7, 0x79, 0x1f]);
//! ```

mod check;
mod encoding;
mod g1;
mod g2;
mod generated;
pub mod multi_scalar;
mod subgroup;

pub use self::encoding::Encoded;
pub use self::g1::G1;
pub use self::g2::G2;
pub use self::generated::*;
pub use self::subgroup::{CombTable, Subgroup};
use crate::ct::{Mask, Words};
use crate::field::montgomery::lanes::Kernel;
use crate::field::montgomery::prime::{Prime, U384};
use crate::field::{Arithmetic, Field};
use crate::model::{Caches, Complete, Group};
use crate::mul::affine_buckets::{AffineLanes, Lanes};
use crate::scalar::lattice::Lattice;
use crate::scalar::{Order, SubScalar};

/// A pairing-friendly curve. The lab generates its implementations.
pub trait PairingCurve: Copy + 'static {
    /// The prime p of the coordinates.
    type Prime: Prime;
    /// The prime n that is the order of both groups, for arithmetic on many scalars.
    type Scalars: Prime;
    /// Arithmetic on single scalars.
    const ORDER: &Order;
    /// How points are written as bytes.
    const ENCODING: Encoding;
    /// The numbers of G1.
    const G1: &Parameters;
    /// The numbers of G2.
    const G2: &Parameters;
}

/// How points are written as bytes. Both are big-endian, and put the imaginary part of a coordinate first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Zcash's: x alone or x and y, with flags in the top three bits.
    Zcash,
    /// That of EIP-196 and EIP-197: x and y, with zeros for the identity.
    Ethereum,
}

/// The numbers of one group. An element is its real and imaginary part, the second being zero over Fp.
#[derive(Debug)]
pub struct Parameters {
    /// The curve is y^2 = x^3 + b.
    pub b: [U384; 2],
    /// The generator that other libraries use.
    pub generator: Coordinates,
    /// The endomorphism multiplies x and y, or over Fp2 their conjugates, by these two elements.
    pub map: [[U384; 2]; 2],
    /// The lattice for the powers of the endomorphism.
    pub lattice: Lattice,
    /// How to tell the subgroup from the rest of the curve. It is `None` where the curve has no other points.
    pub subgroup_test: Option<SubgroupTest>,
}

/// A polynomial in the endomorphism that sends the subgroup, and no other point of the curve, to the identity: Dai,
/// Lin, Zhao and Zhou, "Fast subgroup membership testings for G1, G2 and GT on pairing-friendly curves". The lab
/// proves that property when it chooses the polynomial.
#[derive(Clone, Copy, Debug)]
pub struct SubgroupTest {
    /// The row of the lattice's basis that holds the coefficients.
    pub row: usize,
    /// The wNAF width at which they take the fewest additions.
    pub width: usize,
}

/// The affine coordinates of a point as integers: x and y over Fp, followed by zeros, or the real and imaginary parts
/// of x and then of y over Fp2. All zeros is on no curve here, and stands for the identity.
pub type Coordinates = [U384; 4];

/// Two elements of Fp in the kernel of the model `M`.
pub type Pair<M> = <<M as PairingModel>::Kernel as Kernel>::Pair;

/// The formulas of G1's or G2's curve. They are complete on the whole curve, since its order is odd.
///
/// An affine [`AffineLanes::Entry`] holds the integers of [`Coordinates`] in the same order, two to a pair.
pub trait PairingModel:
    Complete + Caches<<Self as Group>::Point> + AffineLanes<Entry: AsRef<[Pair<Self>]> + AsMut<[Pair<Self>]>>
{
    /// The curve that the group belongs to.
    type Curve: PairingCurve;
    /// The arithmetic of Fp.
    type Kernel: Kernel<Prime = <Self::Curve as PairingCurve>::Prime>;
    /// The group's numbers.
    const PARAMETERS: &Parameters;
    /// The degree of the coordinates' field over Fp.
    const DEGREE: usize;
    /// The number of sub-scalars into which a scalar splits.
    const DIMENSION: usize = 2 * Self::DEGREE;

    /// Converts an affine point to projective coordinates.
    fn lift(&self, p: &Self::Entry) -> Self::Point;
    /// Z, in every lane of the field.
    fn denominator(&self, p: &Self::Point) -> Lanes<Self>;
    /// X and Y times `factor`, carried. That is the affine point if `factor` is the inverse of the denominator.
    fn scale(&self, p: &Self::Point, factor: &Lanes<Self>) -> Self::Entry;

    /// Applies the endomorphism to a projective point.
    fn map(&self, p: &mut Self::Point);
    /// Applies the endomorphism to an affine point.
    fn map_entry(&self, p: &mut Self::Entry);

    /// The sum of `scalars[j]` times the j-th power of the endomorphism on P, in constant time. The sub-scalars come
    /// from the group's lattice.
    fn multiply(&self, p: &Self::Point, scalars: &[SubScalar; 4]) -> Self::Point;

    /// b, in every lane of the field.
    fn b(&self) -> &Lanes<Self>;
    /// Sets y of two public points to a square root of x^3 + b. Where there is none, the point is off the curve.
    fn solve_vartime(&self, points: &mut [Self::Entry; 2]);

    /// The affine point with these coordinates, which are no longer than p. Nothing is checked.
    fn load(&self, coordinates: &Coordinates) -> Self::Entry {
        let mut entry = Self::Entry::ZEROED;
        for (pair, [low, high]) in entry.as_mut().iter_mut().zip(coordinates.as_chunks().0) {
            *pair = Self::Kernel::load([low, high]);
        }
        entry
    }

    /// The canonical coordinates of an affine point.
    fn store_entry(&self, entry: &Self::Entry) -> Coordinates {
        let mut coordinates = Coordinates::ZEROED;
        for (pair, integers) in entry.as_ref().iter().zip(coordinates.as_chunks_mut().0) {
            *integers = Self::Kernel::store(pair);
        }
        coordinates
    }

    /// x^3 + b for the x in each lane.
    fn cubic(&self, x: &Lanes<Self>) -> Lanes<Self> {
        let f = self.field();
        f.carry(&f.add(&f.mul(&f.sqr(x), x), self.b()))
    }

    /// Whether an affine point satisfies the curve's equation.
    fn contains(&self, p: &Self::Entry) -> Mask {
        let (f, p) = (self.field(), self.gather([p; 2]));
        f.equal(&f.sqr(&p.y), &self.cubic(&p.x))
    }
}

/// Whether these coordinates stand for the identity.
#[inline(always)]
pub fn is_identity(coordinates: &Coordinates) -> Mask {
    Mask::all_zero(coordinates.as_flattened())
}
