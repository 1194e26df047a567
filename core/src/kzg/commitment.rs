//! EIP-4844: a blob's commitment, and the proof of its value at one point. Each is a sum over the Lagrange points,
//! whose multiples are tabulated.

use sha2::{Digest, Sha256};

use super::blob::Blob;
use super::{Compressed, Domain, G1Model, Prover, ScalarKernel, Shape};
use crate::limbs;
use crate::mul::affine_buckets::Buckets;
use crate::pairing::multi_scalar::{Preparation, SCRATCH_BYTES, total_vartime};
use crate::scalar::Scalar;
use crate::workspace::{Block, split_off};

/// What the hash of a blob proof's challenge starts with.
const CHALLENGE_DOMAIN: &[u8] = b"FSBLOBVERIFY_V1_";

impl Shape {
    /// The most affine points in the tables of the Lagrange points: up to 20 multiples of each.
    pub const fn lagrange_capacity(&self) -> usize {
        20 * self.blob_length
    }
}

impl<M: G1Model, K: ScalarKernel> Prover<'_, M, K> {
    /// Every shape takes the windows that suit Ethereum's.
    fn lagrange_preparation() -> Preparation {
        Preparation::new::<M>(Shape::ETHEREUM.blob_length, SCRATCH_BYTES)
    }

    /// Fills the tables of an even number of the setup's Lagrange points, from the one with the index `first` on. The
    /// tables stand in the bit-reversed order of a blob.
    pub fn prepare_lagrange_vartime(
        &self,
        first: usize,
        encodings: &[Compressed],
        lagrange: &mut [M::Entry],
    ) {
        let preparation = Self::lagrange_preparation();
        let (length, unused_bits) =
            (preparation.table_length::<M>(), usize::BITS - self.shape.blob_length.ilog2());
        self.decompress(encodings, &mut |index, point| {
            let place = (first + index).reverse_bits() >> unused_bits;
            preparation.prepare_vartime(self.group, &point, &mut lagrange[place * length..][..length]);
        });
    }

    /// The commitment to a blob: the specification's `blob_to_kzg_commitment`.
    pub fn commit_vartime(&self, lagrange: &[M::Entry], blob: Blob, scratch: &mut [Block]) -> Compressed {
        let scalar = |element| self.group.order().reduce_vartime(&limbs::from_be_bytes(element));
        self.sum_vartime(lagrange, &mut blob.elements().iter().map(scalar), scratch)
    }

    /// The proof that a commitment belongs to a blob: the specification's `compute_blob_kzg_proof`. It is `None` if
    /// `commitment` is not the encoding of a point of the subgroup.
    pub fn prove_blob_vartime(
        &self,
        lagrange: &[M::Entry],
        blob: Blob,
        commitment: &Compressed,
        mut scratch: &mut [Block],
    ) -> Option<Compressed> {
        self.group.decode_vartime([commitment, &[]])[0]?;
        let length = self.shape.blob_length;
        let pairs = split_off(&mut scratch, length / 2);
        self.domain.interpolate(blob, length, pairs);
        Domain::<K>::divide_by_root(pairs, &self.challenge(blob, commitment));
        self.domain.evaluate(pairs, 0, length);
        Some(self.sum_vartime(lagrange, &mut pairs.iter().flat_map(Domain::<K>::store), scratch))
    }

    /// The point at which a blob proof opens the polynomial.
    fn challenge(&self, blob: Blob, commitment: &Compressed) -> Scalar {
        let mut hash = Sha256::new();
        let length = (self.shape.blob_length as u128).to_be_bytes();
        for part in [CHALLENGE_DOMAIN, &length, blob.elements().as_flattened(), commitment] {
            hash.update(part);
        }
        self.group.order().reduce_vartime(&limbs::from_be_bytes(&hash.finalize().into()))
    }

    #[inline(never)]
    fn sum_vartime(
        &self,
        lagrange: &[M::Entry],
        scalars: &mut dyn Iterator<Item = Scalar>,
        scratch: &mut [Block],
    ) -> Compressed {
        let (g, preparation) = (&self.group.model, Self::lagrange_preparation());
        let mut buckets = Buckets::new(g, scratch, 1, preparation.width());
        for (table, k) in lagrange.chunks_exact(preparation.table_length::<M>()).zip(scalars) {
            preparation.push_vartime(&mut buckets, 0, table, &k);
        }
        buckets.fold_vartime();
        let mut encoding = [[0; _]];
        self.compress_all(
            &[total_vartime(g, &buckets, [(0, preparation.width())].into_iter())],
            &mut encoding,
        );
        encoding[0]
    }
}
