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
use crate::workspace::{Workspace, as_slice_of};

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

impl<V: Doubles> Scratch<V> {
    /// Wipes the sums of a batch at the start of the workspace, and the tables of its first `secret_points` points.
    #[inline(never)]
    pub(crate) fn wipe(workspace: &mut Workspace, secret_points: usize) {
        let bytes = size_of::<State<V>>() + secret_points.div_ceil(2) * size_of::<Table<V>>();
        let words = &mut as_slice_of::<u64>(workspace)[..bytes / 8];
        words.fill(0);
        core::hint::black_box(words);
    }
}

/// The scalars of a batch, each recoded into N hexagonal digits.
pub enum BatchDigits<'a, const N: usize> {
    /// A secret scalar for each point, or a single one that multiplies every point.
    Secret(&'a [[HexagonalDigit; N]]),
    /// A public scalar for each point.
    Public(&'a [[HexagonalDigit; N]]),
}

/// Returns the indices of the two points in a slot. If `count` is odd, both lanes of the last slot hold the last
/// point.
#[inline(always)]
pub(crate) fn points_in(slot: usize, count: usize) -> [usize; 2] {
    [2 * slot, 2 * slot + 1].map(|index| index.min(count - 1))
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

    for doublings in (0..STEP * (N - 1) + 1).rev() {
        if doublings % STEP == 0 {
            let position = doublings / STEP;
            let terms =
                &mut |slot: usize, term: &mut _| look_up(f, &tables[slot], &digits, slot, position, term);
            if position == N - 1 { sums.start(terms) } else { sums.add(terms) }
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
    for (orbit, source, power) in chain() {
        sums.start(&mut |slot, term| {
            *term = Affine { x: tables[slot][source].x, y: tables[slot][source].y };
            Mask::FALSE
        });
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
    let (BatchDigits::Secret(rows) | BatchDigits::Public(rows)) = digits;
    let [low, high] = points_in(slot, rows.len()).map(|i| rows[i][position]);
    match digits {
        BatchDigits::Secret(_) => {
            // Entry 0 is a copy of entry 1, so the scan skips it. Adding 15 carries unless the orbit is 0.
            let index = [low, high].map(|digit| digit.orbit() - ((digit.orbit() + 15) >> 4));
            ct::scan(&mut orbit, &table[1..], index);
        }
        BatchDigits::Public(_) => orbit = ct::pick_vartime(table, [low.orbit(), high.orbit()], 2),
    }
    *term = orbit.member(f, [0, 1].map(|i| Mask::per_lane([low.power()[i], high.power()[i]])));
    f.negate_if(&mut term.y, Mask::per_lane([low.negative(), high.negative()]));
    Mask::per_lane([low.is_zero(), high.is_zero()])
}
