//! Yao's method on integers in place of points, step by step, so that it can be drawn.

use std::cell::RefCell;

use fourfold_study::model::reuse::Reusing;
use fourfold_study::mul::yao::Bucket;
use num_bigint::BigInt;
use num_traits::One;

use super::Term;
use super::cost::{Known, Operation, Tally};
use super::yao::Order;

/// One term going into its bucket.
#[derive(Clone, Debug)]
pub struct Fill {
    pub entry: usize,
    pub bucket: usize,
    /// `None` for a copy into an empty bucket.
    pub operation: Option<Operation>,
    /// What the bucket holds afterwards, as a multiple of P.
    pub value: BigInt,
}

/// One group operation: `left` doubled or tripled, or `left + right`, as multiples of P.
#[derive(Clone, Debug)]
pub struct Step {
    pub operation: Operation,
    pub left: BigInt,
    pub right: Option<BigInt>,
    pub value: BigInt,
}

/// The three phases of one multiplication.
#[derive(Clone, Debug)]
pub struct Schedule {
    pub table: Vec<BigInt>,
    /// One for each term, in order.
    pub fills: Vec<Fill>,
    /// The operations that sum the buckets with their weights. The value of the last one is k.
    pub weighing: Vec<Step>,
}

impl Schedule {
    pub fn of(terms: &[Term], order: Order) -> Self {
        let integers = Integers::default();
        let mut table = order.tabulate(&integers, (BigInt::one(), Known::Affine), terms);
        integers.steps.take();
        let count = order.places(terms).map(|(_, bucket, _)| bucket + 1).max().unwrap_or(0);
        let mut buckets = vec![Bucket::Empty; count];
        let mut fills = Vec::new();
        for (entry, bucket, negative) in order.places(terms) {
            buckets[bucket].put_vartime(&integers, &mut table, entry, negative);
            let operation = integers.steps.take().pop().map(|step| step.operation);
            let mut held = None;
            buckets[bucket].pour_vartime(&integers, &mut table, &mut held);
            fills.push(Fill {
                entry,
                bucket,
                operation,
                value: held.map(|(value, _)| value).unwrap_or_default(),
            });
        }
        order.weigh(&integers, &mut table, &mut buckets);
        Self {
            table: table.into_iter().map(|(value, _)| value).collect(),
            fills,
            weighing: integers.steps.take(),
        }
    }
}

/// The integers as a group, with a record of its operations.
#[derive(Default)]
struct Integers {
    tally: Tally,
    steps: RefCell<Vec<Step>>,
}

impl Integers {
    fn record(&self, operation: Operation, left: &BigInt, right: Option<BigInt>, value: BigInt) -> BigInt {
        self.steps.borrow_mut().push(Step { operation, left: left.clone(), right, value: value.clone() });
        value
    }
}

impl Reusing for Integers {
    type Operand = (BigInt, Known);

    fn double_vartime(&self, (p, known): &mut Self::Operand) -> Self::Operand {
        (self.record(Operation::Double, p, None, &*p * 2), self.tally.double_vartime(known))
    }

    fn triple_vartime(&self, (p, known): &mut Self::Operand) -> Self::Operand {
        (self.record(Operation::Triple, p, None, &*p * 3), self.tally.triple_vartime(known))
    }

    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let right = if subtract { -&q.0 } else { q.0.clone() };
        let sum = &p.0 + &right;
        (
            self.record(p.1.addition(q.1), &p.0, Some(right), sum),
            self.tally.add_vartime(&mut p.1, &mut q.1, subtract),
        )
    }

    fn negated(&self, (p, known): &Self::Operand) -> Self::Operand {
        (-p, *known)
    }
}
