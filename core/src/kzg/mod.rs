//! The prover's side of Ethereum's blob commitments: EIP-4844 and EIP-7594. There are no pairings, so nothing here
//! verifies.
//!
//! A blob is the values of a polynomial p at the 4,096th roots of unity, in bit-reversed order. Its commitment is
//! [p(s)]G, where the trusted setup hides s (Kate, Zaverucha and Goldberg, "Constant-size commitments to polynomials
//! and their applications"). A proof is the commitment to a quotient of p.
//!
//! Everything is public, so every function takes variable time. The setup's points are trusted to be in the subgroup.

mod blob;
mod cell_proofs;
mod commitment;
mod fft;
mod polynomial;

use sha2::{Digest, Sha256};

pub use self::blob::{Blob, Element};
pub use self::polynomial::Domain;
use crate::ct::Mask;
use crate::field::montgomery::lanes::Kernel;
use crate::pairing::{Bls12_381, Bls12_381Prime, Bls12_381Scalars, G1, PairingModel, Subgroup};
use crate::workspace::Block;

/// A point of G1 in its compressed encoding: a commitment, a proof, or a point of the setup.
pub type Compressed = [u8; 48];

/// SHA-256 of a list of the setup's points, by which the host recognises Ethereum's.
pub fn digest(points: &[Compressed]) -> [u8; 32] {
    Sha256::digest(points.as_flattened()).into()
}

/// The sizes of a blob and its cells, in field elements. Both are powers of two.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The elements in a blob, and the points in each list of the setup.
    pub blob_length: usize,
    /// The elements in a cell. It is at least 2 and less than the length of a blob.
    pub cell_length: usize,
}

impl Shape {
    /// The sizes that Ethereum uses.
    pub const ETHEREUM: Self = Self { blob_length: 4096, cell_length: 64 };

    /// The number of cells in a blob that has been extended to twice its length.
    pub const fn cell_count(&self) -> usize {
        2 * self.blob_length / self.cell_length
    }
}

/// The formulas of BLS12-381's G1, on any kernel.
pub trait G1Model: PairingModel<Curve = Bls12_381> + 'static {}
impl<K: Kernel<Prime = Bls12_381Prime> + 'static> G1Model for G1<Bls12_381, K> {}

/// A kernel for BLS12-381's scalars.
pub trait ScalarKernel: Kernel<Prime = Bls12_381Scalars> + 'static {}
impl<K: Kernel<Prime = Bls12_381Scalars> + 'static> ScalarKernel for K {}

/// Computes the commitments, cells and proofs of blobs. The caller keeps the tables that it derives from the setup.
pub struct Prover<'a, M: G1Model, K: ScalarKernel> {
    group: &'a Subgroup<'a, M>,
    domain: Domain<'a, K>,
    shape: Shape,
}

impl<'a, M: G1Model, K: ScalarKernel> Prover<'a, M, K> {
    /// A prover for blobs of this shape. It keeps its roots of unity at the front of `scratch`, and leaves the rest.
    pub fn new(group: &'a Subgroup<'a, M>, shape: Shape, scratch: &mut &'a mut [Block]) -> Self {
        Self { group, domain: Domain::new(scratch, shape.blob_length), shape }
    }

    /// Calls `each` with the index and the point for each of an even number of the setup's encodings.
    fn decompress(&self, encodings: &[Compressed], each: &mut dyn FnMut(usize, M::Point)) {
        for (pair, [low, high]) in encodings.as_chunks().0.iter().enumerate() {
            for (lane, point) in self.group.decompress_vartime([low, high]).iter().enumerate() {
                let point = point.and_then(|point| self.group.on_curve_vartime(&point));
                each(
                    2 * pair + lane,
                    self.group.model.lift(&point.expect("the setup's points are on the curve")),
                );
            }
        }
    }

    /// The encoding of an affine point, or of the identity if `vanishes` holds and the coordinates are zero.
    ///
    /// # Panics
    /// If the point is off the curve, which only a machine that computes wrongly can cause.
    #[inline(never)]
    fn compress(&self, point: &M::Entry, vanishes: Mask) -> Compressed {
        let coordinates = self.group.model.store_entry(point);
        self.group.check_product(&coordinates, vanishes);
        *self.group.encode(&coordinates, true).first_chunk().expect("a compressed point of G1")
    }

    /// Writes the encodings of as many projective points as Ethereum has cells, or fewer.
    #[inline(never)]
    fn compress_all(&self, points: &[M::Point], encodings: &mut [Compressed]) {
        self.group.normalize::<{ Shape::ETHEREUM.cell_count() }>(points, |index, point, vanishes| {
            encodings[index] = self.compress(point, vanishes);
        });
    }
}
