//! What every kernel for Fp2 = Fp(i), i^2 = -1, does through its base field.

use super::roots::inverse_root;
use super::{Arithmetic, Field};

/// An extension of degree two, whose elements are `[re, im]`.
pub trait Quadratic: Arithmetic<El = [<Self::Base as Arithmetic>::El; 2]> {
    type Base: Field;

    fn base(&self) -> &Self::Base;

    /// The product with the conjugate.
    fn norm(&self, [re, im]: &Self::El) -> <Self::Base as Arithmetic>::El {
        let fp = self.base();
        fp.add(&fp.sqr(re), &fp.sqr(im))
    }
}

/// The conjugate over the norm: one inversion in Fp.
pub fn invert<F: Quadratic>(f: &F, a: &F::El) -> F::El {
    let fp = f.base();
    let inverse = fp.inv(&f.norm(a));
    [fp.mul(&a[0], &inverse), fp.mul(&fp.neg(&a[1]), &inverse)]
}

/// A square root of u / v, by two exponentiations in Fp and no inversion. `p` is 3 modulo 4.
///
/// Write u / v = w / t with w = u conj(v) and t = norm(v), and let s be a root of norm(w). The root's
/// real part squares to (re w + s) / 2t or, where that is no square, its imaginary part squares to the
/// negative. One inverse root of the product of numerator and denominator gives both parts.
pub fn sqrt_ratio_vartime<F: Quadratic + Field>(f: &F, p: &[u64], u: &F::El, v: &F::El) -> Option<F::El> {
    let fp = f.base();
    let w = f.mul(u, &f.conjugate(v));
    let norm = f.norm(&w);
    let s = fp.mul(&norm, &inverse_root(fp, p, &norm));
    // The operands are public, as the name says.
    let mut numerator = fp.add(&w[0], &s);
    if fp.is_zero(&numerator).declassify() {
        numerator = fp.sub(&w[0], &s);
    }
    let product = fp.mul(&numerator, &fp.twice(&f.norm(v)));
    let r = inverse_root(fp, p, &product);
    let (first, second) = (fp.mul(&numerator, &r), fp.mul(&w[1], &r));
    let is_square = fp.equal(&fp.mul(&product, &fp.sqr(&r)), &fp.one()).declassify();
    let root = if is_square { [first, second] } else { [fp.neg(&second), first] };
    f.equal(&f.mul(&f.sqr(&root), v), u).declassify().then_some(root)
}
