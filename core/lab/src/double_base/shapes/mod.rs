//! Scalar multiplication on Méloni and Hasan's eight curve shapes. Inputs and results are points on each curve's
//! Weierstrass form.

mod curves;
mod forms;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use fourfold_study::model::reuse::Reusing;

use self::curves::{DEFINITIONS, Definition};
use self::forms::{Form, Pair};
use super::Term;
use super::chain::Chain;
use super::cost::{Known, Operation, SHAPES, Shape};
use super::yao::Order;
use crate::counted::{Counted, CountedField, Counts};
use crate::curve::{Conventions, Curve, Description, Equation, Point};
use crate::field::{RuntimeField, Value};
use crate::{Result, parse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Toy,
    Full,
}

/// How to evaluate a sum of terms.
#[derive(Clone, Copy)]
pub enum Evaluation<'a> {
    Yao(&'a [Term], Order),
    Horner(&'a Chain),
}

/// A curve of one shape.
pub struct ShapeCurve {
    name: &'static str,
    /// The curve equation in x, y and possibly z, with c as the parameter.
    pub equation: &'static str,
    pub parameter: i32,
    pub weierstrass: Curve,
    field: CountedField,
    formulas: Box<dyn Formulas>,
}

thread_local! {
    static DERIVED: RefCell<BTreeMap<(&'static str, Size), Rc<ShapeCurve>>> = RefCell::default();
}

impl ShapeCurve {
    /// Returns the curve of this shape and size. It is validated on first use, and then cached.
    pub fn of(shape: &Shape, size: Size) -> Result<Rc<Self>> {
        if let Some(known) = DERIVED.with_borrow(|derived| derived.get(&(shape.name, size)).cloned()) {
            return Ok(known);
        }
        let curve = Rc::new(Self::new(shape, size)?);
        DERIVED.with_borrow_mut(|derived| derived.insert((shape.name, size), curve.clone()));
        Ok(curve)
    }

    fn new(shape: &Shape, size: Size) -> Result<Self> {
        let Definition { equation, weierstrass, formulas, toy, full } =
            &DEFINITIONS[SHAPES.iter().take_while(|other| *other != shape).count()];
        let numbers = if size == Size::Toy { toy } else { full };
        let (p, parameter) = (parse::integer(numbers.p)?, numbers.parameter);
        let field = RuntimeField::new(&p, None);
        let [a, b] =
            weierstrass(field.value(field.integer(parameter.into()))).map(|c| field.coordinate(&c.element));
        let weierstrass = Curve::new(Description {
            p,
            i_squared: None,
            equation: Equation::Weierstrass { a, b },
            n: Some(parse::integer(numbers.n)?),
            h: None,
            generator: None,
            conventions: Conventions::DEFAULT,
        })?;
        let field = Counted::new(field);
        Ok(Self {
            name: shape.name,
            equation,
            parameter,
            weierstrass,
            formulas: formulas(field.clone(), parameter),
            field,
        })
    }

    /// The sum of the terms times a point of the subgroup. As in the paper, the counts run from an affine point of
    /// the shape to a projective one.
    pub fn multiply(&self, evaluation: Evaluation, point: Option<&Point>) -> Result<(Option<Point>, Counts)> {
        let (f, before) = (self.field.inner(), self.field.counts());
        let point =
            self.weierstrass.check_point(point)?.map(|point| point.map(|coordinate| f.value(coordinate)));
        let product =
            point.and_then(|point| self.formulas.evaluate(self.parameter_value(), point, evaluation));
        Ok((
            product.map(|point| self.weierstrass.point(&point.map(|c| c.element))),
            self.field.counts() - before,
        ))
    }

    /// Returns the shape's row of Tables I and II, as counted by running its formulas.
    pub fn counted_prices(&self) -> Shape {
        let f = self.field.inner();
        let Point { x, y } = self.weierstrass.generator();
        let point = [x, y].map(|coordinate| f.value(f.element(coordinate)));
        self.formulas.prices(self.name, &self.field, self.parameter_value(), point)
    }

    fn parameter_value(&self) -> Value<'_> {
        let f = self.field.inner();
        f.value(f.integer(self.parameter.into()))
    }
}

/// A type-erased [`Form`].
trait Formulas {
    fn evaluate<'f>(&self, c: Value<'f>, point: Pair<'f>, evaluation: Evaluation) -> Option<Pair<'f>>;

    fn prices<'f>(&self, name: &'static str, field: &CountedField, c: Value<'f>, point: Pair<'f>) -> Shape;
}

impl<G: Form> Formulas for G {
    fn evaluate<'f>(&self, c: Value<'f>, point: Pair<'f>, evaluation: Evaluation) -> Option<Pair<'f>> {
        let base = self.enter(c, point);
        let sum = match evaluation {
            Evaluation::Yao(terms, order) => order.evaluate(self, base, terms),
            Evaluation::Horner(chain) => chain.evaluate(self, &mut chain.tabulate(self, base)),
        };
        self.leave(c, &sum?)
    }

    fn prices<'f>(&self, name: &'static str, field: &CountedField, c: Value<'f>, point: Pair<'f>) -> Shape {
        let base = self.enter(c, point);
        // 3P and 5P are results of additions, so they have nothing cached yet.
        let mut double = self.double_vartime(&mut base.clone());
        let left = self.add_vartime(&mut double, &mut base.clone(), false);
        let right = self.add_vartime(&mut double, &mut left.clone(), false);
        let mut shape = Shape { name, costs: Default::default() };
        let mut count = |operation: Operation, work: &mut dyn FnMut() -> G::Operand| {
            let Counts { mul, sqr, .. } = field.measure(|| drop(work()));
            shape.costs[operation as usize] = (mul as u32, sqr as u32);
        };
        count(Operation::Double, &mut || self.double_vartime(&mut left.clone()));
        count(Operation::Triple, &mut || self.triple_vartime(&mut left.clone()));
        for first in [Known::Nothing, Known::Doubled, Known::Added] {
            for second in [Known::Nothing, Known::Doubled, Known::Added, Known::Affine] {
                let [mut p, mut q] =
                    [(first, &left), (second, &right)].map(|(known, p)| used(self, known, p, &base));
                count(first.addition(second), &mut || self.add_vartime(&mut p, &mut q, false));
            }
        }
        shape
    }
}

/// Returns `p` after an operation that leaves the requested values cached in it, or `base` if an affine point is
/// requested.
fn used<G: Reusing>(group: &G, known: Known, p: &G::Operand, base: &G::Operand) -> G::Operand {
    let mut p = p.clone();
    match known {
        Known::Nothing => {}
        Known::Doubled => drop(group.double_vartime(&mut p)),
        Known::Added => drop(group.add_vartime(&mut p, &mut base.clone(), false)),
        Known::Affine => return base.clone(),
    }
    p
}
