//! The endomorphisms of the Weierstrass curves in Jacobian coordinates.

use fourfold::endo::Endo;
use fourfold::endo::weierstrass::{Map, Maps, TwoIsogeny};
use fourfold::field::{Arithmetic, Field, Load};

use crate::model::jacobian::{self, Jacobian};

/// Applies an isogeny to the Jacobian point (X, Y, Z), or to an affine point. An isogeny of degree three has the
/// extra term `w` / D^2 in x.
///
/// Cost in degree two: 8m + 3s, or 5m + 1s for an affine point. There is no exceptional case: points of the kernel
/// map to Z = 0.
pub fn isogeny_image<F: Arithmetic + ?Sized>(
    f: &F,
    isogeny: &TwoIsogeny<F::El>,
    w: Option<F::El>,
    [x, y]: [F::El; 2],
    z: Option<F::El>,
) -> [F::El; 3] {
    let powers = z.map(|z| f.sqr(&z)).map(|zz| [zz, f.sqr(&zz)]);
    let [d, t, x_over] = isogeny.parts(f, &x, powers.as_ref().map(|powers| powers.each_ref()));
    let (mut x_over, mut y_factor) = (f.mul(&x_over, &d), f.mul(&f.sub(&f.sqr(&d), &t), &d));
    if let Some(w) = w {
        let w = powers.iter().flatten().fold(w, |w, power| f.mul(&w, power));
        (x_over, y_factor) = (f.add(&x_over, &w), f.sub(&f.sub(&y_factor, &w), &w));
    }
    let md = f.mul(&d, &isogeny.m);
    [x_over, f.mul(&y, &y_factor), z.map_or(md, |z| f.mul(&md, &z))]
}

/// A [`TwoIsogeny`] changes Z, so it must not be applied to the entries of an affine table.
impl<F: Field + Load, const DIMENSION: usize> Endo<Jacobian<F>> for Maps<'_, DIMENSION> {
    const DIMENSION: usize = DIMENSION;
    const CHEAP: [bool; 2] = [true; 2];

    #[inline(never)]
    fn apply(&self, g: &Jacobian<F>, map: usize, p: &mut jacobian::Point<F::El>) {
        let f = &g.field;
        match &self.0[map] {
            Map::Scaling(scaling) => {
                ([p.x, p.y], p.z) = (scaling.affine(f, [p.x, p.y]), scaling.conjugate(f, p.z));
            }
            Map::TwoIsogeny(isogeny) => {
                [p.x, p.y, p.z] = isogeny_image(f, &isogeny.load(f), None, [p.x, p.y], Some(p.z));
            }
        }
    }
}
