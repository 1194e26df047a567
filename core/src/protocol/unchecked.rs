//! What bytes say of a point, in any encoding, before any check that there is one.

use crate::curves::{Curve, OnCurve};
use crate::limbs::U256;
use crate::model::Affine;

/// Each method takes the encoding's `sign_of` a dropped coordinate.
#[derive(Clone, Copy)]
pub(crate) enum Unchecked {
    Whole(Affine<U256>),
    Compressed { kept: U256, sign: u8 },
}

impl Unchecked {
    /// The point, if its coordinates are canonical and there is one.
    #[inline(always)]
    pub(crate) fn check_vartime<C: Curve>(
        &self,
        curve: &C,
        sign_of: impl Fn(&U256) -> u8,
    ) -> Option<OnCurve> {
        match self {
            Self::Whole(words) => curve.validate_vartime(words),
            Self::Compressed { .. } => {
                Self::decompress_all_vartime(curve, [self], sign_of).map(|[point]| point)
            }
        }
    }

    /// N points, if all are compressed and exist.
    #[inline(always)]
    pub(crate) fn decompress_all_vartime<C: Curve, const N: usize>(
        curve: &C,
        points: [&Self; N],
        sign_of: impl Fn(&U256) -> u8,
    ) -> Option<[OnCurve; N]> {
        let (mut all_kept, mut signs) = ([&[0; 4]; N], [0; N]);
        for (i, point) in points.iter().enumerate() {
            let Self::Compressed { kept, sign } = point else { return None };
            (all_kept[i], signs[i]) = (kept, *sign);
        }
        curve.decompress_all_vartime(all_kept, |i, dropped| sign_of(dropped) == signs[i])
    }
}
