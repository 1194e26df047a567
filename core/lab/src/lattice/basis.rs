//! Bases as matrices, and the row operations that a reduction makes on them.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// One vector a row.
pub type Basis = Vec<Vec<BigInt>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Row `row` loses `quotient` times row `other`.
    Subtract { row: usize, other: usize, quotient: BigInt },
    /// Rows `row` and `other` change places.
    Swap { row: usize, other: usize },
    /// One Euclidean division in Z\[i\]: (v1, v2) becomes (v2, v1 - quotient v2).
    Divide { quotient: [BigInt; 2] },
}

/// A callback that receives each row operation and the resulting basis.
pub type Observer<'a> = &'a mut dyn FnMut(Operation, &Basis);

/// Returns the trivial, unreduced basis: (n, 0, ...), followed by the rows (-λ_j, 0, ..., 1, ...).
pub fn long_basis(n: &BigInt, eigenvalues: &[BigInt]) -> Basis {
    let entry = |row: usize, column: usize| match (row, column) {
        (0, 0) => n.clone(),
        (_, 0) => -&eigenvalues[row],
        _ => BigInt::from(u8::from(row == column)),
    };
    (0..eigenvalues.len())
        .map(|row| (0..eigenvalues.len()).map(|column| entry(row, column)).collect())
        .collect()
}

/// The sum of `coefficients[i]` times row i.
pub fn combine(coefficients: &[BigInt], basis: &Basis) -> Vec<BigInt> {
    let entry = |column: usize| coefficients.iter().zip(basis).map(|(c, row)| c * &row[column]).sum();
    (0..basis.len()).map(entry).collect()
}

/// How far the corners of Babai's cell reach: half the sum of the absolute values in each column.
pub fn corner_bounds(basis: &Basis) -> Vec<BigInt> {
    (0..basis.len()).map(|column| basis.iter().map(|row| row[column].abs()).sum::<BigInt>() >> 1).collect()
}

pub fn determinant(matrix: &Basis) -> BigInt {
    if matrix.is_empty() {
        return BigInt::one();
    }
    (0..matrix.len()).fold(BigInt::zero(), |sum, row| sum + &matrix[row][0] * cofactor(matrix, row))
}

/// The first row of the inverse, times the absolute determinant.
pub(super) fn inverse_row(basis: &Basis) -> Vec<BigInt> {
    let sign = determinant(basis).signum();
    (0..basis.len()).map(|row| cofactor(basis, row) * &sign).collect()
}

/// The cofactor of the first entry of `row`.
fn cofactor(matrix: &Basis, row: usize) -> BigInt {
    let others = matrix.iter().enumerate().filter(|&(index, _)| index != row);
    let minor = determinant(&others.map(|(_, other)| other[1..].to_vec()).collect());
    if row.is_multiple_of(2) { minor } else { -minor }
}
