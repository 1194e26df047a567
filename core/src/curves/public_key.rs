//! A public key as verification multiplies it: fresh from its bytes, or with a comb of its own.

use super::multiples::{build_public_comb, comb_length, multiply_combs_vartime};
use super::tables::PUBLIC_COMB;
use super::{Curve, OnCurve, Point, Terms};
use crate::limbs::U256;
use crate::model::Affine;
use crate::scalar::Scalar;
use crate::workspace::{Workspace, as_slice_of};

/// A valid key A. Its multiples are those of [c]A, for the cofactor exponent c, which is not the identity.
pub struct PublicKey<'a, C: Curve> {
    point: OnCurve,
    multiples: Multiples<'a, C>,
}

enum Multiples<'a, C: Curve> {
    Fresh(Point<C>),
    WithComb(&'a [Terms<C>]),
}

impl<'a, C: Curve> PublicKey<'a, C> {
    /// Where the coordinates lie in a workspace, after the comb.
    const PLACE: usize =
        (comb_length::<C>(&PUBLIC_COMB) * size_of::<Terms<C>>()).div_ceil(size_of::<Affine<U256>>());

    pub(crate) fn new(point: OnCurve, cleared: Point<C>) -> Self {
        Self { point, multiples: Multiples::Fresh(cleared) }
    }

    pub(crate) fn point(&self) -> &OnCurve {
        &self.point
    }

    /// Builds the key's comb, in the time of some twenty verifications. With it, each takes half as long.
    /// Returns how many bytes at the start of `workspace` it takes. They may be kept, and are no storage format.
    pub fn prepare(&self, curve: &C, workspace: &mut Workspace) -> usize {
        build_public_comb(curve, curve.clear_cofactor(&self.point), as_slice_of(workspace));
        as_slice_of(workspace)[Self::PLACE] = self.point.0;
        (Self::PLACE + 1) * size_of::<Affine<U256>>()
    }

    /// The key that [`PublicKey::prepare`] wrote on this curve. Nothing is checked.
    pub fn prepared(workspace: &'a mut Workspace) -> Self {
        let point = OnCurve(as_slice_of(workspace)[Self::PLACE]);
        Self {
            point,
            multiples: Multiples::WithComb(&as_slice_of(workspace)[..comb_length::<C>(&PUBLIC_COMB)]),
        }
    }

    /// [s]G + [k] ([c]A).
    pub(crate) fn combine_vartime(&self, curve: &C, s: &Scalar, k: &Scalar) -> Point<C> {
        match &self.multiples {
            Multiples::Fresh(cleared) => curve.multiply_both_vartime(s, k, cleared),
            Multiples::WithComb(table) => multiply_combs_vartime(curve, s, Some((table, k))),
        }
    }
}
