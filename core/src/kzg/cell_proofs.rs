//! EIP-7594: the cells of an extended blob, and all their proofs at once. Feist and Khovratovich, "Fast amortized KZG
//! proofs", here in terms of polynomial products instead of Toeplitz matrices.
//!
//! Let a cell have l elements and a blob m l. Cell k holds the values of p where X^l = z_k, and its proof commits to
//! the quotient of p by X^l - z_k. Write the coefficients c of p, and the setup's monomial points S, in l *columns*:
//!
//! ```text
//! P_r(Y) = sum over j < m of c[r + l j] Y^j        T_r(Y) = sum over j < m of S[r + l j] Y^(m - 1 - j)
//! ```
//!
//! Then proof k is H(z_k), where H is the upper m coefficients of U = P_0 T_0 + ... + P_(l-1) T_(l-1).
//!
//! U is found from its 2m values. The points T_r(z_k) depend only on the setup, so their multiples are tabulated. The
//! scalars P_r(z_k) cost nothing: they are the coefficients of p modulo X^l - z_k, which the transform passes on its
//! way to the cells. That leaves 2m sums of l prepared points, and two transforms of 2m points.

use super::blob::{Blob, Element};
use super::fft::{Butterflies, ascend, descend, mirror};
use super::{Compressed, Domain, G1Model, Prover, ScalarKernel, Shape};
use crate::ct::Mask;
use crate::mul::affine_buckets::Buckets;
use crate::pairing::multi_scalar::{Preparation, SCRATCH_BYTES, total_vartime};
use crate::workspace::{Block, split_off};

/// The sums whose buckets are filled together. They share their inversions, and still fit in the processor's cache.
const SUMS_AT_ONCE: usize = 8;

impl Shape {
    /// The most affine points in the tables for cell proofs: up to 32 multiples of each T_r(z_k).
    pub const fn table_capacity(&self) -> usize {
        32 * self.cell_count() * self.cell_length
    }
}

