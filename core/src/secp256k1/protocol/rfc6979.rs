//! Deterministic ECDSA nonces: the HMAC-SHA-256 generator of RFC 6979, section 3.2, for an order of
//! exactly 256 bits, where each output is one candidate.

use crate::protocol::Sink;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use zeroize::Zeroizing;

/// The generator's state, K and V in the RFC. Both are wiped when it is dropped.
pub(crate) struct Nonces {
    /// HMAC keyed with K. Keying takes two compressions, so it is done once for each K.
    keyed: Hmac<Sha256>,
    v: Zeroizing<[u8; 32]>,
    started: bool,
}

impl Nonces {
    /// Seeds the generator. `seed` supplies the secret key, the reduced digest and any extra entropy (section 3.6).
    pub(crate) fn new(seed: &dyn Fn(Sink)) -> Self {
        let mut nonces = Self { keyed: keyed(&[0; 32]), v: Zeroizing::new([1; 32]), started: false };
        nonces.rekey(0, seed);
        nonces.rekey(1, seed);
        nonces
    }

    /// Returns the next candidate nonce, as a big-endian integer.
    pub(crate) fn candidate(&mut self) -> &[u8; 32] {
        if core::mem::replace(&mut self.started, true) {
            self.rekey(0, &|_| ());
        }
        self.v = self.mac_after_v(&[], &|_| ());
        &self.v
    }

    fn rekey(&mut self, separator: u8, seed: &dyn Fn(Sink)) {
        self.keyed = keyed(&self.mac_after_v(&[separator], seed));
        self.v = self.mac_after_v(&[], &|_| ());
    }

    #[inline(never)]
    fn mac_after_v(&self, separator: &[u8], seed: &dyn Fn(Sink)) -> Zeroizing<[u8; 32]> {
        let mut mac = self.keyed.clone();
        let sink: Sink = &mut |part| mac.update(part);
        sink(&*self.v);
        sink(separator);
        seed(sink);
        Zeroizing::new(mac.finalize().into_bytes().into())
    }
}

#[inline(never)]
fn keyed(key: &[u8; 32]) -> Hmac<Sha256> {
    // HMAC pads a short key with zeros to one block.
    let mut block = Zeroizing::new([0; 64]);
    block[..32].copy_from_slice(key);
    Hmac::new((&*block).into())
}

/// In practice no signature needs a second candidate, so only this test covers that path.
#[test]
fn later_candidates_match_those_of_noble_curves() {
    let mut nonces = Nonces::new(&|sink| sink(b"seed"));
    for expected in [
        "945418b8333283ae441104ff0af8ab77c755914dbcd4971f9db434098d72cc5f",
        "fd5edd1dad14189f7d90a4f9be1be0a0f1e7b5c24d8d06cd74ad2fc03cd81749",
        "219f0f74461ab47a757ff110f8bda612423e0b51071d8955f755717176e446ef",
    ] {
        assert_eq!(hex::encode(nonces.candidate()), expected);
    }
}
