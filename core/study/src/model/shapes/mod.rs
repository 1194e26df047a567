//! The curve shapes of Méloni and Hasan's Tables I and II, except the two Jacobian rows, which are in
//! [`reuse`](super::reuse).
//!
//! Each is a [`Reusing`](super::reuse::Reusing) group on a subgroup of prime order above 3. The costs leave out
//! multiplications by the curve's parameter, which become additions when it is small. The formulas never call
//! `carry`, so the field must reduce every sum.

pub mod doche_icart_kohel;
pub mod edwards;
pub mod hessian;
pub mod inverted_edwards;
pub mod jacobi_intersection;
pub mod jacobi_quartic;

use fourfold::field::Field;

/// Multiplies by a Z coordinate, unless it is one. This turns an addition of an affine point into a mixed addition.
fn mul_unless_one<F: Field>(f: &F, a: &F::El, b: &F::El) -> F::El {
    match (f.is_one_vartime(a), f.is_one_vartime(b)) {
        (true, _) => *b,
        (_, true) => *a,
        _ => f.mul(a, b),
    }
}

/// Computes a1 b2 + b1 a2, given a1 a2 and b1 b2. Cost: 1m.
fn cross<F: Field>(f: &F, [a1, b1]: [&F::El; 2], [a2, b2]: [&F::El; 2], [aa, bb]: [&F::El; 2]) -> F::El {
    f.sub(&f.mul(&f.add(a1, b1), &f.add(a2, b2)), &f.add(aa, bb))
}
