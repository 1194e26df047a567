//! Reads the JSON files of `test/vectors`.

use fourfold_lab::curve::{Coordinate, Point};
use num_bigint::BigInt;
use serde_json::Value;

/// Parses `test/vectors/<name>.json`.
pub fn load(name: &str) -> Value {
    let path = format!("{}/../../test/vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(&path).expect(&path)).expect(&path)
}

/// A JSON number, or a string of signed `0x` hex.
pub fn integer(value: &Value) -> BigInt {
    let Some(text) = value.as_str() else {
        return value.as_i64().expect("an integer").into();
    };
    BigInt::parse_bytes(text.replacen("0x", "", 1).as_bytes(), 16).expect(text)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

pub fn integers(value: &Value) -> Vec<BigInt> {
    list(value).iter().map(integer).collect()
}

/// An integer, or `[re, im]`.
pub fn coordinate(value: &Value) -> Coordinate {
    match value.as_array() {
        Some(parts) => Coordinate::new(integer(&parts[0]), integer(&parts[1])),
        None => Coordinate::new(integer(value), 0),
    }
}

/// `null` is the Weierstrass identity.
pub fn point(value: &Value) -> Option<Point> {
    (!value.is_null()).then(|| Point { x: coordinate(&value["x"]), y: coordinate(&value["y"]) })
}
