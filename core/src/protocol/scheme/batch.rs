//! Format 1's part in batch verification.

use super::Format1;
use crate::curves::Curve;
use crate::protocol::Message;
use crate::protocol::batch::{Batched, Equation};
use crate::protocol::schnorr::{Claim, Schnorr};

impl Batched for Format1 {
    fn equation_vartime<C: Curve>(
        curve: &C,
        signature: &[u8],
        message: &(impl Message + ?Sized),
        public_key: &[u8],
    ) -> Option<Equation<C>> {
        let claim = Claim::parse_vartime(curve, Format1::ENCODING, signature, public_key)?;
        let cleared_r = curve.clear_cofactor(&Format1::ENCODING.decode_vartime(curve, claim.r)?);
        let e = Format1::challenge(curve, claim.r, &claim.compressed_key, message);
        Some(Equation { s: claim.s, e, cleared_key: claim.cleared_key, cleared_r })
    }
}
