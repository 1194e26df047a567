//! Polynomials over the scalar field. Each pair holds two neighbouring coefficients or values.
//!
//! Bounds. Every pair that is stored is carried, so no bound depends on the length of a polynomial.

use super::ScalarKernel;
use super::blob::{Blob, Element};
use super::fft::{Butterflies, ascend, descend, mirror};
use crate::field::Arithmetic;
use crate::field::montgomery::lanes::Fp;
use crate::limbs::{self, U256};
use crate::pairing::{Bls12_381, PairingCurve};
use crate::scalar::Scalar;
use crate::workspace::{Block, split_off};

/// The generator of the field's multiplicative group from which the specification derives its roots of unity.
const PRIMITIVE_ROOT: i32 = 7;

/// The roots of unity for blobs of some length and for their extensions, with the arithmetic that uses them.
pub struct Domain<'a, K: ScalarKernel> {
    /// The twiddle of each node, in both lanes.
    twiddles: &'a [K::Pair],
}

impl<'a, K: ScalarKernel> Domain<'a, K> {
    const FR: Fp<K> = Fp::NEW;

    /// Computes the roots at the front of `scratch`, at one product each. `blob_length` is a power of two.
    #[inline(never)]
    pub fn new(scratch: &mut &'a mut [Block], blob_length: usize) -> Self {
        let (f, twiddles) = (&Self::FR, split_off::<K::Pair>(scratch, blob_length));
        // The twiddle of node 2^j has order 2^(j + 2). Shifting drops the 1 by which n exceeds the order of the group.
        let exponent: U256 = limbs::shift_right(Bls12_381::ORDER.n(), blob_length.ilog2() as usize + 1);
        let mut root = f.carry(&f.power(&f.small(PRIMITIVE_ROOT), &exponent));
        for j in (0..blob_length.ilog2()).rev() {
            twiddles[1 << j] = root;
            root = Self::product(&root, &root);
        }
        twiddles[0] = f.one();
        for node in (3..blob_length).filter(|node| !node.is_power_of_two()) {
            let top = 1 << node.ilog2();
            twiddles[node] = Self::product(&twiddles[top], &twiddles[node - top]);
        }
        Self { twiddles }
    }

    #[inline(never)]
    fn product(a: &K::Pair, b: &K::Pair) -> K::Pair {
        Self::FR.carry(&Self::FR.mul(a, b))
    }

    fn load(integers: [&U256; 2]) -> K::Pair {
        K::load(integers.map(|integer| limbs::resize(integer)).each_ref())
    }

    /// The two scalars in a pair.
    #[inline(never)]
    pub fn store(pair: &K::Pair) -> [Scalar; 2] {
        K::store(pair).map(|integer| Bls12_381::ORDER.reduce_vartime(&limbs::resize(&integer)))
    }

    /// The twiddle of a node.
    pub(super) fn twiddle(&self, node: usize) -> Scalar {
        Self::store(&self.twiddles[node])[0]
    }

    /// Divides every element by a power of two.
    #[inline(never)]
    pub(super) fn divide(pairs: &mut [K::Pair], divisor: usize) {
        let order = Bls12_381::ORDER;
        let one = order.reduce_vartime(&[1, 0, 0, 0]);
        let inverse = (0..divisor.ilog2()).fold(one, |inverse, _| order.half(&inverse));
        let factor = Self::load([inverse.words(); 2]);
        pairs.iter_mut().for_each(|pair| *pair = Self::product(pair, &factor));
    }

    /// (a + b, a - b) for the pair (a, b).
    #[inline(never)]
    fn sum_and_difference(pair: &K::Pair) -> K::Pair {
        let f = &Self::FR;
        f.carry(&f.add(&f.swap(pair), &f.scale(pair, [1, -1])))
    }

