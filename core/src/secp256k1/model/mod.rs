//! Point formulas for secp256k1, beyond the generic ones in [`crate::model::projective`].

pub(crate) mod batch_affine;
pub mod jacobian;
pub mod lanewise;
pub mod paired;
