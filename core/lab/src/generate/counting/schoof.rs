//! Computes the trace t modulo a small prime l: Schoof, "Elliptic curves over finite fields and the computation of
//! square roots mod p".
//!
//! Frobenius satisfies π²P + pP = tπP. Computing modulo the l-th division polynomial tests that equation on all
//! points of order l at once. If an addition is exceptional at only some of those points, Schoof splits the
//! polynomial. Here such points become (0 : 0 : 0) and agree with every t. That is harmless, because any one other
//! point determines t.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::PrimeCurve;
use super::polynomial::{Polynomial, Ring};
use crate::integer::is_square_mod;

/// (X : Y : Z), for x = X / Z and y = Y / Z.
type Projective<'r> = [Polynomial<'r>; 3];

impl PrimeCurve<'_> {
    /// For a prime l below p.
    pub(super) fn trace_modulo(&self, l: u32) -> u32 {
        if l == 2 {
            return (!self.has_point_of_order_two()).into();
        }
        let ring = &Ring::modulo(&self.division_polynomial(&Ring::new(self.f), l));
        let (x, cubic) = (self.x(ring), self.cubic(ring));
        // π(x, y) is (x^p, y times a power of the cubic), and π² is its composition with itself.
        let (x1, y1) = (x.pow(self.p), cubic.pow(&(self.p >> 1)));
        let [x2, y1_at_x1] = x1.substitute_into([&x1, &y1]);
        // The isomorphism (x, y) -> (y² x, y³ y) leaves no y in a coordinate, and multiplies a by y⁴.
        let y4 = cubic.square();
        let a = &self.polynomial(ring, [self.a.clone()]) * &y4;
        let point = |x, y| [&cubic * x, &y4 * y];
        let y2 = &y1 * &y1_at_x1;
        let (frobenius, frobenius_twice) = (point(&x1, &y1), point(&x2, &y2));

        let residue = (self.p % l).to_u32().expect("a residue is below l");
        let sign_of_p = self.polynomial(ring, [if residue <= l / 2 { 1 } else { -1 }.into()]);
        let signed = point(&x, &sign_of_p);
        let times_p = multiples(&a, &signed).nth(residue.min(l - residue) as usize - 1);
        let [x, y, z] = add(&a, &times_p.expect("multiples never end"), &frobenius_twice);
        if z.is_zero() {
            return 0;
        }
        let sign = |(t, [other_x, other_y, other_z]): (u32, Projective)| {
            (&x * &other_z == &other_x * &z).then(|| if &y * &other_z == &other_y * &z { t } else { l - t })
        };
        (1..=l / 2).zip(multiples(&a, &frobenius)).find_map(sign).expect("Frobenius has a trace")
    }

    /// The cubic has one root if its discriminant is no square, and otherwise none or all three.
    fn has_point_of_order_two(&self) -> bool {
        let ring = &Ring::modulo(&self.cubic(&Ring::new(self.f)));
        let discriminant: BigInt = self.a.pow(3) * -4 - self.b.pow(2) * 27;
        !is_square_mod(&discriminant, self.p) || self.x(ring).pow(self.p) == self.x(ring)
    }

    /// ψ_n for an odd n, and ψ_n / 2y for an even one.
    fn division_polynomial<'r>(&self, ring: &'r Ring, n: u32) -> Polynomial<'r> {
        let (a, b, m) = (&self.a, &self.b, n / 2);
        let psi = |n| self.division_polynomial(ring, n);
        match n {
            1 | 2 => self.polynomial(ring, [1.into()]),
            3 => self.polynomial(ring, [-a * a, b * 12, a * 6, 0.into(), 3.into()]),
            4 => {
                let constant = b * b * -16 - a.pow(3) * 2;
                self.polynomial(ring, [constant, a * b * -8, a * a * -10, b * 40, a * 10, 0.into(), 2.into()])
            }
            _ if n.is_multiple_of(2) => {
                &psi(m) * &(&(&psi(m + 2) * &psi(m - 1).square()) - &(&psi(m - 2) * &psi(m + 1).square()))
            }
            _ => {
                let mut terms = [&psi(m + 2) * &psi(m).cube(), &psi(m - 1) * &psi(m + 1).cube()];
                // The term with even indices lacks (2y)⁴.
                let even = &mut terms[m as usize % 2];
                *even = &*even * &(&self.polynomial(ring, [4.into()]) * &self.cubic(ring)).square();
                &terms[0] - &terms[1]
            }
        }
    }

    fn polynomial<'r, const N: usize>(&self, ring: &'r Ring, coefficients: [BigInt; N]) -> Polynomial<'r> {
        ring.polynomial(coefficients.iter().map(|coefficient| self.element(coefficient)).collect())
    }

    fn x<'r>(&self, ring: &'r Ring) -> Polynomial<'r> {
        self.polynomial(ring, [0.into(), 1.into()])
    }

    fn cubic<'r>(&self, ring: &'r Ring) -> Polynomial<'r> {
        self.polynomial(ring, [self.b.clone(), self.a.clone(), 0.into(), 1.into()])
    }
}

/// P, 2P, 3P and so on, each computed when it is asked for.
fn multiples<'r>(a: &Polynomial<'r>, point: &[Polynomial<'r>; 2]) -> impl Iterator<Item = Projective<'r>> {
    let mut last = None;
    std::iter::from_fn(move || {
        let [x, y] = point;
        last =
            Some(last.as_ref().map_or_else(|| [x.clone(), y.clone(), x.one()], |last| add(a, last, point)));
        last.clone()
    })
}

/// The sum of a projective and an affine point, by the tangent if they are equal at every root of the modulus.
fn add<'r>(a: &Polynomial<'r>, [x, y, z]: &Projective<'r>, [x2, y2]: &[Polynomial<'r>; 2]) -> Projective<'r> {
    let other_x = x2 * z;
    let (mut dy, mut dx) = (&(y2 * z) - y, &other_x - x);
    if dy.is_zero() && dx.is_zero() {
        let xx = x2.square();
        (dy, dx) = (&(&xx + &xx) + &(&xx + a), y2 + y2);
    }
    let dx_squared = dx.square();
    let dx_cubed = &dx_squared * &dx;
    // The sum's x is this numerator divided by Z dx².
    let numerator = &(&dy.square() * z) - &(&dx_squared * &(x + &other_x));
    [&dx * &numerator, &(&dy * &(&(&dx_squared * x) - &numerator)) - &(&dx_cubed * y), &dx_cubed * z]
}
