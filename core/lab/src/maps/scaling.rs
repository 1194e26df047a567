//! (x, y) -> (cx x, cy y), perhaps of the conjugates: automorphisms, and the Frobenius map of a twist.

use fourfold::field::Arithmetic;

use crate::field::{AnyField, Coordinate, Element, RuntimeField};

/// A constant factor. As in the papers' counts, a fourth root of unity costs no multiplication.
#[derive(Clone, Copy, Debug)]
pub struct Factor {
    pub value: Element,
    /// The k for which the value is i^k, if there is one. It is odd only where i^2 = -1.
    quarter_turns: Option<usize>,
}

impl Factor {
    pub fn new(field: &RuntimeField, value: Element) -> Self {
        let unit = |re: i32, im: i32| field.element(&Coordinate::new(re, im));
        let is_fourth_root = field.sqr(&field.sqr(&value)) == field.one();
        let turns = [unit(1, 0), unit(0, 1), unit(-1, 0), unit(0, -1)].iter().position(|unit| *unit == value);
        Self { value, quarter_turns: turns.filter(|_| is_fourth_root) }
    }

    fn times(&self, f: AnyField, a: Element) -> Element {
        let swap = |[re, im]: Element| [im, re];
        match self.quarter_turns {
            Some(0) => a,
            Some(1) => swap(f.conjugate(&a)),
            Some(2) => f.neg(&a),
            Some(_) => f.conjugate(&swap(a)),
            None => f.mul(&a, &self.value),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Scaling {
    pub conjugates: bool,
    pub cx: Factor,
    pub cy: Factor,
}

impl Scaling {
    pub fn new(field: &RuntimeField, conjugates: bool, [cx, cy]: [Element; 2]) -> Self {
        Self { conjugates, cx: Factor::new(field, cx), cy: Factor::new(field, cy) }
    }

    /// This map after `first`, as one scaling.
    pub fn after(&self, field: &RuntimeField, first: &Self) -> Self {
        let factors = self.affine(field, [first.cx.value, first.cy.value]);
        Self::new(field, self.conjugates != first.conjugates, factors)
    }

    pub(super) fn denominator(&self, f: AnyField, z: Element) -> Element {
        if self.conjugates { f.conjugate(&z) } else { z }
    }

    pub(super) fn x(&self, f: AnyField, x: Element) -> Element {
        self.cx.times(f, self.denominator(f, x))
    }

    pub(super) fn affine(&self, f: AnyField, [x, y]: [Element; 2]) -> [Element; 2] {
        [self.x(f, x), self.cy.times(f, self.denominator(f, y))]
    }
}
