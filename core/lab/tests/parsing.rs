//! Numbers as people type them.

use fourfold_lab::{Code, parse};
use num_bigint::BigInt;

#[test]
fn spellings_of_one_number_agree() {
    let spellings = [
        "65521",
        " 65 521\r\n",
        "65_521",
        "0xfff1",
        "0X FF\u{a0}F1",
        "\u{feff}2^16 - 15",
        "2**16 − 0xF",
        "2^2^4 - 3×5",
        "-(15 - 2^16)",
        "-2^4 + 2^16 + 1",
        "+065520 - -1",
        "65521n",
        "2n ** 16n - 0xfn",
        "65\\\n52\\ \r\n1\n",
        "000000000000fff1\n",
        "00000000 0000FFF1",
        "\"0xfff1\"\n",
        " '65521'",
        "“2^16 − 15”",
        "`000000000000fff1`",
        "000000000000fff1  -\n",
        "000000000000fff1 *-",
        "00:00:00:00:\n    00:00:ff:f1",
    ];
    for text in spellings {
        assert_eq!(parse::integer(text), Ok(BigInt::from(65521)), "{text}");
    }
}

#[test]
fn digits_alone_are_hex_only_with_colons() {
    assert_eq!(parse::integer("0000000000000010"), Ok(BigInt::from(10)));
    assert_eq!(parse::integer("-00:00:00:00:00:00:00:10"), Ok(BigInt::from(-16)));
}

#[test]
fn anything_else_gets_its_cause() {
    let (nested, long) = ("(".repeat(100), "0".repeat(4097));
    let cases = [
        (" \n", Code::InvalidType, "empty"),
        ("FFF1", Code::InvalidType, "starts with 0x"),
        ("1e9", Code::InvalidType, "starts with 0x"),
        ("12:30", Code::InvalidType, "starts with 0x"),
        ("0b1010101010101010", Code::InvalidType, "starts with 0x"),
        ("000000000000fff1 - 1", Code::InvalidType, "stands alone"),
        (&"f".repeat(513), Code::TooLarge, "2048 bits"),
        ("1,000", Code::InvalidType, "group digits"),
        ("1.5", Code::InvalidType, "whole numbers"),
        ("2¹²⁷", Code::InvalidType, "unexpected \"¹\""),
        ("0x", Code::InvalidType, "digits should follow"),
        ("1234567890123456 -", Code::InvalidType, "digits should follow"),
        ("\"\"", Code::InvalidType, "empty"),
        ("\"1\" \"2\"", Code::InvalidType, "unexpected"),
        ("2^", Code::InvalidType, "digits should follow"),
        ("(2", Code::InvalidType, "not closed"),
        ("2)", Code::InvalidType, "unexpected \")\""),
        ("2^-1", Code::InvalidType, "negative"),
        ("2^2048", Code::TooLarge, "2048 bits"),
        ("9^9^9^9", Code::TooLarge, "2048 bits"),
        ("2^2000 * 2^2000", Code::TooLarge, "2048 bits"),
        (&nested, Code::TooLarge, "nest"),
        (&long, Code::TooLarge, "4096 characters"),
    ];
    for (text, code, cause) in cases {
        let error = parse::integer(text).unwrap_err();
        assert!(error.code == code && error.message.contains(cause), "{text}: {error}");
    }
    assert_eq!(parse::integer("2^2047").unwrap().bits(), 2048);
}

#[test]
fn exactly_32_levels_nest() {
    for (open, close) in [("(", ")"), ("0+(", ")"), ("1*+(", ")"), ("1^", "")] {
        let nested =
            |levels: usize| parse::integer(&format!("{}1{}", open.repeat(levels), close.repeat(levels)));
        assert_eq!(nested(32), Ok(1.into()), "{open}");
        assert_eq!(nested(33).unwrap_err().code, Code::TooLarge, "{open}");
    }
}
