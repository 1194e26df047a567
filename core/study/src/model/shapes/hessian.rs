//! x³ + y³ + 1 = 3d x y in extended coordinates: Hisil, Wong, Carter and Dawson, "Faster group operations on
//! elliptic curves".

use fourfold::field::Field;
use fourfold::field::constant::Constant;

use super::mul_unless_one;
use crate::model::reuse::{Reusing, twice_product};

/// x = X / Z and y = Y / Z. The identity is (1 : −1 : 0), and negation swaps x and y.
#[derive(Clone, Copy, Debug)]
pub struct Point<El> {
    pub coordinates: [El; 3],
    squares: [El; 3],
    /// For each coordinate, twice the product of the other two coordinates.
    others: [El; 3],
}

impl<El: Copy> Point<El> {
    /// Cost: 6s.
    pub fn new<F: Field<El = El>>(f: &F, coordinates: [El; 3]) -> Self {
        let squares = coordinates.map(|coordinate| f.sqr(&coordinate));
        let with_square = |i: usize| [&coordinates[i], &squares[i]];
        let others = [(1, 2), (0, 2), (0, 1)].map(|(i, j)| twice_product(f, with_square(i), with_square(j)));
        Self { coordinates, squares, others }
    }
}

pub struct Hessian<F: Field> {
    pub field: F,
    pub d: Constant<F::El>,
}

impl<F: Field> Reusing for Hessian<F> {
    type Operand = Point<F::El>;

    /// The double is 4 (Y (Z³ − X³), X (Y³ − Z³), Z (X³ − Y³)). Cost: 3m + 6s.
    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let (f, Point { squares, others, .. }) = (&self.field, *p);
        let coordinate = |(third, i, j): (usize, usize, usize)| {
            let quotient = f.add(&others[third], &f.twice(&f.add(&squares[i], &squares[j])));
            f.mul(&f.sub(&others[j], &others[i]), &quotient)
        };
        Point::new(f, [(1, 2, 0), (0, 1, 2), (2, 0, 1)].map(coordinate))
    }

    /// With T = X Y Z, α = X³ − Y³, γ = X³ + Y³ − 2 Z³ and Q = 3α² + γ², the triple has Z = 2 T Q,
    /// X + Y = 2 T (36 (d³ − 1) T² − d Q) and X − Y = 2α (γ² − α²).
    ///
    /// Cost: 6m + 9s, of which 6s extend the result.
    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let (f, times_d) = (&self.field, |value: &F::El| self.d.times(&self.field, value));
        let ([x, y, z], [xx, yy, zz], xy) = (p.coordinates, p.squares, p.others[2]);
        // `xy` is 2 X Y, so each of these variables holds twice the value that its name has in the formula above.
        let t = f.mul(&xy, &z);
        let alpha = f.mul(&f.sub(&x, &y), &f.add(&f.twice(&f.add(&xx, &yy)), &xy));
        let gamma = f.mul_small(&f.mul(&z, &f.sub(&times_d(&xy), &f.twice(&zz))), 3);
        let (alpha_squared, gamma_squared) = (f.sqr(&alpha), f.sqr(&gamma));
        let z = f.mul(&t, &f.add(&f.mul_small(&alpha_squared, 3), &gamma_squared));
        let cube = f.mul_small(&f.mul(&t, &f.sqr(&t)), 36);
        let sum = f.sub(&times_d(&f.sub(&times_d(&times_d(&cube)), &z)), &cube);
        let difference = f.mul(&alpha, &f.sub(&gamma_squared, &alpha_squared));
        Point::new(f, [f.add(&sum, &difference), f.sub(&sum, &difference), f.twice(&z)])
    }

    /// Cost: 6m + 6s, or 1m less for an affine operand. The formula fails only for equal points, which are doubled
    /// instead.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let (f, q) = (&self.field, self.signed(q, subtract));
        let term =
            |a: &Self::Operand, b: &Self::Operand, i: usize| mul_unless_one(f, &a.squares[i], &b.others[i]);
        let sum = [1, 0, 2].map(|i| f.sub(&term(p, &q, i), &term(&q, p, i)));
        if sum.iter().all(|coordinate| f.is_zero_vartime(coordinate)) {
            self.double_vartime(p)
        } else {
            Point::new(f, sum)
        }
    }

    fn negated(&self, p: &Self::Operand) -> Self::Operand {
        let swap = |[x, y, z]: [F::El; 3]| [y, x, z];
        Point { coordinates: swap(p.coordinates), squares: swap(p.squares), others: swap(p.others) }
    }
}
