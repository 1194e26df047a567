//! Constant-time multiplication on a curve with j = 0, by the digits of [`recode::hexagonal`](crate::recode::hexagonal)
//! and complete formulas.

use crate::ct::{self, Mask, Words};
use crate::model::{Adds, Complete, Group};
use crate::recode::hexagonal::{HexagonalDigit, ORBITS, STEP, chain};

/// The endomorphism phi(x, y) = (beta x, y), where beta is a cube root of unity. The *orbit* of a point P is P, phi(P)
/// and phi^2(P).
pub trait CubeRoot<G: Group> {
    /// A form of a point from which each member of its orbit follows without a multiplication.
    type Orbit: Words;

    /// Computes the orbit of `p`.
    fn orbit(&self, g: &G, p: &G::Point) -> Self::Orbit;
    /// Selects phi(P) if the first mask is set, phi^2(P) if the second is, and otherwise P, in constant time.
    fn member(&self, g: &G, orbit: &Self::Orbit, power: [Mask; 2]) -> G::Point;
}

/// Returns the sum of `digits[i]` 8^i P, given `images`, which holds P and phi(P).
///
/// Cost: three doublings and seven additions for the table, and then three doublings and one addition for each
/// digit.
pub fn multiply<G, E>(g: &G, endo: &E, digits: &[HexagonalDigit], images: &[G::Point; 2]) -> G::Point
where
    G: Complete + Adds<<G as Group>::Point>,
    E: CubeRoot<G>,
{
    let Some((top, lower)) = digits.split_last() else { return g.identity() };
    let (mut table, mut addend) = ([E::Orbit::ZEROED; ORBITS.len()], G::Point::ZEROED);
    tabulate(g, endo, images, &mut table);
    let mut sum = G::Point::ZEROED;
    look_up(g, endo, &table, *top, &mut sum);
    for digit in lower.iter().rev() {
        (0..STEP).for_each(|_| g.double(&mut sum));
        look_up(g, endo, &table, *digit, &mut addend);
        g.add(&mut sum, &addend);
    }
    sum
}

#[inline(never)]
fn look_up<G: Group, E: CubeRoot<G>>(
    g: &G,
    endo: &E,
    table: &[E::Orbit],
    digit: HexagonalDigit,
    out: &mut G::Point,
) {
    let mut orbit = E::Orbit::ZEROED;
    ct::scan(&mut orbit, table, [digit.orbit(); 2]);
    *out = endo.member(g, &orbit, digit.power());
    g.negate_if(out, digit.negative());
}

#[inline(never)]
fn tabulate<G, E>(g: &G, endo: &E, images: &[G::Point; 2], table: &mut [E::Orbit; ORBITS.len()])
where
    G: Adds<<G as Group>::Point>,
    E: CubeRoot<G>,
{
    let mut points = [G::Point::ZEROED; _];
    multiples(g, images, &mut points);
    table[0] = endo.orbit(g, &g.identity());
    table[1..].iter_mut().zip(&points).for_each(|(orbit, point)| *orbit = endo.orbit(g, point));
}

/// Computes the multiple of P for each non-zero entry of [`ORBITS`], from `images`, which holds P and phi(P).
#[inline(always)]
pub(crate) fn multiples<G: Adds<A>, A: Words>(
    g: &G,
    images: &[A; 2],
    points: &mut [G::Point; ORBITS.len() - 1],
) {
    points[0] = g.start(&images[0]);
    for (orbit, source, power) in chain() {
        points[orbit - 1] = points[source - 1];
        match power {
            Some(power) => g.add(&mut points[orbit - 1], &images[power]),
            None => g.double(&mut points[orbit - 1]),
        }
    }
}
