//! Multiplication by any method, with counts and traces, and the recodings on their own.

use fourfold_lab::counted::Counts;
use fourfold_lab::curve::{Curve, Point};
use fourfold_lab::methods::{self, Method, Multiplier, Options, Outcome, Parameter, Setting};
use fourfold_lab::trace::{Digit, Multiple, Row, Step, Value};
use fourfold_lab::{Result, ensure};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{ToJs, coordinate, if_present, list, object, point, record};
use super::{Reply, curves};

/// The options that every method takes. The rest are the method's own, and the lab checks them.
const COMMON_KEYS: [&str; 3] = ["method", "lattice", "trace"];

/// More sub-scalars, or more options, than any method takes.
const MAX_ITEMS: usize = 32;

/// Outside every range, so that a value of the wrong kind gets the message that says what the option takes.
const UNUSABLE: Setting = Setting::Integer(i64::MIN);

/// The argument `options`, and all its properties but `except` as settings.
fn read_settings(value: JsValue, except: &[&str]) -> Result<(Input, Vec<(String, Setting)>)> {
    let value = if value.is_undefined() { Object::new().into() } else { value };
    let options = Input::new("options", value.clone());
    let keys = Reflect::own_keys(&value).ok().filter(|_| options.is_object());
    let keys = keys.ok_or_else(|| options.wrong_type("an object"))?;
    ensure!(
        keys.length() as usize <= MAX_ITEMS,
        InvalidOption,
        "options has more keys than any method takes"
    );
    let read = |input: &Input| {
        let count = |_| input.count().map(|count| Setting::Integer(count as i64));
        Ok(input.boolean().map(Setting::Flag).or_else(count).unwrap_or(UNUSABLE))
    };
    let mut settings = Vec::new();
    for key in keys.iter().filter_map(|key| key.as_string()).filter(|key| !except.contains(&key.as_str())) {
        settings.extend(options.optional(&key, read)?.map(|setting| (key, setting)));
    }
    Ok((options, settings))
}

fn read_options(value: JsValue) -> Result<Options> {
    let (options, settings) = read_settings(value, &COMMON_KEYS)?;
    Ok(Options {
        method: options.optional("method", Input::text)?,
        lattice: options.optional("lattice", Input::text)?,
        trace: options.optional("trace", Input::boolean)?.unwrap_or(false),
        settings,
    })
}

/// The point to multiply. An x-only method needs no y.
fn read_point(curve: &Curve, input: &Input, options: &Options) -> Result<Option<Point>> {
    let is_x_only = |method: &&Method| method.x_only && options.method.as_deref() == Some(method.id);
    if input.is_object() && input.get("y")?.is_absent() && methods::methods(curve).iter().any(is_x_only) {
        return curve.lift_x(&input.get("x")?.coordinate()?).map(Some);
    }
    input.point()
}

impl ToJs for Setting {
    fn to_js(&self) -> JsValue {
        match self {
            Self::Integer(value) => value.to_js(),
            Self::Flag(value) => value.to_js(),
        }
    }
}

impl ToJs for Parameter {
    fn to_js(&self) -> JsValue {
        object! {
            name: self.name,
            type: if self.range.is_some() { "integer" } else { "boolean" },
            min: if_present(self.range.as_ref().map(|range| range.start())),
            max: if_present(self.range.as_ref().map(|range| range.end())),
            default: if_present(self.default),
            insteadOf: if_present(self.instead_of),
        }
    }
}

impl ToJs for Counts {
    fn to_js(&self) -> JsValue {
        object! { mul: self.mul, sqr: self.sqr, add: self.add, inv: self.inv }
    }
}

impl ToJs for Digit {
    fn to_js(&self) -> JsValue {
        object! { row: self.row, position: self.position, digit: self.digit }
    }
}

impl ToJs for Row {
    fn to_js(&self) -> JsValue {
        object! { digits: self.digits, correction: self.correction }
    }
}

fn describe(curve: &Curve, methods: Vec<&Method>) -> Reply {
    let describe_one = |method: &Method| -> Result<JsValue> {
        Ok(object! {
            id: method.id,
            name: method.name,
            source: method.source,
            dimension: method.dimension,
            xOnly: method.x_only,
            regular: method.regular,
            options: (method.parameters)(curve, method.lattice(curve, None)?),
        })
    };
    Ok(list(methods.into_iter().map(describe_one).collect::<Result<Vec<_>>>()?))
}

