//! The lab's input: numbers as people type them, and the numbers that define a curve.

use fourfold_lab::curve::{Conventions, Curve, Description, Equation};
use fourfold_lab::field::Coordinate;
use fourfold_lab::parse::{self, MAX_BITS};
use num_bigint::BigInt;

/// Text gives an error, or a value within the limit that no space changes and that reads back from its digits.
pub fn check_integer(data: &[u8]) -> bool {
    let text = String::from_utf8_lossy(data);
    let Ok(value) = parse::integer(&text) else { return false };
    assert!(value.bits() <= MAX_BITS);
    let sign = if value < BigInt::ZERO { "-" } else { "" };
    for form in [
        format!("\t{} \r\n", text.to_ascii_uppercase()),
        value.to_string(),
        format!("{sign}{:#x}", value.magnitude()),
    ] {
        assert_eq!(parse::integer(&form).ok().as_ref(), Some(&value));
    }
    true
}

/// Numbers give an error, or a curve whose generator has order n and whose lattices hold vectors for zero.
pub fn check_curve(data: &[u8]) -> bool {
    let byte = |index: usize| data.get(index).copied().unwrap_or(0);
    let number = |index: usize| BigInt::from(byte(index).cast_signed());
    let flag = |bit: u8| byte(0) >> bit & 1 == 1;
    let coefficient = |index: usize| Coordinate::new(number(index), number(index + 3));
    let (a, second) = (coefficient(2), coefficient(3));
    let description = Description {
        // Points are counted, so Fp2 must stay small.
        p: (byte(1) % if flag(0) { 48 } else { 255 }).into(),
        i_squared: flag(0).then(|| number(4)),
        equation: if flag(1) {
            Equation::Edwards { a, d: second }
        } else {
            Equation::Weierstrass { a, b: second }
        },
        n: flag(2).then(|| number(7) + 128 * number(8)),
        h: flag(3).then(|| number(9)),
        generator: None,
        conventions: Conventions {
            phi: (byte(10) % 3).into(),
            psi: (byte(11) % 7).into(),
            sextic: flag(4),
            ..Conventions::DEFAULT
        },
    };
    let Ok(curve) = Curve::new(description) else { return false };
    let times_g = |k: &BigInt| curve.multiply(k, Some(curve.generator())).unwrap();
    assert_eq!(times_g(&(curve.n() + 1)).as_ref(), Some(curve.generator()));
    assert_ne!(times_g(&2.into()).as_ref(), Some(curve.generator()));
    for lattice in curve.lattices() {
        assert!(lattice.basis.iter().all(|row| lattice.recombine(row) == BigInt::ZERO));
    }
    true
}
