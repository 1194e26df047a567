//! Integers, coordinates, points and results, as JavaScript holds them.

use fourfold_lab::curve::{self, Curve};
use fourfold_lab::field::Element;
use fourfold_lab::{Result, error, trace};
use num_bigint::{BigInt, BigUint, Sign};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use wasm_bindgen::JsValue;

/// Serialises `{ Ok: value }` or `{ Err: { code, message } }`.
pub fn reply<T: Serialize>(result: Result<T>) -> JsValue {
    let fields =
        |error: fourfold_lab::Error| [("code", error.code.as_str().into()), ("message", error.message)];
    let result = result.map_err(|error| Record::from_iter(fields(error)));
    result.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("every result is plain data")
}

/// A big integer. It is spelt as in TypeScript, because the generated declarations copy the names of the fields' types.
#[allow(non_camel_case_types)]
#[derive(Clone)]
pub struct bigint(pub BigInt);

impl bigint {
    pub fn natural(self, name: &str) -> Result<BigUint> {
        self.0.try_into().map_err(|_| error!(InvalidScalar, "{name} must not be negative"))
    }
}

pub fn big<T: Clone + Into<BigInt>>(value: &T) -> bigint {
    bigint(value.clone().into())
}

pub fn bigs<T: Clone + Into<BigInt>>(values: &[T]) -> Vec<bigint> {
    values.iter().map(big).collect()
}

pub fn rows<T: Clone + Into<BigInt>>(rows: &[Vec<T>]) -> Vec<Vec<bigint>> {
    rows.iter().map(|row| bigs(row)).collect()
}

pub fn integers(values: Vec<bigint>) -> Vec<BigInt> {
    values.into_iter().map(|value| value.0).collect()
}

impl Serialize for bigint {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let value = i64::try_from(&self.0).map(JsValue::from).unwrap_or_else(|_| {
            let magnitude = JsValue::bigint_from_str(&format!("{:#x}", self.0.magnitude()));
            if self.0.sign() == Sign::Minus { -magnitude } else { magnitude }
        });
        serde_wasm_bindgen::preserve::serialize(&value, serializer)
    }
}

impl<'de> Deserialize<'de> for bigint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        /// The name by which `Reader` recognises a big integer.
        #[derive(Deserialize)]
        struct Decimal(String);
        Decimal::deserialize(deserializer)?.0.parse().map(Self).map_err(de::Error::custom)
    }
}

/// An object whose keys keep their order.
pub struct Record<K, V>(Vec<(K, V)>);

impl<K, V> FromIterator<(K, V)> for Record<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl<K: Serialize, V: Serialize> Serialize for Record<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// An element of Fp, or `[re, im]` for re + im i in Fp2.
#[apply(output)]
#[derive(Deserialize)]
#[serde(untagged, from = "[bigint; 2]")]
#[tsify(type = "bigint | readonly [re: bigint, im: bigint]")]
pub enum Coordinate {
    Real(bigint),
    Pair([bigint; 2]),
}

impl From<[bigint; 2]> for Coordinate {
    fn from(parts: [bigint; 2]) -> Self {
        Self::Pair(parts)
    }
}

impl Coordinate {
    pub fn new(curve: &Curve, curve::Coordinate { re, im }: &curve::Coordinate) -> Self {
        if curve.field().degree() == 1 { Self::Real(big(re)) } else { Self::Pair([re, im].map(big)) }
    }

    pub fn of_element(curve: &Curve, element: &Element) -> Self {
        Self::new(curve, &curve.field().coordinate(element))
    }

    pub fn parts(self) -> curve::Coordinate {
        match self {
            Self::Real(re) => curve::Coordinate::new(re.0, 0),
            Self::Pair([re, im]) => curve::Coordinate::new(re.0, im.0),
        }
    }
}

#[apply(output)]
#[derive(Deserialize)]
pub struct AffinePoint {
    x: Coordinate,
    y: Coordinate,
}

impl AffinePoint {
    pub fn new(curve: &Curve, point: &curve::Point) -> Self {
        Self { x: Coordinate::new(curve, &point.x), y: Coordinate::new(curve, &point.y) }
    }
}

/// An affine point, or `null` for the Weierstrass identity. The Edwards identity is (0, 1).
#[apply(output)]
#[derive(Deserialize)]
pub struct Point(Option<AffinePoint>);

impl Point {
    pub fn new(curve: &Curve, point: Option<curve::Point>) -> Self {
        Self(point.map(|point| AffinePoint::new(curve, &point)))
    }

    /// Returns the coordinates. Only their types have been checked, and the curve checks the rest.
    pub fn unchecked(self) -> Option<curve::Point> {
        self.0.map(|AffinePoint { x, y }| curve::Point { x: x.parts(), y: y.parts() })
    }
}

/// A point, or only its x where the method is x-only.
#[apply(output)]
#[serde(untagged)]
#[tsify(type = "Point | { x: Coordinate; y?: undefined }")]
pub enum PointOrX {
    Point(Point),
    X { x: Coordinate },
}

impl PointOrX {
    pub fn new(curve: &Curve, value: &trace::Value) -> Self {
        match value {
            trace::Value::Infinity => Self::Point(Point(None)),
            trace::Value::Point(point) => Self::Point(Point(Some(AffinePoint::new(curve, point)))),
            trace::Value::X(x) => Self::X { x: Coordinate::new(curve, x) },
        }
    }
}
