//! The weights of batch verification, which come from a hash that is chained through the list.
//!
//! A batch is accepted if the sum of z_i E_i is zero, where E_i is the error of signature i and z_i is its weight.
//! Someone who knows the weights before choosing the signatures can make the errors cancel. So z_i is a hash of a
//! random seed and of the signatures 1 to i. The last invalid signature of any range then gets its weight only after
//! every error in that range is fixed, and at most one of the 2^128 weights makes the sum zero.
//!
//! With a secret seed, a forgery passes with probability at most 2^-128. With a known seed, that is its chance for
//! each hash that the forger computes.
//!
//! Hashing each signature alone would not be enough: a forger could then vary the weights independently, and find a
//! combination that cancels with Wagner's generalised birthday algorithm.

use crate::limbs;
use crate::scalar::Scalar;

/// A hash function with 32 bytes of output, applied to a link of the chain.
pub(crate) type LinkHash = fn(&[u8]) -> [u8; 32];

/// Separates the links from the other inputs of the hash. A link must fit one block of SHA-512, which holds 111 bytes.
const TAG: [u8; 8] = *b"weights\0";

/// The state of the chain: at first the seed, and then the hash of the latest link.
pub(crate) struct WeightChain(pub [u8; 32]);

impl WeightChain {
    /// Adds a signature to the chain, and returns its weight.
    ///
    /// The challenge `e` is a hash of R, the public key and the message, so `s` and `e` determine the whole equation
    /// and the message need not be hashed again. Pass the very values that are verified: reading the caller's bytes a
    /// second time could give others.
    pub(crate) fn next(&mut self, hash: LinkHash, s: &Scalar, e: &Scalar) -> [u8; 16] {
        let mut link = [0; TAG.len() + 3 * 32];
        let (tag, parts) = link.split_at_mut(TAG.len());
        tag.copy_from_slice(&TAG);
        parts.copy_from_slice(
            [self.0, limbs::to_le_bytes(s.words()), limbs::to_le_bytes(e.words())].as_flattened(),
        );
        self.0 = hash(&link);
        self.0.as_chunks().0[0]
    }
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::curves::generated::SECP256K1;

    /// The weights of four signatures, each given as its s and e.
    fn weights(seed: u8, signatures: [[u64; 2]; 4]) -> [[u8; 16]; 4] {
        let mut chain = WeightChain([seed; 32]);
        signatures.map(|signature| {
            let [s, e] = signature.map(|word| SECP256K1.order.reduce(&[0, 0, 0, word]));
            chain.next(|link| Sha256::digest(link).into(), &s, &e)
        })
    }

    #[test]
    fn a_weight_depends_on_the_seed_and_on_every_signature_up_to_its_own() {
        let signatures = [[1, 2]; 4];
        let original = weights(0, signatures);
        let differs = |other: [[u8; 16]; 4]| [0, 1, 2, 3].map(|i| other[i] != original[i]);
        assert_eq!(differs(weights(1, signatures)), [true; 4]);
        for (changed, part) in (0..4).flat_map(|i| [(i, 0), (i, 1)]) {
            let mut others = signatures;
            others[changed][part] += 1;
            assert_eq!(differs(weights(0, others)), [0, 1, 2, 3].map(|i| i >= changed));
        }
    }
}
