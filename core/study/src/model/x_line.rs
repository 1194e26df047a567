//! x-only arithmetic: points up to sign, as (X : Z) on y^2 = x^3 + a x + b (Yi–Luo–Lin, section 3).
//!
//! These formulas cannot distinguish a point on the curve from one on its twist, so the caller must check that x is
//! on the curve.

use fourfold::field::Field;

/// A group modulo negation. It can double, and can add two points whose difference is known.
pub trait XLine {
    type X: Copy;
    /// A point, prepared to serve as a difference.
    type Difference: Copy;

    fn double(&self, p: &Self::X) -> Self::X;

    fn difference_vartime(&self, p: &Self::X) -> Self::Difference;

    /// Returns x(P + Q) from x(P), x(Q) and x(P − Q), for any P and Q. It branches only on the difference.
    fn add_vartime(&self, p: &Self::X, q: &Self::X, difference: &Self::Difference) -> Self::X;
}

/// x = X / Z, and Z = 0 for the identity. Both have magnitude 1.
#[derive(Clone, Copy, Debug)]
pub struct XPoint<El> {
    pub x: El,
    pub z: El,
}

/// The difference of two points, classified by the addition formula that it needs. The paper's formula would give
/// (0 : 0) for the first two variants.
#[derive(Clone, Copy, Debug)]
pub enum Difference<El> {
    Identity,
    ZeroX,
    /// A difference with Z = 1, which saves a multiplication.
    Affine(El),
    Projective(XPoint<El>),
}

#[derive(Clone, Copy, Debug)]
pub struct WeierstrassLine<F: Field> {
    pub field: F,
    /// The coefficient a, or `None` if it is zero, which allows shorter formulas.
    pub a: Option<F::El>,
    pub b: F::El,
}

impl<F: Field> WeierstrassLine<F> {
    fn point(&self, x: F::El, z: F::El) -> XPoint<F::El> {
        XPoint { x: self.field.carry(&x), z: self.field.carry(&z) }
    }
}

impl<F: Field> XLine for WeierstrassLine<F> {
    type X = XPoint<F::El>;
    type Difference = Difference<F::El>;

    /// Cost: 6m + 3s, or 5m + 2s where a = 0, products with a and b included. Exceptions: none.
    fn double(&self, p: &Self::X) -> Self::X {
        let f = &self.field;
        let (xx, zz) = (f.sqr(&p.x), f.sqr(&p.z));
        let bzz = f.mul(&self.b, &zz);
        let Some(a) = &self.a else {
            let (xxx, bzzz) = (f.mul(&xx, &p.x), f.mul(&bzz, &p.z));
            let x = f.mul(&p.x, &f.sub(&xxx, &f.mul_small(&bzzz, 8)));
            return self.point(x, f.mul_small(&f.mul(&p.z, &f.add(&xxx, &bzzz)), 4));
        };
        let (azz, xz) = (f.mul(a, &zz), f.mul(&p.x, &p.z));
        let x = f.sub(&f.sqr(&f.sub(&xx, &azz)), &f.mul_small(&f.mul(&xz, &bzz), 8));
        let z = f.add(&f.mul(&xz, &f.add(&xx, &azz)), &f.mul(&bzz, &zz));
        self.point(x, f.mul_small(&z, 4))
    }

    fn difference_vartime(&self, p: &Self::X) -> Self::Difference {
        let f = &self.field;
        // Differences are sums of the public base points.
        if f.is_zero(&p.z).declassify() {
            Difference::Identity
        } else if f.is_zero(&p.x).declassify() {
            Difference::ZeroX
        } else if f.equal(&p.z, &f.one()).declassify() {
            Difference::Affine(p.x)
        } else {
            Difference::Projective(*p)
        }
    }

    /// Cost: 9m + 2s; 1m less where a = 0, and 1m less for an affine difference.
    fn add_vartime(&self, p: &Self::X, q: &Self::X, difference: &Self::Difference) -> Self::X {
        let (dx, dz) = match difference {
            Difference::Identity => return self.double(p),
            Difference::ZeroX => (None, None),
            Difference::Affine(x) => (Some(x), None),
            Difference::Projective(XPoint { x, z }) => (Some(x), Some(z)),
        };
        let f = &self.field;
        let (xx, zz) = (f.mul(&p.x, &q.x), f.mul(&p.z, &q.z));
        let (xz, zx) = (f.mul(&p.x, &q.z), f.mul(&p.z, &q.x));
        let (cross, w) = (f.add(&xz, &zx), f.sqr(&f.sub(&xz, &zx)));
        let azz = self.a.map(|a| f.mul(&a, &zz));
        let four_bzz = f.mul_small(&f.mul(&self.b, &zz), 4);
        let Some(dx) = dx else {
            // The product x(P + Q) x(P − Q) is zero here and does not determine x(P + Q), so their sum is used
            // instead.
            let half = f.mul(&cross, &azz.map_or(xx, |azz| f.add(&xx, &azz)));
            return self.point(f.add(&f.twice(&half), &f.mul(&four_bzz, &zz)), w);
        };
        let product = f.sub(&f.sqr(&azz.map_or(xx, |azz| f.sub(&xx, &azz))), &f.mul(&four_bzz, &cross));
        self.point(dz.map_or(product, |dz| f.mul(dz, &product)), f.mul(dx, &w))
    }
}
