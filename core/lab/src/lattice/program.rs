//! Integer programming in a few dimensions, after Lenstra: the lattice point of a box at which a linear form is
//! greatest.
//!
//! The form is greatest over the reals at a corner. Whether a lattice point reaches a lesser goal is decided by
//! scaling the part of the box beyond that goal to a round body, reducing the basis, and fixing one coefficient after
//! another. Every step is in exact integers, so a search that ends with nothing is a proof.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::{Basis, lll};
use crate::field::MAX_P_BITS;
use crate::integer::dot;

/// Limits on the work for one optimum. If they are reached, `limit` is still a proved bound, but may be above
/// `value`.
const MAX_GOALS: usize = 200;
const MAX_NODES: usize = 64;
const MAX_VALUE_BITS: u64 = 2 * MAX_P_BITS;

/// The least and the greatest value, both included.
pub type Interval = [BigInt; 2];

pub struct Program {
    /// The basis, which stays reduced from one goal to the next.
    pub basis: Basis,
    pub sides: Vec<Interval>,
}

pub struct Optimum {
    pub point: Vec<BigInt>,
    pub value: BigInt,
    /// No lattice point of the box has a greater value.
    pub limit: BigInt,
}

enum Outcome {
    Found(Vec<BigInt>),
    Empty,
    Undecided,
}

impl Program {
    /// Maximises `weights` · point / `unit`, rounded down. `known` are lattice points of the box.
    pub fn maximise(&mut self, weights: &[BigInt], unit: &BigInt, known: &[Vec<BigInt>]) -> Optimum {
        let value_at = |point: &[BigInt]| dot(weights, point).div_floor(unit);
        let corner: Vec<BigInt> = self
            .sides
            .iter()
            .zip(weights)
            .map(|(side, w)| side[usize::from(w.is_positive())].clone())
            .collect();
        let top = value_at(&corner);
        let point = known.iter().max_by_key(|point| value_at(point)).expect("a point is known").clone();
        let mut best = Optimum { value: value_at(&point), point, limit: top.clone() };
        // Goals above this are out of reach, or could not be decided.
        let mut ceiling = top.clone();
        for round in 0..if top.bits() <= MAX_VALUE_BITS { MAX_GOALS } else { 0 } {
            if best.value == best.limit {
                break;
            }
            // First find the bit length of the distance from the corner, which is usually small. Then bisect, and
            // at every second step test whether the best point so far is already optimal.
            let (near, far) = ((&top - &ceiling).bits(), (&top - &best.value).bits());
            let goal = match round % 2 {
                _ if best.value >= ceiling => &best.value + 1u32,
                _ if far > near + 2 => &top - (BigInt::one() << (2 * near + 1).min((near + far) / 2)),
                0 => &best.value + 1u32,
                _ => (&best.value + &ceiling + 1u32) >> 1,
            };
            match self.find(weights, &corner, [&goal * unit, (&best.limit + 1u32) * unit - 1u32]) {
                Outcome::Found(point) => (best.value, best.point) = (value_at(&point), point),
                Outcome::Empty => [best.limit, ceiling] = [&goal - 1u32, goal - 1u32],
                Outcome::Undecided if best.value >= ceiling => break,
                Outcome::Undecided => ceiling = goal - 1u32,
            }
        }
        best
    }

    /// Looks for a point whose product with `weights` is in `wanted`. That product becomes one more coordinate.
    fn find(&mut self, weights: &[BigInt], corner: &[BigInt], wanted: Interval) -> Outcome {
        let slack = dot(weights, corner) - &wanted[0];
        let narrow = |(([low, high], weight), end): ((&Interval, &BigInt), &BigInt)| {
            let reach = slack.checked_div(&weight.abs()).unwrap_or_else(|| high - low);
            [(end - &reach).max(low.clone()), (end + &reach).min(high.clone())]
        };
        let sides: Vec<Interval> =
            self.sides.iter().zip(weights).zip(corner).map(narrow).chain([wanted]).collect();

        let lengths: Vec<u64> = sides.iter().map(|[low, high]| (high - low).bits()).collect();
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let rescale = |rows: Basis, scale: fn(BigInt, u64) -> BigInt| -> Basis {
            let entry = |(entry, length): (BigInt, &u64)| scale(entry, longest - length);
            rows.into_iter().map(|row| row.into_iter().zip(&lengths).map(entry).collect()).collect()
        };
        let rows = self.basis.iter().map(|row| [row.clone(), vec![dot(weights, row)]].concat()).collect();
        let rows = rescale(lll::reduce(rescale(rows, |x, by| x << by), &mut |_, _| ()), |x, by| x >> by);
        self.basis = rows.iter().map(|row| row[..weights.len()].to_vec()).collect();

        let mut search = Search { cuts: cuts(&rows, &sides), rows, nodes: 0 };
        match search.descend(weights.len(), vec![BigInt::zero(); sides.len()]) {
            Outcome::Found(point) => Outcome::Found(point[..weights.len()].to_vec()),
            other => other,
        }
    }
}

