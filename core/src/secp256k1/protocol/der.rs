//! The DER encoding of an ECDSA signature, which is a sequence of the integers r and s (SEC 1, section C.5).
//!
//! DER allows only one encoding of each value. So the decoder parses leniently, encodes the result again, and
//! accepts only if that reproduces the input. This enforces every rule about signs, padding and lengths without
//! repeating it.

use crate::protocol::Bytes;

const SEQUENCE: u8 = 0x30;
const INTEGER: u8 = 0x02;

/// The length of the longest encoding: a sequence header, and two integers that each have a header and a leading
/// zero.
pub(crate) const MAX_LENGTH: usize = 2 + 2 * (3 + 32);

/// Converts a public signature from `r || s` to DER.
#[inline(never)]
pub fn encode_vartime(compact: &[u8; 64]) -> Bytes<MAX_LENGTH> {
    let (mut der, mut end) = ([0; MAX_LENGTH], 2);
    for integer in compact.as_chunks::<32>().0 {
        let digits = &integer[integer.iter().position(|&byte| byte != 0).unwrap_or(31)..];
        // A set top bit would read as a sign, so a zero byte goes first.
        let length = digits.len() + usize::from(digits[0] >> 7);
        (der[end], der[end + 1]) = (INTEGER, length as u8);
        end += 2 + length;
        der[end - digits.len()..end].copy_from_slice(digits);
    }
    (der[0], der[1]) = (SEQUENCE, end as u8 - 2);
    Bytes::concat(&[&der[..end]])
}

/// Converts a signature from DER to `r || s`. Returns `None` unless the input is exactly the encoding of two
/// integers from 0 to 2^256 - 1.
pub fn decode_vartime(der: &[u8]) -> Option<[u8; 64]> {
    let (mut compact, mut rest) = ([0; 64], der.get(2..)?);
    for integer in compact.as_chunks_mut::<32>().0 {
        let (&[_, length], body) = rest.split_first_chunk()?;
        let digits;
        (digits, rest) = body.split_at_checked(length.into())?;
        for (byte, digit) in integer.iter_mut().rev().zip(digits.iter().rev()) {
            *byte = *digit;
        }
    }
    (*encode_vartime(&compact) == *der).then_some(compact)
}