fn value(curve: &Curve, value: &Value) -> JsValue {
    match value {
        Value::Infinity => JsValue::NULL,
        Value::Point(affine) => point(curve, Some(affine)),
        Value::X(x) => object! { x: coordinate(curve, x) },
    }
}

fn multiple(curve: &Curve, multiple: &Multiple) -> JsValue {
    object! {
        coefficients: multiple.coefficients,
        multiple: multiple.multiples[0],
        multipleOfQ: if_present(multiple.multiples.get(1)),
        point: value(curve, &multiple.value),
    }
}

fn step(curve: &Curve, step: &Step) -> JsValue {
    let action = object! {
        operation: step.operation.as_str(),
        phase: step.phase.as_str(),
        digits: step.digits,
        entry: if_present(step.entry),
        column: if_present(step.column),
        discarded: step.discarded,
        counts: step.counts,
    };
    Object::assign(action.unchecked_ref::<Object>(), multiple(curve, &step.result).unchecked_ref()).into()
}

fn outcome(curve: &Curve, outcome: &Outcome) -> JsValue {
    let (trace, summands) = (outcome.trace.as_ref(), || outcome.summands.iter());
    let lattice = if_present(outcome.lattice.as_ref());
    let mut options: Vec<(&str, &dyn ToJs)> = vec![("method", &outcome.method.id), ("lattice", &lattice)];
    options.extend(outcome.settings.0.iter().map(|(name, setting)| (*name, setting as &dyn ToJs)));
    object! {
        point: value(curve, &outcome.value),
        counts: outcome.counts,
        options: record(&options),
        scalars: list(summands().map(|summand| &summand.scalar)),
        bases: list(summands().map(|summand| &summand.name)),
        eigenvalues: list(summands().map(|summand| &summand.eigenvalue)),
        rows: if_present(trace.map(|trace| &trace.rows)),
        table: if_present(trace.map(|trace| list(trace.table.iter().map(|entry| multiple(curve, entry))))),
        steps: if_present(trace.map(|trace| list(trace.steps.iter().map(|each| step(curve, each))))),
    }
}

#[wasm_bindgen(js_name = methods)]
pub fn list_methods(curve: JsValue) -> Reply {
    let curve = curves::read(curve)?;
    describe(&curve, methods::methods(&curve))
}

#[wasm_bindgen(js_name = twoPointMethods)]
pub fn two_point_methods(curve: JsValue) -> Reply {
    let curve = curves::read(curve)?;
    describe(&curve, methods::two_point_methods(&curve))
}

#[wasm_bindgen]
pub fn multiply(curve: JsValue, k: JsValue, point: JsValue, options: JsValue) -> Reply {
    let (curve, k) = (curves::read(curve)?, Input::new("k", k));
    let scalars = if k.is_list() { k.integers(MAX_ITEMS)? } else { vec![k.integer()?] };
    let multiplier =
        if k.is_list() { Multiplier::SubScalars(&scalars) } else { Multiplier::Scalar(&scalars[0]) };
    let options = read_options(options)?;
    let point = read_point(&curve, &Input::new("point", point), &options)?;
    Ok(outcome(&curve, &methods::multiply(&curve, multiplier, point.as_ref(), &options)?))
}

#[wasm_bindgen(js_name = multiplyTwo)]
pub fn multiply_two(
    curve: JsValue,
    a: JsValue,
    p: JsValue,
    b: JsValue,
    q: JsValue,
    options: JsValue,
) -> Reply {
    let curve = curves::read(curve)?;
    let (a, p) = (Input::new("a", a).integer()?, Input::new("P", p).point()?);
    let (b, q) = (Input::new("b", b).integer()?, Input::new("Q", q).point()?);
    let sum = methods::multiply_two(&curve, [&a, &b], [p.as_ref(), q.as_ref()], &read_options(options)?)?;
    Ok(outcome(&curve, &sum))
}

#[wasm_bindgen]
pub fn recode(form: JsValue, k: JsValue, options: JsValue) -> Reply {
    let (form, k) = (Input::new("form", form).text()?, Input::new("k", k).integer()?);
    Ok(methods::recode(&k, &form, &read_settings(options, &[])?.1)?.to_js())
}

#[wasm_bindgen(js_name = jointSparseForm)]
pub fn joint_sparse_form(a: JsValue, b: JsValue) -> Reply {
    Ok(methods::joint_sparse_form(&Input::new("a", a).integer()?, &Input::new("b", b).integer()?)?.to_js())
}
