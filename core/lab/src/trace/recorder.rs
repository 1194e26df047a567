//! The log behind a trace. It keeps projective points, and one inversion at the end makes them all affine.

use std::cell::{Cell, RefCell};

use fourfold::field::{Arithmetic, Field, invert_all};
use num_bigint::BigInt;
use num_integer::Integer;

use super::{Multiple, Operation, Phase, Row, Step, Summand, Trace, TracedDigit, Value};
use crate::counted::{Counted, Counts};
use crate::curve::Curve;
use crate::field::{Element, RuntimeField};

/// A point's coordinates, before the division that makes them affine.
#[derive(Clone, Copy, Debug)]
pub enum Position {
    /// (X / Z^2, Y / Z^3)
    Jacobian([Element; 3]),
    /// (X / Z, Y / Z)
    Projective([Element; 3]),
    /// X / Z
    X([Element; 2]),
}

impl Position {
    fn denominator(&self) -> Element {
        let (Self::Jacobian([.., z]) | Self::Projective([.., z]) | Self::X([_, z])) = self;
        *z
    }

    /// The affine point, given the inverse of the denominator.
    fn divide(&self, curve: &Curve, f: &impl Field<El = Element>, inverse: &Element) -> Value {
        match self {
            _ if f.is_zero(&self.denominator()).declassify() => Value::Infinity,
            Self::Jacobian([x, y, _]) => {
                let square = f.sqr(inverse);
                Value::Point(curve.point(&[f.mul(x, &square), f.mul(y, &f.mul(&square, inverse))]))
            }
            Self::Projective([x, y, _]) => Value::Point(curve.point(&[f.mul(x, inverse), f.mul(y, inverse)])),
            Self::X([x, _]) => Value::X(curve.field().coordinate(&f.mul(x, inverse))),
        }
    }

    /// The affine point, for one inversion in `f`.
    pub fn normalize(&self, curve: &Curve, f: &impl Field<El = Element>) -> Value {
        self.divide(curve, f, &f.inv(&self.denominator()))
    }
}

/// A recorded point, or its negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Node {
    /// Zero stands for the identity, and for every point while nothing is recorded.
    index: u64,
    /// One if this is the negative of the recorded point, and otherwise zero.
    sign: u64,
}

impl Node {
    pub const IDENTITY: Self = Self { index: 0, sign: 0 };

    pub fn negated(self) -> Self {
        Self { sign: self.sign ^ 1, ..self }
    }

    pub fn is_negated(self) -> bool {
        self.sign == 1
    }

    fn place(self) -> Option<usize> {
        (self.index as usize).checked_sub(1)
    }
}

/// One operation and its result.
struct Record {
    operation: Operation,
    /// `None` for work done in advance, which is no step.
    phase: Option<Phase>,
    operands: Vec<Node>,
    digits: Vec<TracedDigit>,
    coefficients: Vec<BigInt>,
    position: Position,
    counts: Counts,
}

/// Collects steps, unless it is switched off; then every call returns at once.
pub struct Recorder {
    field: Counted<RuntimeField>,
    enabled: bool,
    /// The number of points P_j.
    dimension: usize,
    phase: Cell<Phase>,
    in_advance: Cell<bool>,
    lookups: Cell<u64>,
    records: RefCell<Vec<Record>>,
    pending_digits: RefCell<Vec<TracedDigit>>,
    table: RefCell<Vec<Node>>,
}

impl Recorder {
    /// A recorder that reads its running counts from `field`.
    pub fn new(field: Counted<RuntimeField>, dimension: usize, enabled: bool) -> Self {
        Self {
            field,
            enabled,
            dimension,
            phase: Cell::new(Phase::Setup),
            in_advance: Cell::new(false),
            lookups: Cell::new(0),
            records: RefCell::default(),
            pending_digits: RefCell::default(),
            table: RefCell::default(),
        }
    }

