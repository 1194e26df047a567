//! Multiplication by a curve's public constants, using additions when the constant is small.

use super::Arithmetic;

/// A public constant, in the form that is cheapest to multiply by.
#[derive(Clone, Copy, Debug)]
pub enum Constant<El> {
    /// The small integers `[re, im]`, multiplied by repeated addition. A non-zero imaginary part requires a field
    /// that implements [`Arithmetic::times_i`].
    Small([i32; 2]),
    /// An integer too large for additions, which goes to [`Arithmetic::mul_small`].
    Integer(i32),
    /// Any field element, which takes a full multiplication.
    General(El),
}

impl<El: Copy> Constant<El> {
    /// Multiplies `a` by the constant. The operand and the result have magnitude 1.
    #[inline]
    pub fn times<F: Arithmetic<El = El>>(&self, f: &F, a: &El) -> El {
        match *self {
            Self::General(factor) => f.mul_coefficient(a, &factor),
            Self::Integer(factor) => f.mul_small(a, factor),
            Self::Small([re, 0]) => times_by_additions(f, a, re),
            Self::Small([re, im]) => {
                let turned = f.carry(&f.times_i(a).expect("an imaginary part needs `times_i`"));
                if re == 0 {
                    return times_by_additions(f, &turned, im);
                }
                let (real, imaginary) =
                    (times_by_additions(f, a, re), times_by_additions(f, &turned, im.abs()));
                f.carry(&if im < 0 { f.sub(&real, &imaginary) } else { f.add(&real, &imaginary) })
            }
        }
    }
}

/// Multiplies `a` by a public integer, by doubling and adding. The operand and the result have magnitude 1.
#[inline]
pub fn times_by_additions<F: Arithmetic>(f: &F, a: &F::El, factor: i32) -> F::El {
    let size = factor.unsigned_abs();
    let Some(doublings) = size.checked_ilog2() else { return f.zero() };
    let product = (0..doublings).rev().fold(*a, |product, position| {
        let double = f.twice(&product);
        f.carry(&if size >> position & 1 == 1 { f.add(&double, a) } else { double })
    });
    if factor < 0 { f.carry(&f.neg(&product)) } else { product }
}
