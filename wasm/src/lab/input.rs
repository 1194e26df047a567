//! Reads arguments. Whatever JavaScript passes becomes a Rust value, or an error that names the argument.

use fourfold_lab::curve::{Coordinate, Point};
use fourfold_lab::{Error, Result, ensure, error, parse};
use js_sys::{Array, JsString, Reflect};
use num_bigint::{BigInt, BigUint};
use wasm_bindgen::{JsCast, JsValue};

use super::output::ToJs;

/// A JavaScript value, and its name for messages.
pub struct Input {
    name: String,
    value: JsValue,
}

thread_local! {
    static INTEGER_LIMIT: JsValue = (BigInt::from(1) << parse::MAX_BITS).to_js();
}

impl Input {
    pub fn new(name: &str, value: JsValue) -> Self {
        Self { name: name.into(), value }
    }

    /// The argument `options`: absent, or an object with none but the known keys.
    pub fn options(value: JsValue, known: &[&str]) -> Result<Self> {
        let value = if value.is_undefined() { js_sys::Object::new().into() } else { value };
        let options = Self::new("options", value);
        options.check_keys(known)?;
        Ok(options)
    }

    pub fn is_absent(&self) -> bool {
        self.value.is_undefined()
    }

    pub fn is_null(&self) -> bool {
        self.value.is_null()
    }

    pub fn is_text(&self) -> bool {
        self.value.is_string()
    }

    pub fn is_list(&self) -> bool {
        Array::is_array(&self.value)
    }

    pub fn is_object(&self) -> bool {
        self.value.is_object() && !self.is_list()
    }

    pub fn wrong_type(&self, expected: &str) -> Error {
        let kind = match self.value.js_typeof().as_string().unwrap_or_default() {
            _ if self.is_null() => "null".into(),
            _ if self.is_list() => "an array".into(),
            kind if self.is_absent() => kind,
            kind if self.is_object() => format!("an {kind}"),
            kind => format!("a {kind}"),
        };
        error!(InvalidType, "{} must be {expected}, not {kind}", self.name)
    }

    /// Requires an object with none but the known keys.
    pub fn check_keys(&self, known: &[&str]) -> Result<()> {
        let keys = Reflect::own_keys(&self.value).ok().filter(|_| self.is_object());
        let keys = keys.ok_or_else(|| self.wrong_type("an object"))?;
        match keys.iter().filter_map(|key| key.as_string()).find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(error!(
                InvalidOption,
                "{} has the unknown key \"{key}\": it takes {}",
                self.name,
                known.join(", ")
            )),
            None => Ok(()),
        }
    }

    fn property(&self, key: &JsValue, name: String) -> Result<Self> {
        let value =
            Reflect::get(&self.value, key).map_err(|_| error!(InvalidType, "{name} could not be read"))?;
        Ok(Self { name, value })
    }

    /// A property of an object.
    pub fn get(&self, key: &str) -> Result<Self> {
        if !self.value.is_object() {
            return Err(self.wrong_type("an object"));
        }
        self.property(&key.into(), format!("{}.{key}", self.name))
    }

    /// A property that may be undefined: `options.optional("window", Input::count)`.
    pub fn optional<T>(&self, key: &str, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        let property = self.get(key)?;
        (!property.is_absent()).then(|| read(&property)).transpose()
    }

    /// The elements of an array of at most `max_length`.
    pub fn list(&self, max_length: usize) -> Result<Vec<Self>> {
        if !self.is_list() {
            return Err(self.wrong_type("an array"));
        }
        let length = self.get("length")?.count()?;
        ensure!(length <= max_length, TooLarge, "{} can have at most {max_length} elements", self.name);
        (0..length).map(|index| self.property(&index.to_js(), format!("{}[{index}]", self.name))).collect()
    }

    /// A `bigint` of at most [`parse::MAX_BITS`] bits.
    pub fn integer(&self) -> Result<BigInt> {
        let value = self.value.dyn_ref::<js_sys::BigInt>().ok_or_else(|| self.wrong_type("a bigint"))?;
        let fits = INTEGER_LIMIT.with(|limit| self.value.lt(limit) && self.value.gt(&-limit));
        let digits = fits.then(|| value.to_string(16).ok()).flatten().map(String::from);
        let too_large = || error!(TooLarge, "{} can have at most {} bits", self.name, parse::MAX_BITS);
        digits.and_then(|digits| BigInt::parse_bytes(digits.as_bytes(), 16)).ok_or_else(too_large)
    }

    /// A `bigint` that is not negative.
    pub fn natural(&self) -> Result<BigUint> {
        self.integer()?.try_into().map_err(|_| error!(InvalidScalar, "{} must not be negative", self.name))
    }

    /// An array of `bigint`.
    pub fn integers(&self, max_length: usize) -> Result<Vec<BigInt>> {
        self.list(max_length)?.iter().map(Self::integer).collect()
    }

    /// A finite `number`.
    pub fn number(&self) -> Result<f64> {
        let number = self.value.as_f64().ok_or_else(|| self.wrong_type("a number"))?;
        ensure!(number.is_finite(), InvalidOption, "{} must be a finite number", self.name);
        Ok(number)
    }

    /// A whole `number` in [0, 2^31).
    pub fn count(&self) -> Result<usize> {
        let number = self.number()?;
        ensure!(
            number >= 0.0 && number.fract() == 0.0,
            InvalidOption,
            "{} must be a whole number, not negative",
            self.name
        );
        ensure!(number <= i32::MAX.into(), TooLarge, "{} is too large", self.name);
        Ok(number as usize)
    }

    pub fn boolean(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.wrong_type("a boolean"))
    }

    /// A string of at most [`parse::MAX_CHARACTERS`].
    pub fn text(&self) -> Result<String> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(|| self.wrong_type("a string"))?;
        let limit = parse::MAX_CHARACTERS;
        ensure!(
            text.length() as usize <= limit,
            TooLarge,
            "{} can have at most {limit} characters",
            self.name
        );
        Ok(text.into())
    }

    /// One of the strings in `choices`, as the value beside it.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let (text, names): (_, Vec<_>) = (self.text()?, choices.iter().map(|choice| choice.0).collect());
        Ok(choices[self.position(&text, &names)?].1)
    }

    fn position(&self, text: &str, names: &[&str]) -> Result<usize> {
        let unknown = || error!(InvalidOption, "{} must be one of {}", self.name, names.join(", "));
        names.iter().position(|name| *name == text).ok_or_else(unknown)
    }

    /// A `bigint`, or `[re, im]`.
    pub fn coordinate(&self) -> Result<Coordinate> {
        if self.value.is_bigint() {
            return Ok(Coordinate::new(self.integer()?, 0));
        }
        if !self.is_list() {
            return Err(self.wrong_type("a bigint or [re, im]"));
        }
        ensure!(
            self.get("length")?.count()? == 2,
            InvalidLength,
            "{} must have two parts, [re, im]",
            self.name
        );
        let mut parts = self.integers(2)?.into_iter();
        Ok(Coordinate { re: parts.next().unwrap_or_default(), im: parts.next().unwrap_or_default() })
    }

    /// `{ x, y }` or `null`. Only its shape is checked: the curve checks the rest.
    pub fn point(&self) -> Result<Option<Point>> {
        if self.is_null() {
            return Ok(None);
        }
        if !self.is_object() {
            return Err(self.wrong_type("a point { x, y }"));
        }
        Ok(Some(Point { x: self.get("x")?.coordinate()?, y: self.get("y")?.coordinate()? }))
    }
}
