//! Multiplication by any method, with counts and traces, and the recodings on their own.

use fourfold_lab::curve::{self, Curve};
use fourfold_lab::methods::{self, Multiplier, Options, Outcome, Parameter, Setting};
use fourfold_lab::{Result, counted, ensure, trace};
use serde::Serialize;

use super::definition::AnyCurve;
use super::reader::Reader;
use super::values::{Coordinate, Point, PointOrX, Record, big, bigint, bigs, integers};

type StepOperation = &'static str;
type StepPhase = &'static str;

/// The limit on sub-scalars and on options, which is more than any method takes.
const MAX_ITEMS: usize = 32;

/// A value outside every option's range. It stands in for a value of the wrong kind, so that the error says what the
/// option takes.
const UNUSABLE: Setting = Setting::Integer(i64::MIN);

/// Reads the properties of `options` other than those in `except`. They belong to the method, which checks them.
fn read_settings(options: &Reader, except: &[&str]) -> Result<Vec<(String, Setting)>> {
    ensure!(
        options.keys()?.nth(MAX_ITEMS).is_none(),
        InvalidOption,
        "options has more keys than any method takes"
    );
    let mut settings = Vec::new();
    for key in options.keys()?.filter(|key| !except.contains(&key.as_str())) {
        let value: Reader = options.get(&key)?;
        let setting = value.read().map(Setting::Flag).or_else(|_| value.read().map(Setting::Integer));
        settings.extend((!value.is_absent()).then(|| (key, setting.unwrap_or(UNUSABLE))));
    }
    Ok(settings)
}

pub fn read_options(options: &Reader) -> Result<Options> {
    let settings = read_settings(options, &["method", "lattice", "trace"])?;
    let trace = options.get::<Option<bool>>("trace")? == Some(true);
    Ok(Options { method: options.get("method")?, lattice: options.get("lattice")?, trace, settings })
}

/// A point, or with `x_only` just its x: the sign of y cannot change x of a multiple.
pub fn read_point(curve: &Curve, point: &Reader, x_only: bool) -> Result<Option<curve::Point>> {
    if x_only && point.is_object() && point.get::<Reader>("y")?.is_absent() {
        return curve.lift_x(&point.get::<Coordinate>("x")?.parts()).map(Some);
    }
    point.read().map(Point::unchecked)
}

/// Operations in the curve's own field, Fp or Fp2: the papers' m, s, a and i.
#[apply(output)]
pub struct Counts {
    mul: u64,
    sqr: u64,
    /// Additions, subtractions, negations, doublings and conjugations.
    add: u64,
    inv: u64,
}

