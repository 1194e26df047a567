//! Multiplication on a curve with j = 0, by the digits of [`recode::hexagonal`](crate::recode::hexagonal).

use crate::ct::{self, Words};
use crate::endo::cube_root::CubeRoot;
use crate::model::{Adds, Complete, Group};
use crate::recode::hexagonal::{Digit, ORBITS, STEP};

/// The sum of `digits[i]` 8^i P. A digit may be zero, so the formulas must be complete.
///
/// Cost: three doublings and seven additions for the table, then three doublings and an addition a digit.
pub fn multiply<G, E>(g: &G, endo: &E, digits: &[Digit], p: &G::Point) -> G::Point
where
    G: Complete + Adds<<G as Group>::Point>,
    E: CubeRoot<G>,
{
    let Some((top, lower)) = digits.split_last() else { return g.identity() };
    let (mut table, mut addend) = ([E::Orbit::ZEROED; ORBITS.len()], G::Point::ZEROED);
    tabulate(g, endo, p, &mut table);
    let mut sum = G::Point::ZEROED;
    look_up(g, endo, &table, top, &mut sum);
    for digit in lower.iter().rev() {
        (0..STEP).for_each(|_| g.double(&mut sum));
        look_up(g, endo, &table, digit, &mut addend);
        g.add(&mut sum, &addend);
    }
    sum
}

#[inline(never)]
fn look_up<G: Group, E: CubeRoot<G>>(g: &G, endo: &E, table: &[E::Orbit], digit: &Digit, out: &mut G::Point) {
    let mut orbit = E::Orbit::ZEROED;
    ct::scan(&mut orbit, table, [digit.orbit; 2]);
    *out = endo.member(g, &orbit, digit.power);
    g.negate_if(out, digit.negative);
}

#[inline(never)]
fn tabulate<G, E>(g: &G, endo: &E, p: &G::Point, table: &mut [E::Orbit; ORBITS.len()])
where
    G: Adds<<G as Group>::Point>,
    E: CubeRoot<G>,
{
    let (mut points, mut image) = ([g.identity(); ORBITS.len()], *p);
    endo.apply(g, 0, &mut image);
    points[1] = *p;
    for (i, &[a, b]) in ORBITS.iter().enumerate().skip(2) {
        let earlier = |digit: [i64; 2]| ORBITS[..i].iter().position(|&other| other == digit);
        let half = if (a | b) & 1 == 0 { earlier([a / 2, b / 2]) } else { None };
        let (source, addend) = match (half, earlier([a - 1, b]), earlier([a, b - 1])) {
            (Some(source), ..) => (source, None),
            (_, Some(source), _) => (source, Some(p)),
            (.., Some(source)) => (source, Some(&image)),
            _ => unreachable!("each digit is one step from an earlier one"),
        };
        points[i] = points[source];
        match addend {
            Some(q) => g.add(&mut points[i], q),
            None => g.double(&mut points[i]),
        }
    }
    table.iter_mut().zip(&points).for_each(|(orbit, point)| *orbit = endo.orbit(g, point));
}