impl<M: G1Model, K: ScalarKernel> Prover<'_, M, K> {
    /// Every shape takes the windows that suit Ethereum's.
    fn column_preparation() -> Preparation {
        Preparation::new::<M>(Shape::ETHEREUM.cell_length, SCRATCH_BYTES)
    }

    /// Fills the tables of one column r, from the monomial points r, r + l, r + 2l and so on.
    pub fn prepare_column_vartime(
        &self,
        column: usize,
        monomials: &[Compressed],
        tables: &mut [M::Entry],
        mut scratch: &mut [Block],
    ) {
        let (preparation, count) = (Self::column_preparation(), self.shape.cell_count());
        let points = split_off(&mut scratch, count);
        self.decompress(monomials, &mut |j, point| points[count - 1 - j] = point);
        self.evaluate_upper_half(points);
        let tables = tables.chunks_exact_mut(preparation.table_length::<M>());
        for (point, table) in points.iter().zip(tables.skip(column).step_by(self.shape.cell_length)) {
            preparation.prepare_vartime(self.group, point, table);
        }
    }

    /// The point of a column's tables that was computed last, by which a test can tell that they are right.
    pub fn sample_column(&self, column: usize, tables: &[M::Entry]) -> Compressed {
        let table = (self.shape.cell_count() - 1) * self.shape.cell_length + column;
        self.compress(&tables[(table + 1) * Self::column_preparation().table_length::<M>() - 1], Mask::FALSE)
    }

    /// Writes the second half of the specification's `compute_cells`. The first half is the blob itself.
    ///
    /// Given the `tables` of all columns, it also writes the proofs of `compute_cells_and_kzg_proofs`.
    pub fn extend_vartime(
        &self,
        blob: Blob,
        extension: &mut [Element],
        tables_and_proofs: Option<(&[M::Entry], &mut [Compressed])>,
        mut scratch: &mut [Block],
    ) {
        let Shape { blob_length, cell_length } = self.shape;
        let remainders = split_off(&mut scratch, blob_length);
        self.domain.cell_remainders(blob, cell_length, remainders);
        if let Some((tables, proofs)) = tables_and_proofs {
            self.prove_cells_vartime(remainders, tables, proofs, scratch);
        }
        self.domain.extend(&mut remainders[blob_length / 2..], cell_length, extension);
    }

    #[inline(never)]
    fn prove_cells_vartime(
        &self,
        remainders: &[K::Pair],
        tables: &[M::Entry],
        proofs: &mut [Compressed],
        mut scratch: &mut [Block],
    ) {
        let count = self.shape.cell_count();
        let (scalars, points) = (split_off(&mut scratch, remainders.len()), split_off(&mut scratch, count));
        // The transform that interpolates U multiplies it by its length. Scalars are cheaper to divide than points.
        scalars.copy_from_slice(remainders);
        Domain::<K>::divide(scalars, count);
        self.sum_columns_vartime(scalars, tables, points, scratch);
        ascend(self, points, 1, count);
        self.evaluate_upper_half(points);
        self.compress_all(points, proofs);
    }

    /// Writes, for each cell k, the sum of its l scalars times the points T_r(z_k).
    fn sum_columns_vartime(
        &self,
        scalars: &[K::Pair],
        tables: &[M::Entry],
        sums: &mut [M::Point],
        scratch: &mut [Block],
    ) {
        let (g, preparation) = (&self.group.model, Self::column_preparation());
        let mut terms = tables
            .chunks_exact(preparation.table_length::<M>())
            .zip(scalars.iter().flat_map(Domain::<K>::store));
        for sums in sums.chunks_mut(SUMS_AT_ONCE) {
            let mut buckets = Buckets::new(g, scratch, sums.len(), preparation.width());
            for row in 0..sums.len() {
                for (table, k) in terms.by_ref().take(self.shape.cell_length) {
                    preparation.push_vartime(&mut buckets, row, table, &k);
                }
            }
            buckets.fold_vartime();
            for (row, sum) in sums.iter_mut().enumerate() {
                *sum = total_vartime(g, &buckets, [(row, preparation.width())].into_iter());
            }
        }
    }

    /// Takes the upper half of `points` as a polynomial's coefficients, and replaces all of them by its values.
    #[inline(never)]
    fn evaluate_upper_half(&self, points: &mut [M::Point]) {
        let half = points.len() / 2;
        points.copy_within(half.., 0);
        descend(self, points, 0, half, 1);
    }

    /// Replaces (a, b) by (a + b, a - b).
    fn sum_and_difference(&self, a: &mut M::Point, b: &mut M::Point) {
        let (g, addend) = (&self.group.model, *b);
        g.negate_if(b, Mask::TRUE);
        g.add(b, a);
        g.add(a, &addend);
    }
}

/// The transform on points. The twiddle of node 0 is 1, which spares a quarter of the multiplications.
impl<M: G1Model, K: ScalarKernel> Butterflies for Prover<'_, M, K> {
    type Value = M::Point;

    fn split(&self, low: &mut [M::Point], high: &mut [M::Point], node: usize) {
        let twiddle = (node > 0).then(|| self.domain.twiddle(node));
        for (a, b) in low.iter_mut().zip(high) {
            if let Some(twiddle) = &twiddle {
                *b = self.group.multiply_vartime(b, twiddle);
            }
            self.sum_and_difference(a, b);
        }
    }

    fn merge(&self, low: &mut [M::Point], high: &mut [M::Point], node: usize) {
        let inverse = (node > 0).then(|| self.group.order().neg(&self.domain.twiddle(mirror(node))));
        for (a, b) in low.iter_mut().zip(high) {
            self.sum_and_difference(a, b);
            if let Some(inverse) = &inverse {
                *b = self.group.multiply_vartime(b, inverse);
            }
        }
    }
}