    /// Sets the phase of the steps that follow.
    pub fn enter(&self, phase: Phase) {
        self.phase.set(phase);
    }

    /// The phase, or `None` during work done in advance.
    pub fn phase(&self) -> Option<Phase> {
        (!self.in_advance.get()).then(|| self.phase.get())
    }

    /// Runs work that a fixed point lets one do beforehand. It is neither counted nor shown as steps, but its
    /// points can be table entries.
    pub fn in_advance<T>(&self, work: impl FnOnce() -> T) -> T {
        self.in_advance.set(true);
        let result = self.field.uncounted(work);
        self.in_advance.set(false);
        result
    }

    /// The scans of a table in constant time so far. They are counted even if nothing is recorded.
    pub fn lookups(&self) -> u64 {
        self.lookups.get()
    }

    pub(super) fn count_lookup(&self) {
        self.lookups.update(|lookups| lookups + 1);
    }

    /// Says that the next step serves this digit.
    pub fn digit(&self, digit: TracedDigit) {
        if self.enabled {
            self.pending_digits.borrow_mut().push(digit);
        }
    }

    /// Lists a point in the trace's table, once.
    pub fn table_entry(&self, node: Node) {
        let mut table = self.table.borrow_mut();
        if node.place().is_some() && table.iter().all(|entry| entry.index != node.index) {
            table.push(node);
        }
    }

    /// The point as a combination of the P_j.
    pub fn coefficients(&self, node: Node) -> Vec<BigInt> {
        let Some(place) = node.place() else { return vec![BigInt::ZERO; self.dimension] };
        let signed = |value: &BigInt| if node.is_negated() { -value } else { value.clone() };
        self.records.borrow()[place].coefficients.iter().map(signed).collect()
    }

    /// Records a step that gives P_`row` itself.
    pub fn base(&self, operation: Operation, row: usize, position: Position) -> Node {
        let unit = || (0..self.dimension).map(|j| BigInt::from(u8::from(j == row))).collect();
        self.record_as(operation, &[], unit, position)
    }

    /// Records a step whose result is the sum of these small multiples of earlier points.
    pub fn record(&self, operation: Operation, terms: &[(i32, Node)], position: Position) -> Node {
        if !self.enabled {
            return Node::IDENTITY;
        }
        let mut sum = vec![BigInt::ZERO; self.dimension];
        for &(factor, node) in terms {
            sum.iter_mut().zip(self.coefficients(node)).for_each(|(sum, value)| *sum += value * factor);
        }
        let operands: Vec<Node> = terms.iter().map(|&(_, node)| node).collect();
        self.record_as(operation, &operands, || sum, position)
    }

    /// Records a step whose result is the given combination of the P_j. An addend is the last operand.
    pub fn record_as(
        &self,
        operation: Operation,
        operands: &[Node],
        coefficients: impl FnOnce() -> Vec<BigInt>,
        position: Position,
    ) -> Node {
        if !self.enabled {
            return Node::IDENTITY;
        }
        let record = Record {
            operation,
            phase: self.phase(),
            operands: operands.to_vec(),
            digits: self.pending_digits.take(),
            coefficients: coefficients(),
            position,
            counts: self.field.counts(),
        };
        let mut records = self.records.borrow_mut();
        records.push(record);
        Node { index: records.len() as u64, sign: 0 }
    }

    /// Records a negation. A sum that starts on a negative digit loads an entry and then negates it; that
    /// shows as one step.
    pub fn negate(&self, node: Node, position: Position) -> Node {
        let mut records = self.records.borrow_mut();
        let is_latest = node.index == records.len() as u64;
        let is_first_digit =
            |record: &&mut Record| record.operation == Operation::Load && !record.digits.is_empty();
        if let Some(load) = records.last_mut().filter(|_| is_latest).filter(is_first_digit) {
            load.coefficients.iter_mut().for_each(|value| *value = -&*value);
            (load.position, load.counts) = (position, self.field.counts());
            return node;
        }
        drop(records);
        self.record(Operation::Negate, &[(-1, node)], position)
    }

