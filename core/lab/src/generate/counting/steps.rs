//! The final phase of point counting, by baby steps and giant steps (Shanks and Mestre).
//!
//! The order of a point leaves only a few possible traces in Hasse's interval. For p above 229, the curve or its
//! twist has a point that leaves exactly one. Points are affine, and each batch of additions shares one inversion.

use fourfold::field::montgomery::Montgomery;
use fourfold::field::{Arithmetic, invert_all};
use num_bigint::BigInt;
use num_traits::Zero;

use super::{Element, PrimeCurve, Traces};
use crate::integer::is_square_mod;

const POINTS_TRIED: u32 = 1 << 10;
const BATCH: usize = 512;
/// Each step is stored in one word: its index in this many low bits, and part of its x coordinate above them. After
/// Schoof's algorithm, there are fewer than 2^21 steps.
const NUMBER_BITS: u32 = 22;

/// `None` is the identity.
type Point = Option<[Element; 2]>;

impl PrimeCurve<'_> {
    /// Returns the curve's trace, which must be among `traces`.
    pub(super) fn only_trace(&self, traces: Traces) -> Option<i128> {
        let (p, a) = (self.p, &self.a);
        let cubic = |x: u32| ((a + x * x) * x + &self.b) % p;
        // The curve and its twist take turns, since all the points of one may have too small an order.
        let mut sign = 1;
        (0..POINTS_TRIED).map(|x| (x, cubic(x))).filter(|(_, c)| !c.is_zero()).find_map(|(x, c)| {
            if is_square_mod(&c, p) != (sign == 1) {
                return None;
            }
            // The twist by c = x^3 + ax + b has the point (cx, c^2), and no square root is needed.
            let twist = Twist { f: self.f, a: self.element(&(a * &c * &c)) };
            let point = [&c * x, &c * &c].map(|coordinate| self.element(&coordinate));
            let trace = twist.only_trace(p, Some(point), Traces { residue: sign * traces.residue, ..traces });
            sign = -sign;
            trace.map(|trace| -sign * trace)
        })
    }
}

struct Twist {
    f: Montgomery<2>,
    a: Element,
}

impl Twist {
    /// The t among `traces` with [p + 1 - t]P = 0, if there is only one.
    fn only_trace(&self, p: &BigInt, point: Point, traces: Traces) -> Option<i128> {
        let Traces { residue, modulus, limit } = traces;
        // The traces are highest - k modulus, for k from 0 to `last`.
        let highest = limit - (limit - residue).rem_euclid(modulus);
        let last = (highest + limit) / modulus;
        let times_order = |k: i128| self.multiply(&(p + 1u32 - highest + k * modulus), point);
        // x stands for both jQ and -jQ, so a giant step covers twice the baby steps.
        let babies = (last / 2).isqrt() + 1;
        let stride = 2 * babies - 1;
        let giants = last / stride + 2;
        let mut steps = Vec::with_capacity((babies + giants) as usize);
        self.walk(None, self.multiply(&modulus.into(), point), babies as usize, &mut steps);
        self.walk(
            times_order(0),
            self.multiply(&(stride * modulus).into(), point),
            giants as usize,
            &mut steps,
        );
        steps.sort_unstable();

        let number = |step: &u64| i128::from(step % (1 << NUMBER_BITS));
        let meetings = steps.chunk_by(|a, b| a >> NUMBER_BITS == b >> NUMBER_BITS).flat_map(|equal| {
            let (small, large) = equal.split_at(equal.partition_point(|step| number(step) < babies));
            large
                .iter()
                .flat_map(move |giant| small.iter().map(move |baby| (number(giant) - babies, number(baby))))
        });
        // A partial x does not determine the sign, and may match by chance, so each match is verified.
        let mut found = meetings
            .flat_map(|(i, j)| [i * stride + j, i * stride - j])
            .filter(|&k| (0..=last).contains(&k) && times_order(k).is_none());
        let k = found.next()?;
        found.all(|other| other == k).then_some(highest - k * modulus)
    }

    /// Appends `count` steps: start, start + step, and so on.
    fn walk(&self, start: Point, mut step: Point, count: usize, steps: &mut Vec<u64>) {
        let (mut batch, end) = (vec![start], steps.len() + count);
        while batch.len() < count.min(BATCH) {
            batch.extend(self.add_to_each(&batch, step));
            step = self.add(step, step);
        }
        loop {
            for point in batch.iter().take(end - steps.len()) {
                steps.push(point.map_or(u64::MAX, |[x, _]| x[0]) << NUMBER_BITS | steps.len() as u64);
            }
            if steps.len() == end {
                return;
            }
            batch = self.add_to_each(&batch, step);
        }
    }

    fn multiply(&self, k: &BigInt, point: Point) -> Point {
        (0..k.bits())
            .rev()
            .fold(None, |sum, position| self.add(self.add(sum, sum), point.filter(|_| k.bit(position))))
    }

    fn add(&self, p: Point, q: Point) -> Point {
        self.add_to_each(&[p], q)[0]
    }

    fn add_to_each(&self, points: &[Point], addend: Point) -> Vec<Point> {
        let Some([x2, y2]) = addend else { return points.to_vec() };
        let f = &self.f;
        // Returns the slope as a fraction, or `None` if the sum needs no slope.
        let slope = |point: &Point| match *point {
            Some([x1, y1]) if x1 != x2 => Some([f.sub(&y2, &y1), f.sub(&x2, &x1)]),
            Some([_, y1]) if y1 != f.neg(&y2) => {
                Some([f.add(&f.mul_small(&f.sqr(&x2), 3), &self.a), f.twice(&y2)])
            }
            _ => None,
        };
        let slopes: Vec<_> = points.iter().map(slope).collect();
        let denominators: Vec<Element> =
            slopes.iter().map(|slope| slope.map_or(f.one(), |[_, dx]| dx)).collect();
        let mut inverses = denominators.clone();
        invert_all(f, &denominators, &mut inverses);
        let sum = |(i, point): (usize, &Point)| {
            let Some([x1, y1]) = point else { return addend };
            let slope = f.mul(&slopes[i]?[0], &inverses[i]);
            let x3 = f.sub(&f.sqr(&slope), &f.add(x1, &x2));
            Some([x3, f.sub(&f.mul(&slope, &f.sub(x1, &x3)), y1)])
        };
        points.iter().enumerate().map(sum).collect()
    }
}
