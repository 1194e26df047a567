//! Many independent scalar multiplications on secp256k1 in lockstep, using [hexagonal digits](super::hexagonal) and
//! batch affine arithmetic.

use crate::ct::{self, Mask, Words};
use crate::field::f64x2::Doubles;
use crate::field::{Arithmetic, Lanes};
use crate::limbs::U256;
use crate::model::Affine;
use crate::recode::hexagonal::{HexagonalDigit, ORBITS, STEP, chain};
use crate::secp256k1::endo::{Beta, Orbit};
use crate::secp256k1::field::f43::{Element, F43};
use crate::secp256k1::model::batch_affine::{BatchAffine, SLOTS, State};

/// The table of multiples for the two points of one slot. Entry 0 belongs to the digit zero, and is never added.
type Table<V> = [Orbit<Element<V>>; ORBITS.len()];

/// The scratch space of a batch: the sums and their tables.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Scratch<V> {
    state: State<V>,
    tables: [Table<V>; SLOTS],
}

// SAFETY: both fields are `Words` whose sizes are multiples of sixteen bytes, so there is no padding.
unsafe impl<V: Words> Words for Scratch<V> {}

/// The scalars of a batch, each recoded into N hexagonal digits.
pub enum BatchDigits<'a, const N: usize> {
    /// One secret scalar that multiplies every point.
    Secret(&'a [HexagonalDigit; N]),
    /// A public scalar for each point.
    Public(&'a [[HexagonalDigit; N]]),
}

/// Returns the indices of the two points in a slot. If `count` is odd, both lanes of the last slot hold the last
/// point.
#[inline(always)]
pub(crate) fn points_in(slot: usize, count: usize) -> [usize; 2] {
    [2 * slot, (2 * slot + 1).min(count - 1)]
}

/// Multiplies each of `count` points by its scalar. A slot holds two points.
///
/// `also` is called at each step with the number of doublings that remain, and may add extra terms. Only these
/// extra terms can cause an exceptional addition, which invalidates the whole batch. If a scalar is zero and there
/// is no extra term, its result is an arbitrary point.
#[inline(never)]
pub fn multiply<'a, V: Doubles, const B: i32, const N: usize>(
    f: &'a F43<V>,
    beta: &Beta<Element<V>>,
    Scratch { state, tables }: &'a mut Scratch<V>,
    (point, count): (&dyn Fn(usize) -> Affine<U256>, usize),
    digits: BatchDigits<N>,
    also: &dyn Fn(&mut BatchAffine<V, B>, usize),
) -> BatchAffine<'a, V, B> {
    let mut sums = BatchAffine { field: f, state, count: count.div_ceil(2), is_invalid: Mask::FALSE };
    let tables = &mut tables[..sums.count];
    for (slot, table) in tables.iter_mut().enumerate() {
        let [low, high] = points_in(slot, count).map(point);
        let p = Affine { x: f.load_lanes([&low.x, &high.x]), y: f.load_lanes([&low.y, &high.y]) };
        table[..2].fill(beta.orbit(f, &p));
    }
    tabulate(&mut sums, beta, tables);

    sums.state.is_empty.fill(Mask::TRUE);
    for doublings in (0..STEP * (N - 1) + 1).rev() {
        if doublings % STEP == 0 {
            sums.add(&mut |slot, term| look_up(f, &tables[slot], &digits, slot, doublings / STEP, term));
        }
        also(&mut sums, doublings);
        if doublings > 0 {
            sums.double();
        }
    }
    sums
}

fn tabulate<V: Doubles, const B: i32>(
    sums: &mut BatchAffine<V, B>,
    beta: &Beta<Element<V>>,
    tables: &mut [Table<V>],
) {
    sums.state.is_empty.fill(Mask::FALSE);
    for (orbit, source, power) in chain() {
        for (slot, table) in tables.iter().enumerate() {
            (sums.state.xs[slot], sums.state.ys[slot]) = (table[source].x, table[source].y);
        }
        match power {
            None => sums.double(),
            Some(power) => sums.add(&mut |slot, term| {
                let Orbit { x, beta_x, y } = &tables[slot][1];
                *term = Affine { x: *[x, beta_x][power], y: *y };
                Mask::FALSE
            }),
        }
        for (slot, table) in tables.iter_mut().enumerate() {
            table[orbit] = beta.orbit(sums.field, &Affine { x: sums.state.xs[slot], y: sums.state.ys[slot] });
        }
    }
}

/// Writes the table entries for a slot's two digits at `position` to `term`. The returned mask is set in the lanes
/// whose digit is zero.
#[inline(always)]
fn look_up<V: Doubles, const N: usize>(
    f: &F43<V>,
    table: &Table<V>,
    digits: &BatchDigits<N>,
    slot: usize,
    position: usize,
    term: &mut Affine<Element<V>>,
) -> Mask {
    let mut orbit = Orbit::ZEROED;
    let [low, high] = match digits {
        BatchDigits::Secret(digits) => {
            ct::scan(&mut orbit, table, [digits[position].orbit(); 2]);
            [digits[position]; 2]
        }
        BatchDigits::Public(rows) => {
            let pair = points_in(slot, rows.len()).map(|i| rows[i][position]);
            orbit = ct::pick_vartime(table, pair.map(HexagonalDigit::orbit), 2);
            pair
        }
    };
    *term = orbit.member(f, [0, 1].map(|i| Mask::per_lane([low.power()[i], high.power()[i]])));
    f.negate_if(&mut term.y, Mask::per_lane([low.negative(), high.negative()]));
    Mask::per_lane([low.is_zero(), high.is_zero()])
}
