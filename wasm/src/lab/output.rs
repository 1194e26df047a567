//! Builds results: `BigInt` becomes `bigint`, other numbers `number`, `None` `null` and sequences arrays.

use std::cell::RefCell;
use std::collections::BTreeMap;

use fourfold_lab::curve::{Coordinate, Curve, Point};
use fourfold_lab::field::Element;
use js_sys::{Array, Object, Reflect};
use num_bigint::{BigInt, BigUint, Sign};
use wasm_bindgen::JsValue;

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

/// A plain object: `object! { bits: lattice.bits, basis: lattice.basis }`. The values are only borrowed.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::lab::output::record(&[$((stringify!($key), &$value as &dyn $crate::lab::output::ToJs)),*])
    };
}
pub(crate) use object;

/// A key as a JavaScript string, made once. Decoding each anew took a quarter of the time of a trace.
fn interned(key: &'static str) -> JsValue {
    thread_local!(static KEYS: RefCell<BTreeMap<&'static str, JsValue>> = RefCell::default());
    KEYS.with_borrow_mut(|keys| keys.entry(key).or_insert_with(|| key.into()).clone())
}

/// An object with these properties, less those that are `undefined`.
pub fn record(properties: &[(&'static str, &dyn ToJs)]) -> JsValue {
    let object = Object::new();
    for (key, value) in properties {
        let value = value.to_js();
        if !value.is_undefined() {
            // Setting a property of a new plain object cannot fail.
            let _ = Reflect::set(&object, &interned(key), &value);
        }
    }
    object.into()
}

pub fn list<T: ToJs>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(|item| item.to_js()).collect::<Array>().into()
}

/// The value, or `undefined` so that [`object!`] leaves the key out.
pub fn if_present<T: ToJs>(value: Option<T>) -> JsValue {
    value.map_or(JsValue::UNDEFINED, |value| value.to_js())
}

/// A `bigint`, or `[re, im]` over Fp2.
pub fn coordinate(curve: &Curve, Coordinate { re, im }: &Coordinate) -> JsValue {
    if curve.field().degree() == 1 { re.to_js() } else { list([re, im]) }
}

pub fn element(curve: &Curve, element: &Element) -> JsValue {
    coordinate(curve, &curve.field().coordinate(element))
}

/// `{ x, y }`, or `null` for the Weierstrass identity.
pub fn point(curve: &Curve, point: Option<&Point>) -> JsValue {
    point.map(|Point { x, y }| object! { x: coordinate(curve, x), y: coordinate(curve, y) }).to_js()
}

impl ToJs for JsValue {
    fn to_js(&self) -> JsValue {
        self.clone()
    }
}

impl ToJs for BigInt {
    fn to_js(&self) -> JsValue {
        if let Ok(small) = i64::try_from(self) {
            return small.into();
        }
        let magnitude = JsValue::bigint_from_str(&format!("0x{}", self.magnitude().to_str_radix(16)));
        if self.sign() == Sign::Minus { -magnitude } else { magnitude }
    }
}

impl ToJs for BigUint {
    fn to_js(&self) -> JsValue {
        BigInt::from(self.clone()).to_js()
    }
}

impl ToJs for str {
    fn to_js(&self) -> JsValue {
        self.into()
    }
}

impl ToJs for String {
    fn to_js(&self) -> JsValue {
        self.into()
    }
}

impl ToJs for bool {
    fn to_js(&self) -> JsValue {
        (*self).into()
    }
}

macro_rules! numbers {
    ($($kind:ty),+) => {$(
        impl ToJs for $kind {
            fn to_js(&self) -> JsValue {
                (*self as f64).into()
            }
        }
    )+};
}

numbers!(i8, u8, i16, u16, i32, u32, i64, u64, usize, f64);

impl<T: ToJs + ?Sized> ToJs for &T {
    fn to_js(&self) -> JsValue {
        (**self).to_js()
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl<T: ToJs> ToJs for [T] {
    fn to_js(&self) -> JsValue {
        list(self)
    }
}

impl<T: ToJs, const N: usize> ToJs for [T; N] {
    fn to_js(&self) -> JsValue {
        self[..].to_js()
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        self[..].to_js()
    }
}
