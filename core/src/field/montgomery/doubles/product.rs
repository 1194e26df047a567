//! The product of the kernel on doubles, and its reduction. The order of its operations decides its speed, so this
//! file pins that order against the compiler's own scheduling.

use core::mem::MaybeUninit;
use core::ops::Range;

use super::{Table, constant, fetch};
use crate::field::f64x2::{Column, Doubles};

/// The most columns that are summed side by side. Each term of a column waits for the one before, so a single column
/// leaves the multipliers idle and takes a third longer. More than four do not fit in the registers.
const BLOCK: usize = 4;

/// Neighbouring columns of a product.
pub(super) struct Block<'a, V, const N: usize> {
    table: &'a Table<N>,
    range: Range<usize>,
    /// Each is `None` until its first term.
    columns: [Option<Column<V>>; BLOCK],
}

impl<V: Doubles, const N: usize> Block<'_, V, N> {
    /// Adds to each column k the product of the factors `term(limb(), k)`, if k is among the `columns`.
    #[inline(always)]
    fn add_row(
        &mut self,
        limb: impl FnOnce() -> V,
        columns: Range<usize>,
        term: impl Fn(V, usize) -> (V, V),
    ) {
        if columns.end <= self.range.start || self.range.end <= columns.start {
            return;
        }
        let limb = limb();
        unroll!(c < BLOCK => {
            let k = self.range.start + c;
            if k < self.range.end && columns.start <= k && k < columns.end {
                let (a, b) = term(limb, k);
                self.columns[c] = Some(match self.columns[c] {
                    Some(column) => column.plus(a, b),
                    None => Column::new(self.table.magic(k), a, b),
                });
            }
        });
        self.complete_here();
    }

    /// Makes the compiler finish the work on these columns so far before it goes on, by a branch that is never taken
    /// but would need their values. Left alone, it computes each column where its total is first used.
    #[inline(always)]
    fn complete_here(&self) {
        static ZERO: u32 = 0;
        if fetch(&ZERO) != 0 {
            let mut sink = MaybeUninit::<V>::uninit();
            unroll!(c < BLOCK => if let Some(column) = self.columns[c] {
                // SAFETY: the pointer is that of a live place.
                unsafe { sink.as_mut_ptr().write_volatile(column.low) };
            });
            unreachable!();
        }
    }

    /// Adds the terms of a b that fall in these columns.
    #[inline(always)]
    pub(super) fn add_product(&mut self, a: &[V; N], b: &[V; N]) {
        unroll!(i < N => self.add_row(|| fetch(&a[i]), i..i + N, #[inline(always)] |limb, k| (limb, fetch(&b[k - i]))));
    }

    /// Adds the terms of a^2 that fall in these columns. Two equal terms are taken as one.
    #[inline(always)]
    pub(super) fn add_square(&mut self, a: &[V; N]) {
        unroll!(i < N => self.add_row(|| fetch(&a[i]), 2 * i..i + N, #[inline(always)] |limb, k| match k == 2 * i {
            true => (limb, limb),
            false => (limb.add(limb), fetch(&a[k - i])),
        }));
    }

    /// Adds the low limbs, each times its row of the table.
    #[inline(always)]
    fn add_folded(&mut self, low: &[MaybeUninit<V>; N]) {
        // SAFETY: a limb is read only for the columns from N - 1 on, and all low columns have ended by then.
        let (fold, limb) = (&self.table.fold, |i: usize| unsafe { low[i].as_ptr().read_volatile() });
        unroll!(i < N - 1 => self.add_row(|| limb(i), N - 1..2 * N - 1, #[inline(always)] |limb, k| {
            (limb, constant(&fold[i][k + 1 - N]))
        }));
    }
}

/// A product while its columns are ended, from the lowest up.
struct Reduction<'a, V, const N: usize> {
    table: &'a Table<N>,
    out: *mut [V; N],
    /// The limbs of the N - 1 low columns, as far as they have ended.
    low: &'a mut [MaybeUninit<V>; N],
    /// What the last column passes to the next.
    carry: V,
    /// What rounding the last limb passes to the next. It is small, and joins that limb after its own rounding.
    excess: V,
    /// Montgomery's quotient digit, once column N - 1 has ended.
    quotient: V,
}

impl<V: Doubles, const N: usize> Reduction<'_, V, N> {
    #[inline(always)]
    fn add_block(&mut self, range: Range<usize>, terms: &impl Fn(&mut Block<V, N>)) {
        let mut block = Block { table: self.table, range, columns: [None; BLOCK] };
        terms(&mut block);
        block.add_folded(self.low);
        unroll!(c < BLOCK => if let Some(column) = block.columns[c] {
            self.end_column(block.range.start + c, column);
        });
    }

    /// Columns below N - 1 give the low limbs, column N - 1 the quotient digit, and the rest the result.
    #[inline(always)]
    fn end_column(&mut self, k: usize, column: Column<V>) {
        let (magic, p) = (self.table.magic(k), |j: usize| constant(&self.table.fold[N - 1][j]));
        let column = if k < N { column } else { column.plus(self.quotient, p(k + 1 - N)) };
        let (limb, excess) =
            if k == 0 { (column.low, self.excess) } else { column.low.add(self.carry).round(magic) };
        // Column 0 is not rounded, and column N - 1 passes on its excess with its carry.
        let limb = if k < 2 || k == N { limb } else { limb.add(self.excess) };
        (self.carry, self.excess) = (column.high.sub(magic), excess);
        if k == N - 1 {
            // The quotient digit q makes limb + q p a multiple of 2^W, so rounding that sum loses nothing.
            self.quotient = Column::new(magic, limb, constant(&self.table.minus_inverse)).low;
            let multiple = Column::new(magic, self.quotient, p(0));
            let rest = multiple.low.add(limb).round(magic).1;
            self.carry = self.carry.add(excess).add(multiple.high.sub(magic)).add(rest);
        } else {
            // SAFETY: the pointer is that of a live place, or the one that the caller of `reduce` vouches for.
            unsafe {
                if k < N { self.low[k].as_mut_ptr() } else { &raw mut (*self.out)[k - N] }
                    .write_volatile(limb)
            };
        }
    }
}

/// Writes a sum of products divided by R. `terms` adds those products to a block of columns.
///
/// # Safety
/// `out` is valid. It may be an operand, since each of its limbs is written after the last use of that limb.
#[inline(always)]
pub(super) unsafe fn reduce<V: Doubles, const N: usize>(
    table: &Table<N>,
    out: *mut [V; N],
    terms: impl Fn(&mut Block<V, N>),
) {
    const { assert!(N <= 2 * BLOCK) };
    let (mut low, zero) = ([MaybeUninit::uninit(); N], V::ZEROED);
    let mut state = Reduction { table, out, low: &mut low, carry: zero, excess: zero, quotient: zero };
    state.add_block(0..(N - 1) / 2, &terms);
    state.add_block((N - 1) / 2..N - 1, &terms);
    state.add_block(N - 1..N - 1 + N / 2, &terms);
    state.add_block(N - 1 + N / 2..2 * N - 1, &terms);
    // SAFETY: the caller's promise.
    unsafe { (*out)[N - 1] = state.carry.add(state.excess) };
}
