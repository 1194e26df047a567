//! x² + y² = 1 + d x² y² in inverted coordinates: Bernstein and Lange, "Inverted Edwards coordinates".

use fourfold::field::Field;
use fourfold::field::constant::Constant;

use super::{cross, mul_unless_one};
use crate::model::reuse::edwards::tripling_factors;
use crate::model::reuse::{Reusing, twice_product};

/// A point (X, Y, Z) with x = Z / X and y = Z / Y. The identity is represented as (1, 0, 0). Every formula can
/// return it, and only the addition has to treat it specially.
pub type Point<El> = [El; 3];

pub struct InvertedEdwards<F: Field> {
    pub field: F,
    pub d: Constant<F::El>,
}

impl<F: Field> Reusing for InvertedEdwards<F> {
    type Operand = Point<F::El>;

    /// Cost: 3m + 4s.
    fn double_vartime(&self, [x, y, z]: &mut Self::Operand) -> Self::Operand {
        let f = &self.field;
        let (xx, yy) = (f.sqr(x), f.sqr(y));
        let (sum, difference, xy) = (f.add(&xx, &yy), f.sub(&xx, &yy), twice_product(f, [x, &xx], [y, &yy]));
        let y_under = f.sub(&sum, &f.twice(&self.d.times(f, &f.sqr(z))));
        [f.mul(&sum, &difference), f.mul(&xy, &y_under), f.mul(&difference, &xy)]
    }

    /// Cost: 9m + 3s.
    fn triple_vartime(&self, [x, y, z]: &mut Self::Operand) -> Self::Operand {
        let f = &self.field;
        let (xx, yy) = (f.sqr(x), f.sqr(y));
        // By the curve's equation, (x² : y² : 1) is (Y² : X² : X² + Y² − d Z²).
        let one = f.sub(&f.add(&xx, &yy), &self.d.times(f, &f.sqr(z)));
        let [x_over, x_under, y_over, y_under] = tripling_factors(f, [yy, xx, one]);
        [(x, x_under, y_over), (y, y_under, x_over), (z, x_over, y_over)]
            .map(|(old, first, second)| f.mul(old, &f.mul(&first, &second)))
    }

    /// Cost: 9m + 1s; 1m less for an affine operand.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let (f, [x1, y1, z1], [x2, y2, z2]) = (&self.field, *p, self.signed(q, subtract));
        if f.is_zero_vartime(&z1) {
            return [x2, y2, z2];
        }
        if f.is_zero_vartime(&z2) {
            return *p;
        }
        let (xx, yy, zz) = (f.mul(&x1, &x2), f.mul(&y1, &y2), mul_unless_one(f, &z1, &z2));
        let (product, e) = (f.mul(&xx, &yy), self.d.times(f, &f.sqr(&zz)));
        let (x_over, y_over) = (cross(f, [&x1, &y1], [&x2, &y2], [&xx, &yy]), f.sub(&xx, &yy));
        let z = f.mul(&zz, &f.mul(&x_over, &y_over));
        [f.mul(&f.add(&product, &e), &y_over), f.mul(&f.sub(&product, &e), &x_over), z]
    }

    fn negated(&self, [x, y, z]: &Self::Operand) -> Self::Operand {
        [self.field.neg(x), *y, *z]
    }
}
