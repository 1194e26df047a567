//! The six families of curves with an endomorphism phi of degree at most 3 (Longa–Sica, Appendix A).

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use crate::integer::{exact_sqrt, sqrt_mod};

/// A family, in the order of the paper's examples. All but the first two are named by their discriminant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    J1728,
    J0,
    D7,
    D8,
    D11,
    D12,
}

/// A family's curve y^2 = x^3 + ax + b with small integer coefficients. The paper's equations are twists of it.
pub struct Model {
    pub a: i32,
    pub b: i32,
    /// The kernel of phi has x = `kernel[0]` + `kernel[1]` m, where m is the root of phi's polynomial by
    /// which it multiplies dx/y.
    pub kernel: [i32; 2],
}

impl Family {
    pub const ALL: [Self; 6] = [Self::J1728, Self::J0, Self::D7, Self::D8, Self::D11, Self::D12];

    pub fn name(self) -> &'static str {
        ["j1728", "j0", "d7", "d8", "d11", "d12"][self as usize]
    }

    /// \[s, r\], where phi^2 + r phi + s = 0. The degree of phi is s.
    pub fn polynomial(self) -> [i8; 2] {
        [[1, 0], [1, 1], [2, -1], [2, 0], [3, -1], [3, 0]][self as usize]
    }

    pub fn discriminant(self) -> i8 {
        let [s, r] = self.polynomial();
        r * r - 4 * s
    }

    pub fn model(self) -> Model {
        let (a, b, kernel) = match self {
            Self::J1728 => (1, 0, [0, 0]),
            Self::J0 => (0, 1, [0, 0]),
            Self::D7 => (-35, -98, [-4, 1]),
            Self::D8 => (-30, -56, [-4, 0]),
            Self::D11 => (-264, 1694, [12, -2]),
            Self::D12 => (-15, 22, [3, 0]),
        };
        Model { a, b, kernel }
    }

    /// The trace of a + b phi.
    pub fn trace(self, [a, b]: &[BigInt; 2]) -> BigInt {
        a * 2u32 - b * self.polynomial()[1]
    }

    /// Every \[a, b\] for which a + b phi has norm `prime`, which must be odd.
    pub fn elements_of_norm(self, prime: &BigInt) -> Vec<[BigInt; 2]> {
        let Some([t, b]) = self.solve_norm_equation(prime) else {
            return Vec::new();
        };
        let [s, r] = self.polynomial();
        let a: BigInt = (t + &b * r) >> 1;
        let conjugate = [&a - &b * r, -&b];
        // Phi itself is a unit when it has degree 1.
        let units_up_to_sign = if s == 1 { 2 + r as usize } else { 1 };
        let times_phi = |[a, b]: &[BigInt; 2]| Some([-b * s, a - b * r]);
        let associates = |element| std::iter::successors(Some(element), times_phi).take(units_up_to_sign);
        let elements = [[a, b], conjugate].into_iter().flat_map(associates);
        elements.flat_map(|[a, b]| [[-&a, -&b], [a, b]]).collect()
    }

    /// Solves t^2 + |D| b^2 = 4 `prime` by Cornacchia's algorithm.
    fn solve_norm_equation(self, prime: &BigInt) -> Option<[BigInt; 2]> {
        let discriminant = BigInt::from(self.discriminant());
        let root = sqrt_mod(&discriminant, prime)?;
        let mut t = if root.is_odd() == discriminant.is_odd() { root } else { prime - root };
        let (mut previous, limit) = (prime * 2u32, (prime * 4u32).sqrt());
        while t > limit {
            (previous, t) = (t.clone(), previous % t);
        }
        let (square, remainder) = (&t * &t - prime * 4u32).div_rem(&discriminant);
        Some([t, exact_sqrt(&square).filter(|_| remainder.is_zero())?])
    }
}