/// A form that is zero on the rows before some row and `step` on that one, and its values on the box.
struct Cut {
    weights: Vec<BigInt>,
    step: BigInt,
    values: Interval,
}

/// For each row t, computes the linear forms in t + 1 coordinates that vanish on the earlier rows. Their weights
/// are minors of those rows, by Laplace expansion. Together they describe the projection of the box along those
/// rows.
fn cuts(rows: &Basis, sides: &[Interval]) -> Vec<Vec<Cut>> {
    let mut cuts: Vec<Vec<Cut>> = rows.iter().map(|_| Vec::new()).collect();
    // Indexed by the set of coordinates.
    let mut minors = vec![BigInt::one()];
    for set in 1..(1usize << sides.len()) - 1 {
        let (mut weights, mut values) = (vec![BigInt::zero(); sides.len()], Interval::default());
        for (place, column) in (0..sides.len()).filter(|column| set >> column & 1 == 1).enumerate() {
            let minor = &minors[set ^ 1 << column];
            let weight = if place % 2 == 0 { minor.clone() } else { -minor };
            let low = usize::from(weight.is_negative());
            values[0] += &weight * &sides[column][low];
            values[1] += &weight * &sides[column][1 - low];
            weights[column] = weight;
        }
        let row = set.count_ones() as usize - 1;
        let step = dot(&weights, &rows[row]);
        minors.push(step.clone());
        cuts[row].push(Cut { weights, step, values });
    }
    cuts
}

struct Search {
    rows: Basis,
    cuts: Vec<Vec<Cut>>,
    nodes: usize,
}

impl Search {
    /// Searches the sums of `point` and any combination of the first `free` rows.
    fn descend(&mut self, free: usize, point: Vec<BigInt>) -> Outcome {
        let row = free - 1;
        let Some([low, high]) = self.coefficients(row, &point) else { return Outcome::Empty };
        let moved =
            |by: &BigInt, row: &[BigInt]| point.iter().zip(row).map(|(x, entry)| x + by * entry).collect();
        if row == 0 {
            let rises = self.rows[0].last().is_some_and(Signed::is_positive);
            return Outcome::Found(moved(if rises { &high } else { &low }, &self.rows[0]));
        }
        // From the middle outwards, where the slices are thickest.
        let middle: BigInt = (&low + &high) >> 1;
        let order = (0i64..).map(|turn| &middle + if turn % 2 == 0 { -turn / 2 } else { turn / 2 + 1 });
        for coefficient in order.take_while(|coefficient| (&low..=&high).contains(&coefficient)) {
            self.nodes += 1;
            if self.nodes > MAX_NODES {
                return Outcome::Undecided;
            }
            match self.descend(row, moved(&coefficient, &self.rows[row])) {
                Outcome::Empty => {}
                other => return other,
            }
        }
        Outcome::Empty
    }

    /// Returns the range of multiples of this row that keep `point` inside the projection of the box, if there are
    /// any.
    fn coefficients(&self, row: usize, point: &[BigInt]) -> Option<Interval> {
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        for Cut { weights, step, values } in &self.cuts[row] {
            let present = dot(weights, point);
            let room = values.each_ref().map(|value| value - &present);
            if !step.is_zero() {
                let low = usize::from(step.is_negative());
                lows.push(room[low].div_ceil(step));
                highs.push(room[1 - low].div_floor(step));
            } else if room[0].is_positive() || room[1].is_negative() {
                return None;
            }
        }
        // The rows are independent, so some minor is not zero.
        let ends = lows.into_iter().max().zip(highs.into_iter().min()).expect("a cut has a step");
        (ends.0 <= ends.1).then_some(ends.into())
    }
}
