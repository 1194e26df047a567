//! Tripling and cached additions on the lab's models, with a trace.

use fourfold::field::Arithmetic;
use fourfold::field::constant::Constant;
use fourfold::model::edwards::Edwards;
use fourfold_study::model::jacobian::Jacobian;
use fourfold_study::model::reuse::{Reusing, edwards, jacobian};

use super::LabModel;
use crate::counted::CountedField;
use crate::field::Element;
use crate::maps::Map;
use crate::trace::{Node, Operation, Tagged, Traced};

/// A lab model whose points can cache their by-products.
pub trait ReusingModel: LabModel + Reusing {
    /// Wraps `p` as an operand with nothing cached, except whether Z = 1.
    fn operand(&self, p: Self::Point) -> Self::Operand;

    fn point(operand: &Self::Operand) -> Self::Point;

    fn image(&self, map: &Map, operand: &Self::Operand) -> Self::Operand {
        let mut p = Self::point(operand);
        self.apply(map, &mut p);
        self.operand(p)
    }
}

impl ReusingModel for Jacobian<CountedField> {
    fn operand(&self, p: Self::Point) -> Self::Operand {
        if p.z == self.field.one() { jacobian::Operand::affine(p) } else { jacobian::Operand::new(p) }
    }

    fn point(operand: &Self::Operand) -> Self::Point {
        operand.point
    }

    fn image(&self, map: &Map, operand: &Self::Operand) -> Self::Operand {
        let mut p = operand.point;
        self.apply(map, &mut p);
        if p.z == operand.point.z { operand.with_numerators(p.x, p.y) } else { self.operand(p) }
    }
}

impl ReusingModel for Edwards<CountedField, Option<Constant<Element>>> {
    fn operand(&self, p: Self::Point) -> Self::Operand {
        if p.z == self.field.one() { edwards::Operand::affine(p) } else { edwards::Operand::new(p) }
    }

    fn point(operand: &Self::Operand) -> Self::Point {
        operand.point
    }
}

impl<M: ReusingModel> Traced<'_, M> {
    pub(super) fn operand(&self, p: &Tagged<M::Point>) -> Tagged<M::Operand> {
        Tagged { value: self.inner.operand(p.value), node: p.node }
    }

    fn recorded(&self, operation: Operation, terms: &[(i32, Node)], value: M::Operand) -> Tagged<M::Operand> {
        let node = self.recorder.record(operation, terms, self.inner.position(&M::point(&value)));
        Tagged { value, node }
    }
}

impl<M: ReusingModel> Reusing for Traced<'_, M> {
    type Operand = Tagged<M::Operand>;

    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        self.recorded(Operation::Double, &[(2, p.node)], self.inner.double_vartime(&mut p.value))
    }

    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        self.recorded(Operation::Triple, &[(3, p.node)], self.inner.triple_vartime(&mut p.value))
    }

    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let (operation, sign) = if subtract { (Operation::Subtract, -1) } else { (Operation::Add, 1) };
        let sum = self.inner.add_vartime(&mut p.value, &mut q.value, subtract);
        self.recorded(operation, &[(1, p.node), (sign, q.node)], sum)
    }

    fn negated(&self, p: &Self::Operand) -> Self::Operand {
        self.recorded(Operation::Negate, &[(-1, p.node)], self.inner.negated(&p.value))
    }
}
