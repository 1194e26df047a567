//! The algorithms that differ between secp256k1's model with SIMD lanes and its model without them.

use super::{B, Plain, Secp256k1, sums};
use crate::ct::Words;
use crate::curves::Curve;
use crate::curves::curve::solve_vartime;
use crate::curves::generated::SECP256K1;
use crate::curves::multiples::{base_rows_vartime, interleave_with, rows_vartime};
use crate::endo::Endo;
use crate::field::f64x2::Doubles;
use crate::field::{Arithmetic, Encoded, Field, Lanes, roots};
use crate::limbs::{self, U256};
use crate::model::{Adds, Complete, Coordinate, Group, Model, ParallelSums};
use crate::mul::buckets::Term;
use crate::mul::interleave::interleave_vartime;
use crate::recode::hexagonal::HexagonalDigit;
use crate::recode::wnaf;
use crate::scalar::Scalar;
use crate::secp256k1::endo::{Beta, PairedBeta};
use crate::secp256k1::field::{Fused, i29};
use crate::secp256k1::model::jacobian::{self, EffectiveAffine, JacobianJ0};
use crate::secp256k1::model::paired::PairedProjective;
use crate::secp256k1::mul::hexagonal;

/// A model of secp256k1 with its endomorphism. Its coordinates must be homogeneous, x = X / Z and y = Y / Z,
/// because ECDSA verification compares X with r Z.
pub trait Secp256k1Model: ParallelSums<Field: Encoded> + Complete + Sized {
    /// The endomorphism (x, y) -> (beta x, y).
    type Endo: Endo<Self>;

    /// Implements [`Curve::solve_vartime`] for this model.
    fn solve_vartime<const N: usize>(&self, x: [&U256; N]) -> Option<[Coordinate<Self>; N]> {
        solve_vartime(self, &SECP256K1, x)
    }

    /// Returns [k]P in constant time, given the hexagonal digits of k.
    fn multiply(&self, endo: &Self::Endo, digits: &[HexagonalDigit], p: &Self::Point) -> Self::Point;

    /// Implements [`Curve::sum_vartime`] for this model.
    fn sum_vartime(&self, terms: &[Term<Self::Cached>]) -> Self::Point;

    /// Implements [`Curve::combine_vartime`] for this model.
    fn combine_vartime(
        curve: &Secp256k1<Self>,
        s: Option<&Scalar>,
        k: &Scalar,
        p: &Self::Point,
    ) -> Self::Point {
        interleave_with(curve, s, k, p)
    }
}

/// Without lanes, variable-base multiplications switch to Jacobian coordinates, whose doubling is cheaper.
impl<F: Encoded + Fused> Secp256k1Model for Plain<F> {
    type Endo = Beta<F::El>;

    fn sum_vartime(&self, terms: &[Term<Self::Cached>]) -> Self::Point {
        sums::sum_vartime(self, terms)
    }

    fn multiply(&self, beta: &Self::Endo, digits: &[HexagonalDigit], p: &Self::Point) -> Self::Point {
        hexagonal::multiply_jacobian(&self.field, beta, digits, p)
    }

    #[inline(never)]
    fn combine_vartime(
        curve: &Secp256k1<Self>,
        s: Option<&Scalar>,
        k: &Scalar,
        point: &Self::Point,
    ) -> Self::Point {
        const WIDTH: usize = 5;
        const SIZE: usize = wnaf::table_size(WIDTH);
        let f = &curve.model.field;
        let (mut g, p) = JacobianJ0::where_affine(f, point);
        let mut multiples = [jacobian::Point::ZEROED; SIZE];
        multiples[0] = g.start(&p);
        g.double(&mut multiples[0]);
        let [twice, p] = g.rescale(&multiples[0], &p);
        multiples[0] = g.start(&p);
        for i in 1..SIZE {
            multiples[i] = multiples[i - 1];
            g.add(&mut multiples[i], &twice);
        }
        let (mut digits, mut tables) = ([0; _], [EffectiveAffine::ZEROED; 2 * SIZE]);
        g.rescale_all(&multiples, |i, multiple| {
            (tables[i], tables[SIZE + i]) =
                (EffectiveAffine(multiple), EffectiveAffine(curve.endo.image(f, &multiple)));
        });
        let fresh = rows_vartime(curve, k, WIDTH, &mut digits, &tables);
        let mut base_digits = [0; _];
        let fixed = base_rows_vartime(curve, s, &mut base_digits);
        let mut sum = g.to_projective(&interleave_vartime(&g, &fixed[..2], &fresh[..2]));
        if f.is_zero_vartime(&sum.z) {
            // The sum is the identity, or an addition was exceptional. The constant-time methods handle both cases.
            sum = curve.multiply(point, &(*k).into());
            curve.model.add_point(&mut sum, &curve.multiply_base(&(*s.unwrap_or(&Scalar::ZERO)).into()));
        }
        sum
    }
}

/// With lanes, Jacobian formulas would need as many paired multiplications, so the complete ones are used
/// throughout.
impl<V: Doubles> Secp256k1Model for PairedProjective<V, B> {
    type Endo = PairedBeta<V>;

    fn sum_vartime(&self, terms: &[Term<Self::Cached>]) -> Self::Point {
        sums::sum_vartime(self, terms)
    }

    /// Computes y = (x^3 + B)^((p + 1) / 4), with one x in each lane. This beats the integer kernel even for one x.
    fn solve_vartime<const N: usize>(&self, x: [&U256; N]) -> Option<[i29::Element; N]> {
        const { assert!(N == 1 || N == 2) };
        let f = self.lanes();
        let x = f.load_lanes([x[0], x[N - 1]]);
        let square = f.add(&f.mul(&f.sqr_times(&x, 1), &x), &f.small(B));
        let root = roots::power(f, &f.carry(&square), &limbs::add(&SECP256K1.p, &[1, 0, 0, 0]).0, 2);
        let error = f.sub(&f.sqr_times(&root, 1), &square);
        // The coordinates are public.
        let exact = (0..N).all(|lane| self.field().is_zero(&f.lane(&error, lane)).declassify());
        exact.then(|| core::array::from_fn(|lane| f.lane(&root, lane)))
    }

    fn multiply(&self, endo: &Self::Endo, digits: &[HexagonalDigit], p: &Self::Point) -> Self::Point {
        let mut images = [*p; 2];
        endo.apply(self, 0, &mut images[1]);
        crate::mul::hexagonal::multiply(self, endo, digits, &images)
    }
}
