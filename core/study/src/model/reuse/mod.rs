//! Points that cache the by-products of earlier operations on them (Méloni–Hasan, section VI-A).

pub mod edwards;
pub mod jacobian;

use fourfold::field::Arithmetic;

/// A group with tripling, whose operations cache their by-products in their operands.
///
/// Doubling or tripling a Jacobian point computes its Z², and adding it also computes Z³. Yao's method uses each
/// table point several times, so a later addition can reuse those powers. That is why operands are borrowed
/// mutably: the point never changes, but its cache does.
///
/// Every operation accepts any points, including the identity and equal points, and may branch on them.
pub trait Reusing {
    type Operand: Clone;

    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand;

    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand;

    /// Returns `p + q`, or `p - q` if `subtract`.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand;

    fn negated(&self, p: &Self::Operand) -> Self::Operand;

    fn signed(&self, p: &Self::Operand, negative: bool) -> Self::Operand {
        if negative { self.negated(p) } else { p.clone() }
    }
}

/// Computes 2uv from u, v and their squares. Cost: 1s.
pub(super) fn twice_product<F: Arithmetic>(f: &F, [u, uu]: [&F::El; 2], [v, vv]: [&F::El; 2]) -> F::El {
    f.carry(&f.sub(&f.sqr(&f.add(u, v)), &f.add(uu, vv)))
}