impl From<counted::Counts> for Counts {
    fn from(counted::Counts { mul, sqr, add, inv }: counted::Counts) -> Self {
        Self { mul, sqr, add, inv }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum OptionValue {
    Integer(i64),
    Flag(bool),
    Name(String),
}

impl From<Setting> for OptionValue {
    fn from(setting: Setting) -> Self {
        match setting {
            Setting::Integer(value) => Self::Integer(value),
            Setting::Flag(value) => Self::Flag(value),
        }
    }
}

/// An option of a method, described so that a page can draw a control for it. `insteadOf` is an option that
/// says the same in another way: give at most one of the two.
#[apply(output)]
#[tsify(type = "{ name: string; insteadOf?: string } &
    ({ type: 'integer'; min: number; max: number; default?: number } | { type: 'boolean'; default: boolean })")]
struct MethodOption(Record<&'static str, OptionValue>);

impl From<Parameter> for MethodOption {
    fn from(Parameter { name, range, default, instead_of }: Parameter) -> Self {
        let text = |text: &str| OptionValue::Name(text.into());
        let entries = [
            ("name", Some(text(name))),
            ("type", Some(text(if range.is_some() { "integer" } else { "boolean" }))),
            ("min", range.as_ref().map(|range| OptionValue::Integer(*range.start()))),
            ("max", range.as_ref().map(|range| OptionValue::Integer(*range.end()))),
            ("default", default.map(OptionValue::from)),
            ("insteadOf", instead_of.map(text)),
        ];
        Self(entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
    }
}

#[apply(output)]
struct Method {
    id: &'static str,
    name: &'static str,
    /// The method's authors, and its place in their paper.
    source: &'static str,
    /// How many sub-scalars a scalar is split into.
    dimension: usize,
    /// Whether the method needs no y and gives none.
    x_only: bool,
    /// Whether every scalar gets the same sequence of group operations.
    regular: bool,
    /// The method's own options, with their defaults on this curve.
    options: Vec<MethodOption>,
}

fn describe(curve: &Curve, method: &methods::Method) -> Result<Method> {
    let &methods::Method { id, name, source, dimension, x_only, regular, parameters, .. } = method;
    let options = parameters(curve, method.lattice(curve, None)?).into_iter().map(Into::into).collect();
    Ok(Method { id, name, source, dimension, x_only, regular, options })
}

#[apply(export)]
fn list_methods(curve: AnyCurve) -> Result<Vec<Method>> {
    methods::methods(&curve).into_iter().map(|method| describe(&curve, method)).collect()
}

#[apply(export)]
fn two_point_methods(curve: AnyCurve) -> Result<Vec<Method>> {
    methods::two_point_methods(&curve).into_iter().map(|method| describe(&curve, method)).collect()
}

/// An intermediate point of a multiplication.
#[apply(output)]
struct Multiple {
    /// The point is the sum of `coefficients[j]` times `bases[j]`.
    coefficients: Vec<bigint>,
    /// The point as a multiple of P, in [0, n).
    multiple: bigint,
    /// In aP + bQ, the multiple of Q that the point also contains.
    #[serde(skip_serializing_if = "Option::is_none")]
    multiple_of_q: Option<bigint>,
    point: PointOrX,
}

fn multiple(curve: &Curve, trace::Multiple { coefficients, multiples, value }: &trace::Multiple) -> Multiple {
    let (multiple, multiple_of_q) = (big(&multiples[0]), multiples.get(1).map(big));
    Multiple { coefficients: bigs(coefficients), multiple, multiple_of_q, point: PointOrX::new(curve, value) }
}

/// The digits of one sub-scalar, which equals `correction` plus the sum of `digits[i]` 2^i.
#[apply(output)]
struct DigitRow {
    digits: Vec<i32>,
    /// 1 or -1 where a regular method made an even sub-scalar odd, else 0.
    correction: bigint,
}

/// A reference to one digit: `digit` is `rows[row].digits[position]`.
#[apply(output)]
struct StepDigit {
    row: usize,
    position: usize,
    digit: i32,
}

/// One group operation and the point that it gives.
#[apply(output)]
struct Step {
    operation: StepOperation,
    phase: StepPhase,
    /// The digits that this step processes.
    digits: Vec<StepDigit>,
    /// The points that the step reads, each as `coefficients`. A subtraction takes the second from the first, and a
    /// differential addition has its known difference third. A load and a map of the set-up have none.
    operands: Vec<Vec<bigint>>,
    /// The index in `table` of the point that this step adds, subtracts or loads.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<usize>,
    /// In the loop of a method with digit rows, the doublings that are still to come.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// Whether this step ran only to keep the sequence regular, so that its result was dropped.
    discarded: bool,
    /// The operation counts up to and including this step.
    counts: Counts,
    #[serde(flatten)]
    result: Multiple,
}

fn step(curve: &Curve, step: &trace::Step) -> Step {
    let &trace::Step { entry, column, discarded, counts, .. } = step;
    let digit = |&trace::TracedDigit { row, position, digit }| StepDigit { row, position, digit };
    let (operation, phase) = (step.operation.as_str(), step.phase.as_str());
    let (digits, result) = (step.digits.iter().map(digit).collect(), multiple(curve, &step.result));
    let operands = step.operands.iter().map(|operand| bigs(operand)).collect();
    Step { operation, phase, digits, operands, entry, column, discarded, counts: counts.into(), result }
}

#[apply(output)]
struct Trace {
    /// A row of digits for each sub-scalar, all of one length. There are none if the method has no digits in base 2.
    rows: Vec<DigitRow>,
    table: Vec<Multiple>,
    /// The group operations, in order. The last gives the result.
    steps: Vec<Step>,
}

#[apply(output)]
struct Product {
    point: PointOrX,
    /// The field operations from the affine input to the affine result, tables included.
    counts: Counts,
    /// The options that were used, defaults included. Passing them again repeats the run.
    #[tsify(type = "MultiplyOptions & { method: string }")]
    options: OptionsInForce,
    /// The result is the sum of `scalars[j]` times the point named `bases[j]`.
    scalars: Vec<bigint>,
    /// The names of the points that the scalars multiply, such as `P` and `psi(P)`.
    bases: Vec<String>,
    /// Each base as a multiple of the given point that it comes from.
    eigenvalues: Vec<bigint>,
}

#[apply(output)]
struct TracedProduct {
    #[serde(flatten)]
    product: Product,
    #[serde(flatten)]
    #[tsify(type = "Trace")]
    trace: Option<Trace>,
}

pub type OptionsInForce = Record<&'static str, OptionValue>;

pub fn options_in_force(outcome: &Outcome) -> OptionsInForce {
    let names = [("method", Some(outcome.method.id.into())), ("lattice", outcome.lattice.clone())];
    let names = names.into_iter().filter_map(|(key, name)| Some((key, OptionValue::Name(name?))));
    names.chain(outcome.settings.0.iter().map(|&(key, value)| (key, value.into()))).collect()
}

fn product(curve: &Curve, outcome: Outcome) -> TracedProduct {
    let product = Product {
        point: PointOrX::new(curve, &outcome.value),
        counts: outcome.counts.into(),
        options: options_in_force(&outcome),
        scalars: outcome.summands.iter().map(|summand| big(&summand.scalar)).collect(),
        bases: outcome.summands.iter().map(|summand| summand.name.clone()).collect(),
        eigenvalues: outcome.summands.iter().map(|summand| big(&summand.eigenvalue)).collect(),
    };
    let trace = outcome.trace.map(|trace::Trace { rows, table, steps }| Trace {
        rows: rows
            .into_iter()
            .map(|row| DigitRow { digits: row.digits, correction: bigint(row.correction) })
            .collect(),
        table: table.iter().map(|entry| multiple(curve, entry)).collect(),
        steps: steps.iter().map(|each| step(curve, each)).collect(),
    });
    TracedProduct { product, trace }
}

#[apply(export)]
fn multiply(curve: AnyCurve, k: Reader, point: Reader, options: Reader) -> Result<TracedProduct> {
    let scalars = integers(if k.is_list() { k.list(MAX_ITEMS)? } else { vec![k.read()?] });
    let k = if k.is_list() { Multiplier::SubScalars(&scalars) } else { Multiplier::Scalar(&scalars[0]) };
    let options = read_options(&options)?;
    let is_x_only = |method: &&methods::Method| method.x_only && options.method.as_deref() == Some(method.id);
    let point = read_point(&curve, &point, methods::methods(&curve).iter().any(is_x_only))?;
    Ok(product(&curve, methods::multiply(&curve, k, point.as_ref(), &options)?))
}

#[apply(export)]
#[allow(non_snake_case)]
fn multiply_two(
    curve: AnyCurve,
    a: bigint,
    P: Point,
    b: bigint,
    Q: Point,
    options: Reader,
) -> Result<TracedProduct> {
    let (points, options) = ([P, Q].map(Point::unchecked), read_options(&options)?);
    let sum = methods::multiply_two(&curve, [&a.0, &b.0], points.each_ref().map(Option::as_ref), &options)?;
    Ok(product(&curve, sum))
}

#[apply(export)]
fn recode(form: String, k: bigint, options: Reader) -> Result<Vec<i32>> {
    methods::recode(&k.0, &form, &read_settings(&options, &[])?)
}

#[apply(export)]
fn joint_sparse_form(a: bigint, b: bigint) -> Result<[Vec<i32>; 2]> {
    methods::joint_sparse_form(&a.0, &b.0)
}