    /// The trace of a sum of `terms`, whose last step has been recorded.
    pub fn finish(&self, curve: &Curve, terms: &[Summand]) -> Option<Trace> {
        if !self.enabled {
            return None;
        }
        let (records, table) = (self.records.borrow(), self.table.borrow());
        let multiples = multiples(curve, terms, &records);
        let rows = rows(terms, &records);
        let is_used = |node: usize| {
            records[node + 1..]
                .iter()
                .any(|later| later.operands.iter().any(|used| used.place() == Some(node)))
        };
        let entry_of = |record: &Record| {
            let addend = record
                .operands
                .last()
                .filter(|_| !matches!(record.operation, Operation::Double | Operation::Triple))?;
            table.iter().position(|entry| entry.index == addend.index)
        };

        let is_loop_doubling =
            |record: &Record| record.phase == Some(Phase::Loop) && record.operation == Operation::Double;
        let mut doublings_left = records.iter().filter(|record| is_loop_doubling(record)).count();
        let mut steps = Vec::new();
        for (place, (record, result)) in records.iter().zip(&multiples).enumerate() {
            let Some(phase) = record.phase else { continue };
            doublings_left -= usize::from(is_loop_doubling(record));
            // A load shows its sign in its result, since `negate` may have changed that.
            let operands = if record.operation == Operation::Load { &[][..] } else { &record.operands };
            steps.push(Step {
                operation: record.operation,
                phase,
                digits: record.digits.clone(),
                operands: operands.iter().map(|&node| self.coefficients(node)).collect(),
                entry: entry_of(record).filter(|_| matches!(phase, Phase::Loop | Phase::Correction)),
                column: (phase == Phase::Loop && !rows.is_empty()).then_some(doublings_left),
                discarded: phase == Phase::Correction && !is_used(place),
                result: result.clone(),
                counts: record.counts,
            });
        }
        let table = table.iter().filter_map(|node| Some(multiples[node.place()?].clone())).collect();
        Some(Trace { rows, table, steps })
    }
}

/// The result of every record.
fn multiples(curve: &Curve, terms: &[Summand], records: &[Record]) -> Vec<Multiple> {
    let f = curve.field();
    let or_one = |z: Element| f.is_zero(&z).select(&f.one(), &z);
    let denominators: Vec<Element> =
        records.iter().map(|record| or_one(record.position.denominator())).collect();
    let mut inverses = denominators.clone();
    invert_all(f, &denominators, &mut inverses);

    let inputs = terms.iter().map(|term| term.input + 1).max().unwrap_or(1);
    let multiple = |(record, inverse): (&Record, &Element)| {
        let mut multiples = vec![BigInt::ZERO; inputs];
        for (term, coefficient) in terms.iter().zip(&record.coefficients) {
            multiples[term.input] += coefficient * &term.eigenvalue;
        }
        Multiple {
            coefficients: record.coefficients.clone(),
            multiples: multiples.iter().map(|multiple| multiple.mod_floor(curve.n())).collect(),
            value: record.position.divide(curve, f, inverse),
        }
    };
    records.iter().zip(&inverses).map(multiple).collect()
}

/// The digits that the steps served, row by row and padded to one length.
fn rows(terms: &[Summand], records: &[Record]) -> Vec<Row> {
    let digits = || records.iter().flat_map(|record| &record.digits);
    let length = digits().map(|digit| digit.position + 1).max().unwrap_or(0);
    if length == 0 && terms.iter().any(|term| term.scalar != BigInt::ZERO) {
        return Vec::new();
    }
    let mut rows: Vec<Row> =
        terms.iter().map(|term| Row { digits: vec![0; length], correction: term.scalar.clone() }).collect();
    for &TracedDigit { row, position, digit } in digits() {
        rows[row].digits[position] = digit;
        rows[row].correction -= BigInt::from(digit) << position;
    }
    rows
}
