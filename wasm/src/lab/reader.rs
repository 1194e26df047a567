//! Hands arguments to serde, or refuses them with a code and the name of the part at fault.
//!
//! serde-wasm-bindgen, which writes the results, cannot do this: it passes over a misspelt option, reads any
//! iterable to its end, and lets a getter throw through Rust's frames.

use fourfold_lab::{Error, Result, ensure, error, parse};
use js_sys::{JsString, Object, Reflect};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Array.isArray`, which throws for a revoked proxy.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> std::result::Result<bool, JsValue>;
}

/// The greatest length of a list that has no limit of its own.
const MAX_LIST: usize = 1 << 16;
/// The structs that may have other keys too, so that a result can be passed back.
const OPEN_STRUCTS: [&str; 3] = ["AffinePoint", "CurveDefinition", "Term"];

/// A JavaScript value, and its name for messages. An export takes one where an argument has several shapes.
#[derive(Clone)]
pub struct Reader {
    name: String,
    value: JsValue,
}

/// A type that an export can take as an argument.
pub trait Argument: Sized {
    fn read(reader: Reader) -> Result<Self>;
}

impl<T: DeserializeOwned> Argument for T {
    fn read(reader: Reader) -> Result<Self> {
        T::deserialize(reader)
    }
}

impl Argument for Reader {
    fn read(reader: Reader) -> Result<Self> {
        Ok(reader)
    }
}

pub fn argument<T: Argument>(name: &str, value: JsValue) -> Result<T> {
    let value = if name == "options" && value.is_undefined() { Object::new().into() } else { value };
    T::read(Reader { name: name.into(), value })
}

impl Reader {
    pub fn read<T: Argument>(&self) -> Result<T> {
        T::read(self.clone())
    }

    pub fn is_absent(&self) -> bool {
        self.value.is_undefined()
    }

    pub fn is_list(&self) -> bool {
        is_array(&self.value) == Ok(true)
    }

    pub fn is_object(&self) -> bool {
        self.value.is_object() && is_array(&self.value) == Ok(false)
    }

    pub fn is_text(&self) -> bool {
        self.value.is_string()
    }

    pub fn wrong_type(&self, expected: &str) -> Error {
        let kind = match self.value.js_typeof().as_string().unwrap_or_default() {
            _ if self.value.is_null() => "null".into(),
            _ if is_array(&self.value).is_err() => "a revoked proxy".into(),
            _ if self.is_list() => "an array".into(),
            kind if self.is_absent() => kind,
            kind if self.is_object() => format!("an {kind}"),
            kind => format!("a {kind}"),
        };
        error!(InvalidType, "{} must be {expected}, not {kind}", self.name)
    }

    pub fn keys(&self) -> Result<impl Iterator<Item = String>> {
        let keys = Reflect::own_keys(&self.value).ok().filter(|_| self.is_object());
        Ok(keys.ok_or_else(|| self.wrong_type("an object"))?.into_iter().filter_map(|key| key.as_string()))
    }

    pub fn check_keys(&self, known: &[&str]) -> Result<()> {
        let Some(key) = self.keys()?.find(|key| !known.contains(&key.as_str())) else { return Ok(()) };
        Err(error!(
            InvalidOption,
            "{} has the unknown key \"{key}\": it takes {}",
            self.name,
            known.join(", ")
        ))
    }

    fn property(&self, key: &JsValue, name: String) -> Result<Self> {
        let value = Reflect::get(&self.value, key);
        Ok(Self { value: value.map_err(|_| error!(InvalidType, "{name} could not be read"))?, name })
    }

    pub fn get<T: Argument>(&self, key: &str) -> Result<T> {
        self.value.is_object().then_some(()).ok_or_else(|| self.wrong_type("an object"))?;
        T::read(self.property(&key.into(), format!("{}.{key}", self.name))?)
    }

    /// The elements of an array of at most `max_length`.
    pub fn list<T: Argument>(&self, max_length: usize) -> Result<Vec<T>> {
        self.is_list().then_some(()).ok_or_else(|| self.wrong_type("an array"))?;
        let length: usize = self.get("length")?;
        ensure!(length <= max_length, TooLarge, "{} can have at most {max_length} elements", self.name);
        (0..length).map(|at| T::read(self.property(&at.into(), format!("{}[{at}]", self.name))?)).collect()
    }

    fn decimal(&self) -> Result<String> {
        let value = self.value.dyn_ref::<js_sys::BigInt>().ok_or_else(|| self.wrong_type("a bigint"))?;
        let limit = JsValue::from(1u64) << JsValue::from(parse::MAX_BITS);
        let digits = (self.value.lt(&limit) && self.value.gt(&-&limit)).then(|| value.to_string(10).ok());
        let too_large = || error!(TooLarge, "{} can have at most {} bits", self.name, parse::MAX_BITS);
        digits.flatten().map(String::from).ok_or_else(too_large)
    }

    fn number(&self) -> Result<f64> {
        let number = self.value.as_f64().ok_or_else(|| self.wrong_type("a number"))?;
        ensure!(number.is_finite(), InvalidOption, "{} must be a finite number", self.name);
        Ok(number)
    }

    fn count(&self) -> Result<u32> {
        let (number, name) = (self.number()?, &self.name);
        let is_whole = number >= 0.0 && number.fract() == 0.0;
        ensure!(is_whole, InvalidOption, "{name} must be a whole number, not negative");
        ensure!(number <= i32::MAX.into(), TooLarge, "{name} is too large");
        Ok(number as u32)
    }

    fn text(&self) -> Result<String> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(|| self.wrong_type("a string"))?;
        let (name, limit) = (&self.name, parse::MAX_CHARACTERS);
        ensure!(text.length() as usize <= limit, TooLarge, "{name} can have at most {limit} characters");
        Ok(text.into())
    }

    /// A coordinate as `[re, im]`, the only tuple that is ever read.
    fn pair(self) -> Result<Vec<Self>> {
        if self.value.is_bigint() {
            return Ok(vec![self, Self { name: String::new(), value: 0u64.into() }]);
        }
        self.is_list().then_some(()).ok_or_else(|| self.wrong_type("a bigint or [re, im]"))?;
        ensure!(
            self.get::<u32>("length")? == 2,
            InvalidLength,
            "{} must have two parts, [re, im]",
            self.name
        );
        self.list(2)
    }
}

impl IntoDeserializer<'_, Error> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for Reader {
    type Error = Error;

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 char str bytes byte_buf unit unit_struct tuple_struct map identifier
        ignored_any
    }

    /// The types that have no method below are counts.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u32(self.count()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.value.as_bool().ok_or_else(|| self.wrong_type("a boolean"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.is_absent() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(SeqDeserializer::new(self.list::<Self>(MAX_LIST)?.into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(SeqDeserializer::new(self.pair()?.into_iter()))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value> {
        match name {
            "Decimal" => visitor.visit_newtype_struct(self.decimal()?.into_deserializer()),
            "Point" if self.value.is_null() => visitor.visit_newtype_struct(().into_deserializer()),
            "Point" if !self.is_object() => Err(self.wrong_type("a point { x, y }")),
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(self, name: &str, keys: Names, visitor: V) -> Result<V::Value> {
        if !OPEN_STRUCTS.contains(&name) {
            self.check_keys(keys)?;
        }
        let entries: Result<Vec<(_, Self)>> = keys.iter().map(|&key| Ok((key, self.get(key)?))).collect();
        visitor.visit_map(MapDeserializer::new(entries?.into_iter()))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Result<V::Value> {
        let unknown = || error!(InvalidOption, "{} must be one of {}", self.name, names.join(", "));
        let text = self.text()?;
        visitor.visit_enum(names.iter().find(|name| **name == text).ok_or_else(unknown)?.into_deserializer())
    }
}
