//! The fast Fourier transform as a tree of remainders, for coefficients that are scalars or points.
//!
//! Let z_i be the roots of unity in bit-reversed order: 1, -1, then the two fourth roots, and so on. At each level of
//! the tree, node i holds a polynomial's remainder modulo X^m - z_i. That is (X^(m/2) - t)(X^(m/2) + t) for the
//! *twiddle* t = z_(2i), and those two factors are the moduli of the nodes 2i and 2i + 1 one level down. At m = 1 the
//! remainders are the polynomial's values in bit-reversed order, which is the order of a blob, so nothing is ever
//! permuted. Every level takes one twiddle for each node, and the same table serves all sizes.

/// The arithmetic of one level, on a node's low and high coefficients.
pub(super) trait Butterflies {
    /// One coefficient, or several neighbouring ones.
    type Value;

    /// Replaces each (a, b) by (a + t b, a - t b), where t is the twiddle of `node`.
    fn split(&self, low: &mut [Self::Value], high: &mut [Self::Value], node: usize);
    /// Replaces each (a, b) by (a + b, (a - b) / t). That undoes a split, but for a factor of 2.
    fn merge(&self, low: &mut [Self::Value], high: &mut [Self::Value], node: usize);
}

/// For any node but 0, the node whose twiddle is -1 / t. It mirrors `node` between the nearest powers of two.
pub(super) fn mirror(node: usize) -> usize {
    node ^ ((1 << node.ilog2()) - 1)
}

/// Turns the remainders of `from` values each, at the nodes from `first` on, into those of `to` values each.
pub(super) fn descend<B: Butterflies>(
    butterflies: &B,
    values: &mut [B::Value],
    mut first: usize,
    mut from: usize,
    to: usize,
) {
    while from > to {
        for (remainder, node) in values.chunks_exact_mut(from).zip(first..) {
            let (low, high) = remainder.split_at_mut(from / 2);
            butterflies.split(low, high, node);
        }
        (first, from) = (2 * first, from / 2);
    }
}

/// Turns the remainders of `from` values each, at the nodes from 0 on, into those of `to` values each. They come out
/// multiplied by `to / from`.
pub(super) fn ascend<B: Butterflies>(butterflies: &B, values: &mut [B::Value], mut from: usize, to: usize) {
    while from < to {
        for (node, remainders) in values.chunks_exact_mut(2 * from).enumerate() {
            let (low, high) = remainders.split_at_mut(from);
            butterflies.merge(low, high, node);
        }
        from *= 2;
    }
}
