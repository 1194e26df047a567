//! A public key for signature verification, optionally with a precomputed comb table.

use super::multiples::{build_public_comb, comb_length, multiply_combs_vartime};
use super::tables::PUBLIC_COMB;
use super::{Curve, OnCurve, Point, Terms};
use crate::limbs::U256;
use crate::model::Affine;
use crate::scalar::Scalar;
use crate::workspace::{Workspace, as_slice_of};

/// A validated public key A. Verification multiplies [c]A, where c is the cofactor exponent, and that point is
/// never the identity.
pub struct PublicKey<'a, C: Curve> {
    point: OnCurve,
    multiples: Multiples<'a, C>,
}

enum Multiples<'a, C: Curve> {
    Fresh(Point<C>),
    WithComb(&'a [Terms<C>]),
}

impl<'a, C: Curve> PublicKey<'a, C> {
    /// The position of the key's coordinates in a workspace, just after the comb, counted in affine points.
    const PLACE: usize =
        (comb_length::<C>(&PUBLIC_COMB) * size_of::<Terms<C>>()).div_ceil(size_of::<Affine<U256>>());

    pub(crate) fn new(point: OnCurve, cleared: Point<C>) -> Self {
        Self { point, multiples: Multiples::Fresh(cleared) }
    }

    pub(crate) fn point(&self) -> &OnCurve {
        &self.point
    }

    /// Writes the key and its comb table to the start of `workspace`, and returns how many bytes they take.
    ///
    /// This costs about twenty verifications, and then halves the time of each. The bytes may be kept in memory and
    /// copied back later, but their layout can change between builds, so they must not be stored.
    pub fn prepare(&self, curve: &C, workspace: &mut Workspace) -> usize {
        build_public_comb(curve, curve.clear_cofactor(&self.point), as_slice_of(workspace));
        as_slice_of(workspace)[Self::PLACE] = self.point.0;
        (Self::PLACE + 1) * size_of::<Affine<U256>>()
    }

    /// Reads a key that [`PublicKey::prepare`] wrote for this curve, without validating it.
    pub fn prepared(workspace: &'a mut Workspace) -> Self {
        let point = OnCurve(as_slice_of(workspace)[Self::PLACE]);
        Self {
            point,
            multiples: Multiples::WithComb(&as_slice_of(workspace)[..comb_length::<C>(&PUBLIC_COMB)]),
        }
    }

    /// Returns [s]G + [k] ([c]A), where c is the cofactor exponent.
    pub(crate) fn combine_vartime(&self, curve: &C, s: &Scalar, k: &Scalar) -> Point<C> {
        match &self.multiples {
            Multiples::Fresh(cleared) => curve.multiply_both_vartime(s, k, cleared),
            Multiples::WithComb(table) => multiply_combs_vartime(curve, s, Some((table, k))),
        }
    }
}
