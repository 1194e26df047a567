//! The DER decoder against the rules of X.690, written out.

use fourfold::secp256k1::der::{decode_vartime, encode_vartime};

use crate::edited;

/// The content of a value with this tag and a length in the short form, and what follows it.
fn take(tag: u8, bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    match bytes {
        [found, length @ ..0x80, rest @ ..] if *found == tag => rest.split_at_checked(usize::from(*length)),
        _ => None,
    }
}

fn unsigned(content: &[u8]) -> Option<Vec<u8>> {
    let digits = match content {
        [] | [0x80..=0xff, ..] | [0, 0..=0x7f, ..] => return None,
        [0, digits @ ..] | digits => digits,
    };
    Some([&vec![0; 32usize.checked_sub(digits.len())?], digits].concat())
}

fn strict(der: &[u8]) -> Option<Vec<u8>> {
    let (sequence, []) = take(0x30, der)? else { return None };
    let (r, rest) = take(0x02, sequence)?;
    let (s, []) = take(0x02, rest)? else { return None };
    Some([unsigned(r)?, unsigned(s)?].concat())
}

fn agree(der: &[u8]) -> bool {
    let decoded = decode_vartime(der).map(Vec::from);
    assert_eq!(decoded, strict(der));
    decoded.is_some()
}

pub fn check(data: &[u8]) -> bool {
    let compact = std::array::from_fn(|i| data.get(63 - i).copied().unwrap_or(0));
    assert_eq!(strict(&encode_vartime(&compact)), Some(compact.to_vec()));
    let verdicts = [0x01, 0x80].map(|byte| agree(&edited(&encode_vartime(&[byte; 64]), data)));
    agree(data) | verdicts.contains(&true)
}