    /// Writes the remainders of a blob's polynomial that have `length` coefficients each. With the blob's own length,
    /// that is the polynomial itself.
    #[inline(never)]
    pub fn interpolate(&self, blob: Blob, length: usize, pairs: &mut [K::Pair]) {
        let f = &Self::FR;
        // The lowest level of the tree works within the pairs.
        for (node, (pair, elements)) in pairs.iter_mut().zip(blob.elements().as_chunks().0).enumerate() {
            *pair = Self::sum_and_difference(&Self::load(
                elements.each_ref().map(limbs::from_be_bytes).each_ref(),
            ));
            if node > 0 {
                *pair = Self::product(pair, &f.low_high(&f.one(), &f.neg(&self.twiddles[mirror(node)])));
            }
        }
        ascend(self, pairs, 1, length / 2);
        Self::divide(pairs, length);
    }

    /// Turns remainders of `length` coefficients each, at the nodes from `first` on, into the polynomial's values.
    #[inline(never)]
    pub fn evaluate(&self, pairs: &mut [K::Pair], first: usize, length: usize) {
        let f = &Self::FR;
        descend(self, pairs, first, length / 2, 1);
        for (pair, twiddle) in pairs.iter_mut().zip(&self.twiddles[first * length / 2..]) {
            *pair = Self::sum_and_difference(&f.mul(pair, &f.low_high(&f.one(), twiddle)));
        }
    }

    /// Writes the remainder of a blob's polynomial for every cell of the extended blob. Each has `cell_length`
    /// coefficients, and takes the cell's values at the cell's roots of unity.
    #[inline(never)]
    pub fn cell_remainders(&self, blob: Blob, cell_length: usize, pairs: &mut [K::Pair]) {
        let (own, extension) = pairs.split_at_mut(pairs.len() / 2);
        self.interpolate(blob, cell_length, own);
        extension.copy_from_slice(own);
        ascend(self, extension, cell_length / 2, own.len());
        Self::divide(extension, 2 * own.len() / cell_length);
        // The polynomial is its own remainder at node 1, whose roots are those that the extension adds.
        descend(self, extension, 1, own.len(), cell_length / 2);
    }

    /// Writes the values that extend a blob to twice its length, given the `remainders` of the cells that they fill.
    pub fn extend(&self, remainders: &mut [K::Pair], cell_length: usize, extension: &mut [Element]) {
        self.evaluate(remainders, extension.len() / cell_length, cell_length);
        for (elements, pair) in extension.as_chunks_mut().0.iter_mut().zip(remainders) {
            *elements = Self::store(pair).map(|scalar| limbs::to_be_bytes(scalar.words()));
        }
    }

    /// Replaces the coefficients of p by those of (p - p(z)) / (X - z), by Horner's rule. Unlike a division of the
    /// values, this needs no inversion, and no special case for a z that is one of the blob's roots.
    #[inline(never)]
    pub fn divide_by_root(pairs: &mut [K::Pair], z: &Scalar) {
        let (f, z) = (&Self::FR, Self::load([z.words(); 2]));
        let step = |coefficient: K::Pair, above: &K::Pair| f.carry(&f.add(&coefficient, &f.mul(above, &z)));
        let mut high = f.zero();
        for pair in pairs.iter_mut().rev() {
            let low = step(f.highs(pair, pair), &high);
            (*pair, high) = (f.lows(&low, &high), step(f.lows(pair, pair), &low));
        }
    }
}

impl<K: ScalarKernel> Butterflies for Domain<'_, K> {
    type Value = K::Pair;

    #[inline(never)]
    fn split(&self, low: &mut [K::Pair], high: &mut [K::Pair], node: usize) {
        let (f, twiddle) = (&Self::FR, &self.twiddles[node]);
        for (a, b) in low.iter_mut().zip(high) {
            let product = f.mul(b, twiddle);
            *b = f.carry(&f.sub(a, &product));
            *a = f.carry(&f.add(a, &product));
        }
    }

    #[inline(never)]
    fn merge(&self, low: &mut [K::Pair], high: &mut [K::Pair], node: usize) {
        let f = &Self::FR;
        let inverse = if node == 0 { f.one() } else { f.neg(&self.twiddles[mirror(node)]) };
        for (a, b) in low.iter_mut().zip(high) {
            let difference = f.sub(a, b);
            *a = f.carry(&f.add(a, b));
            *b = Self::product(&difference, &inverse);
        }
    }
}
