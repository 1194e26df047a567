//! Inversion and square roots in Fp2 = Fp(i) with i^2 = -1, computed through the base field Fp.

use core::array::from_fn;

use super::roots::inverse_root;
use super::{Arithmetic, Field};
use crate::ct::Words;
use crate::unroll::array;

/// A quadratic extension field, whose elements are `[re, im]`.
pub trait Quadratic: Arithmetic<El = [<Self::Base as Arithmetic>::El; 2]> {
    /// The base field Fp.
    type Base: Field;

    /// Returns the base field.
    fn base(&self) -> &Self::Base;

    /// Returns the norm, which is the product of an element and its conjugate.
    fn norm(&self, [re, im]: &Self::El) -> <Self::Base as Arithmetic>::El {
        let fp = self.base();
        fp.add(&fp.sqr(re), &fp.sqr(im))
    }
}

/// Inverts `a` by dividing its conjugate by its norm, which takes one inversion in Fp.
pub fn invert<F: Quadratic>(f: &F, a: &F::El) -> F::El {
    let fp = f.base();
    let inverse = fp.inv(&f.norm(a));
    [fp.mul(&a[0], &inverse), fp.mul(&fp.neg(&a[1]), &inverse)]
}

/// Returns a square root of u / v if there is one, using two exponentiations in Fp and no inversion. `p` must be 3
/// modulo 4.
pub fn sqrt_ratio_vartime<F: Quadratic + Field>(f: &F, p: &[u64], u: &F::El, v: &F::El) -> Option<F::El> {
    sqrt_ratios_vartime(f, &[(*u, *v)], |[a]| [inverse_root(f.base(), p, &a)]).map(|[root]| root)
}

/// Returns a square root of each of N fractions u / v, or `None` if any has none. The caller supplies the
/// exponentiations as `inverse_roots`, so that it can run them in parallel.
///
/// Write u / v = w / t with w = u conj(v) and t = norm(v), and let s be a square root of norm(w). If
/// (re(w) + s) / 2t is a square, it is the square of the root's real part. Otherwise its negative is the square of
/// the root's imaginary part. In both cases, one inverse square root of (re(w) + s) 2t gives both parts.
#[inline(always)]
pub(crate) fn sqrt_ratios_vartime<F: Quadratic + Field, const N: usize>(
    f: &F,
    ratios: &[(F::El, F::El); N],
    inverse_roots: impl Fn([Base<F>; N]) -> [Base<F>; N],
) -> Option<[F::El; N]> {
    let fp = f.base();
    let w: [_; N] = from_fn(|i| f.mul(&ratios[i].0, &f.conjugate(&ratios[i].1)));
    let norms = from_fn(|i| f.norm(&w[i]));
    let r = inverse_roots(norms);
    let numerators: [_; N] = from_fn(|i| numerator_vartime(fp, &w[i][0], &fp.mul(&norms[i], &r[i])));
    let products = from_fn(|i| fp.mul(&numerators[i], &fp.twice(&f.norm(&ratios[i].1))));
    let (r, mut roots) = (inverse_roots(products), [F::El::ZEROED; N]);
    for (i, root) in roots.iter_mut().enumerate() {
        *root = root_vartime(f, &ratios[i], [&numerators[i], &w[i][1]], &products[i], &r[i])?;
    }
    Some(roots)
}

type Base<F> = <<F as Quadratic>::Base as Arithmetic>::El;

/// Returns `re + s`, or `re - s` if that sum is zero. Either sign of the square root `s` is valid.
#[inline(never)]
fn numerator_vartime<F: Field>(fp: &F, re: &F::El, s: &F::El) -> F::El {
    let sum = fp.add(re, s);
    if fp.is_zero_vartime(&sum) { fp.sub(re, s) } else { sum }
}

/// Builds the candidate root from `parts` and `r`, the inverse square root of `product`. Returns it if its square
/// is u / v.
#[inline(never)]
fn root_vartime<F: Quadratic + Field>(
    f: &F,
    (u, v): &(F::El, F::El),
    parts: [&Base<F>; 2],
    product: &Base<F>,
    r: &Base<F>,
) -> Option<F::El> {
    let (fp, [first, second]) = (f.base(), array(|i| f.base().mul(parts[i], r)));
    let root = if fp.is_one_vartime(&fp.mul(product, &fp.sqr(r))) {
        [first, second]
    } else {
        [fp.neg(&second), first]
    };
    f.is_zero_vartime(&f.sub(&f.mul(&f.sqr(&root), v), u)).then_some(root)
}
