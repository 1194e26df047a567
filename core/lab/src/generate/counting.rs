//! Point counting over a prime field of one word, by baby steps and giant steps (Shanks and Mestre).
//!
//! A point's order leaves few traces in Hasse's interval, and above p = 229 the curve or its twist has a point
//! that leaves one. Points are affine, and each batch of additions shares one inversion.

use fourfold::field::montgomery::Montgomery;
use fourfold::field::{Arithmetic, invert_all};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::base_curve;
use crate::field::words;
use crate::integer::is_square_mod;
use crate::{Result, error};

pub const MAX_BITS: u32 = 64;
/// Below this p, every x is tried.
const SMALL_PRIME: u64 = 1 << 10;
const POINTS_TRIED: i32 = 1 << 10;

type Word = [u64; 1];
/// `None` is the identity.
type Point = Option<[Word; 2]>;

/// p + 1 less the number of points of y^2 = x^3 + ax + b, for a prime p above 3.
pub fn trace(p: &BigInt, [a, b]: [&BigInt; 2]) -> Result<i64> {
    let too_large = || error!(TooLarge, "points are counted for p of up to {MAX_BITS} bits: give the trace");
    let prime = p.to_u64().ok_or_else(too_large)?;
    let model = base_curve(p, [a, b])?;
    if let Some(count) = (prime < SMALL_PRIME).then(|| model.count_points()).flatten() {
        return Ok(prime as i64 + 1 - i64::from(count));
    }
    let f = Montgomery::new([prime]);
    let [a, b] = [a, b].map(|coefficient| f.element(&words(&coefficient.mod_floor(p))));
    let from_x = |x: i32| {
        // With c = x^3 + ax + b, the twist by c has the point (cx, c^2), and no square root is needed.
        let x = f.small(x);
        let c = Some(f.add(&f.mul(&f.add(&f.sqr(&x), &a), &x), &b)).filter(|c| *c != f.zero())?;
        let twist = Twist { f, a: f.mul(&a, &f.sqr(&c)) };
        let trace = twist.only_trace(Some([f.mul(&c, &x), f.sqr(&c)]))?;
        Some(if is_square_mod(&f.integer(&c)[0].into(), p) { trace } else { -trace })
    };
    (0..POINTS_TRIED)
        .find_map(from_x)
        .ok_or_else(|| error!(InvalidCurve, "no point determines the curve's order"))
}

struct Twist {
    f: Montgomery<1>,
    a: Word,
}

impl Twist {
    /// The t in Hasse's interval with [p + 1 - t]P = 0, if there is only one.
    fn only_trace(&self, point: Point) -> Option<i64> {
        let p = self.f.modulus()[0];
        let limit = (4 * u128::from(p)).isqrt() as i64;
        let reach = limit.isqrt() + 1;
        let stride = 2 * reach + 1;
        // x stands for both jP and -jP, so a giant step covers twice the baby steps.
        let babies = self.progression(point, point, reach as usize);
        let mut by_x: Vec<_> =
            babies.iter().zip(1..).map(|(baby, j)| Some((baby.as_ref()?[0], j))).collect::<Option<_>>()?;
        by_x.sort_unstable();
        if by_x.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            return None;
        }
        // Giant step i is [p + 1 - centre]P, with centre = limit - i stride.
        let first = self.multiply(u128::from(p) + 1 - limit as u128, point);
        let giants =
            self.progression(first, self.multiply(stride as u128, point), (2 * limit / stride + 2) as usize);
        let offsets = |giant: &Point| {
            let Some([x, y]) = giant else { return [Some(0), None] };
            let Ok(index) = by_x.binary_search_by_key(x, |entry| entry.0) else { return [None; 2] };
            let j: i64 = by_x[index].1;
            let matches = |y: Word| babies[j as usize - 1] == Some([*x, y]);
            [matches(*y).then_some(j), matches(self.f.neg(y)).then_some(-j)]
        };
        let candidates = giants.iter().zip(0..).flat_map(|(giant, i)| {
            offsets(giant).into_iter().flatten().map(move |offset| limit - i * stride + offset)
        });
        let mut traces = candidates.filter(|trace| trace.abs() <= limit);
        traces.next().filter(|_| traces.next().is_none())
    }

    /// start, start + step, ...; each round doubles the list.
    fn progression(&self, start: Point, mut step: Point, count: usize) -> Vec<Point> {
        let mut points = vec![start];
        while points.len() < count {
            points.extend(self.add_to_each(&points[..points.len().min(count - points.len())], step));
            step = self.add(step, step);
        }
        points
    }

    fn multiply(&self, k: u128, point: Point) -> Point {
        (0..=k.ilog2()).rev().fold(None, |sum, position| {
            self.add(self.add(sum, sum), point.filter(|_| k >> position & 1 == 1))
        })
    }

    fn add(&self, p: Point, q: Point) -> Point {
        self.add_to_each(&[p], q)[0]
    }

    fn add_to_each(&self, points: &[Point], addend: Point) -> Vec<Point> {
        let Some([x2, y2]) = addend else { return points.to_vec() };
        let f = &self.f;
        // A slope as a fraction, or none where the sum needs none.
        let slope = |point: &Point| match *point {
            Some([x1, y1]) if x1 != x2 => Some([f.sub(&y2, &y1), f.sub(&x2, &x1)]),
            Some([_, y1]) if y1 != f.neg(&y2) => {
                Some([f.add(&f.mul_small(&f.sqr(&x2), 3), &self.a), f.twice(&y2)])
            }
            _ => None,
        };
        let runs: Vec<Word> =
            points.iter().map(|point| slope(point).map_or(f.one(), |[_, run]| run)).collect();
        let mut inverses = runs.clone();
        invert_all(f, &runs, &mut inverses);
        let sum = |(point, inverse): (&Point, &Word)| {
            let Some([x1, y1]) = point else { return addend };
            let slope = f.mul(&slope(point)?[0], inverse);
            let x3 = f.sub(&f.sqr(&slope), &f.add(x1, &x2));
            Some([x3, f.sub(&f.mul(&slope, &f.sub(x1, &x3)), y1)])
        };
        points.iter().zip(&inverses).map(sum).collect()
    }
}
