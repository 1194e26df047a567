//! A point that has been parsed from any encoding, but not yet validated.

use crate::curves::{Curve, OnCurve};
use crate::limbs::U256;
use crate::model::Affine;

/// The coordinates that an encoding contains. The methods take a function `sign_of`, which gives the sign of a
/// coordinate in that encoding.
#[derive(Clone, Copy)]
pub(crate) enum Unchecked {
    Whole(Affine<U256>),
    Compressed { kept: U256, sign: u8 },
}

impl Unchecked {
    /// Validates the point, decompressing it if necessary. Returns `None` unless it is canonical and on the curve.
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

    /// Decompresses N points together. Returns `None` unless all of them are compressed and valid.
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
