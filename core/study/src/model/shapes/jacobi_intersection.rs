//! s² + c² = 1 and a s² + d² = 1 in extended coordinates: Hisil, Wong, Carter and Dawson, "Faster group
//! operations on elliptic curves". No formula has an exception in the subgroup.

use fourfold::field::Field;
use fourfold::field::constant::Constant;

use super::{cross, mul_unless_one};
use crate::model::reuse::{Reusing, twice_product};

/// s = S / Z, c = C / Z and d = D / Z, with the products S C and D Z. The identity is (0, 1, 1).
#[derive(Clone, Copy, Debug)]
pub struct Point<El> {
    pub s: El,
    pub c: El,
    pub d: El,
    pub z: El,
    sc: El,
    dz: El,
}

impl<El> Point<El> {
    /// Cost: 2m.
    pub fn new<F: Field<El = El>>(f: &F, [s, c, d, z]: [El; 4]) -> Self {
        Self { sc: f.mul(&s, &c), dz: f.mul(&d, &z), s, c, d, z }
    }
}

pub struct JacobiIntersection<F: Field> {
    pub field: F,
    pub a: Constant<F::El>,
}

impl<F: Field> JacobiIntersection<F> {
    /// Returns the C, D and Z of 2P, and the squares of S C and D Z. Cost: 4s.
    fn even_part_of_double(&self, p: &Point<F::El>) -> ([F::El; 3], [F::El; 2]) {
        let f = &self.field;
        let (scsc, dzdz) = (f.sqr(&p.sc), f.sqr(&p.dz));
        let scaled = self.a.times(f, &scsc);
        let z = f.add(&dzdz, &scaled);
        let c = f.sub(&f.twice(&f.add(&f.sqr(&f.sqr(&p.c)), &scsc)), &z);
        ([c, f.sub(&dzdz, &scaled), z], [scsc, dzdz])
    }
}

impl<F: Field> Reusing for JacobiIntersection<F> {
    type Operand = Point<F::El>;

    /// Cost: 2m + 5s.
    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let (f, ([c, d, z], [scsc, dzdz])) = (&self.field, self.even_part_of_double(p));
        Point::new(f, [twice_product(f, [&p.sc, &scsc], [&p.dz, &dzdz]), c, d, z])
    }

    /// Each coordinate of 3P is that of P times a signed sum of the products C Z, D Z and C D of 2P.
    ///
    /// Cost: 9m + 4s.
    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let (f, ([c, d, z], _)) = (&self.field, self.even_part_of_double(p));
        let (cz, dz, cd) = (f.mul(&c, &z), f.mul(&d, &z), f.mul(&c, &d));
        let (sum, difference) = (f.add(&cz, &dz), f.sub(&cz, &dz));
        let (s, z) = (f.mul(&p.s, &f.add(&sum, &cd)), f.mul(&p.z, &f.sub(&sum, &cd)));
        Point::new(f, [s, f.mul(&p.c, &f.add(&cd, &difference)), f.mul(&p.d, &f.sub(&cd, &difference)), z])
    }

    /// Cost: 11m + 1s; 1m less for an affine operand.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let (f, q) = (&self.field, self.signed(q, subtract));
        let (sd, ds) = (f.mul(&p.s, &q.d), f.mul(&p.d, &q.s));
        let (cz, zc) = (mul_unless_one(f, &p.c, &q.z), mul_unless_one(f, &p.z, &q.c));
        // These are also sd cz and ds zc.
        let (j, k) = (f.mul(&p.sc, &q.dz), f.mul(&p.dz, &q.sc));
        let s = cross(f, [&cz, &zc], [&sd, &ds], [&j, &k]);
        let c = f.add(&f.mul(&f.add(&zc, &sd), &f.sub(&cz, &ds)), &f.sub(&k, &j));
        let d = f.mul(&f.sub(&p.dz, &self.a.times(f, &p.sc)), &f.add(&q.sc, &q.dz));
        let d = f.add(&d, &f.sub(&self.a.times(f, &j), &k));
        Point::new(f, [s, c, d, f.sub(&f.sqr(&f.add(&zc, &ds)), &f.twice(&k))])
    }

    fn negated(&self, p: &Self::Operand) -> Self::Operand {
        Point { s: self.field.neg(&p.s), sc: self.field.neg(&p.sc), ..*p }
    }
}
