//! Constant-time scalar multiplication on secp256k1 with incomplete formulas, by the hexagonal digits of
//! [`recode`](crate::recode::hexagonal).
//!
//! With these digits, incomplete formulas meet only two exceptional cases, and masks handle both: a digit may be
//! zero, and the sum is empty until the first non-zero digit.
//!
//! To see that there is no other case, write the sum so far as [8 a]P and the next non-zero digit as d, with a and
//! d in Z[w]. An addition is exceptional if 8 a + d or 8 a - d lies in the lattice of elements that are zero modulo
//! n. Neither is zero itself, because d is not a multiple of 8. Both are shorter than every non-zero lattice
//! vector, because the decomposed scalar lies in the lattice's cell around zero. The same argument covers the
//! additions that build the table.

use crate::ct::{self, Mask, Words};
use crate::field::{Compact, Field};
use crate::model::{Adds, Group, projective};
use crate::mul::hexagonal::multiples;
use crate::recode::hexagonal::{HexagonalDigit, ORBITS, STEP};
use crate::secp256k1::endo::{Beta, Orbit};
use crate::secp256k1::field::Fused;
use crate::secp256k1::model::jacobian::{self, EffectiveAffine, JacobianJ0};

/// Returns the sum of `digits[i]` 8^i P, using Jacobian formulas. The digits must be those of a decomposed scalar,
/// or else an addition could be exceptional.
pub(crate) fn multiply_jacobian<F: Field + Compact + Fused>(
    f: &F,
    beta: &Beta<F::El>,
    digits: &[HexagonalDigit],
    p: &projective::Point<F::El>,
) -> projective::Point<F::El> {
    let mut table = [Orbit::ZEROED; ORBITS.len()];
    let g = tabulate_jacobian(f, beta, p, &mut table);
    // P is the dummy value for the empty sum and for the entry of a zero digit. With zeros instead, data-dependent
    // timing in the processor could distinguish a short scalar from a long one.
    let (mut sum, mut is_empty) =
        (g.start(&look_up_scaled(f, &table, HexagonalDigit::default())), Mask::TRUE);
    for (i, digit) in digits.iter().rev().enumerate() {
        let addend = look_up_scaled(f, &table, *digit);
        if i > 0 {
            (0..STEP).for_each(|_| g.double(&mut sum));
        }
        let mut next = sum;
        g.add(&mut next, &addend);
        assign_point(is_empty, &mut next, &g.start(&addend));
        assign_point(!digit.is_zero(), &mut sum, &next);
        is_empty = is_empty & digit.is_zero();
    }
    is_empty.assign(&mut sum.z, &f.zero());
    let mut product = g.to_projective(&sum);
    // If k = 0 or P is the identity, the product must be (0 : 1 : 0).
    f.is_zero(&product.z).assign(&mut product.y, &f.one());
    product
}

#[inline(never)]
fn assign_point<Point: Words>(mask: Mask, target: &mut Point, source: &Point) {
    mask.assign(target, source);
}

#[inline(never)]
fn look_up_scaled<F: Compact>(
    f: &F,
    table: &[Orbit<F::Packed>],
    digit: HexagonalDigit,
) -> EffectiveAffine<F::El> {
    let mut packed = Orbit::ZEROED;
    ct::scan(&mut packed, table, [digit.orbit(); 2]);
    let orbit = Orbit { x: f.unpack(&packed.x), beta_x: f.unpack(&packed.beta_x), y: f.unpack(&packed.y) };
    let mut member = orbit.member(f, digit.power());
    f.negate_if(&mut member.y, digit.negative());
    EffectiveAffine(member)
}

#[inline(never)]
fn tabulate_jacobian<'a, F: Compact + Fused>(
    f: &'a F,
    beta: &Beta<F::El>,
    p: &projective::Point<F::El>,
    table: &mut [Orbit<F::Packed>; ORBITS.len()],
) -> JacobianJ0<'a, F> {
    let ((mut g, p), mut points) = (JacobianJ0::where_affine(f, p), [jacobian::Point::ZEROED; _]);
    multiples(&g, &[p, EffectiveAffine(beta.image(f, &p.0))], &mut points);
    g.rescale_all(&points, |i, point| {
        let Orbit { x, beta_x, y } = &beta.orbit(f, &point);
        table[i + 1] = Orbit { x: f.pack(x), beta_x: f.pack(beta_x), y: f.pack(y) };
    });
    table[0] = table[1];
    g
}
