//! A field and a curve equation, which is all that is known about a curve before its order.

use std::collections::BTreeMap;

use fourfold::field::Arithmetic;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::law::{Affine, Law};
use super::{Coordinate, Equation, Point};
use crate::field::{Element, RuntimeField};
use crate::maps::Birational;
use crate::{Result, error};

/// The size of the largest field whose points are counted or listed one by one.
pub const MAX_LISTED_FIELD: u32 = 1 << 16;
/// About half of all coordinates belong to a point, so trying this many finds hundreds of points.
const WALK_LENGTH: u32 = 1024;

#[derive(Debug)]
pub struct Model {
    pub field: RuntimeField,
    pub equation: Equation<Element>,
    /// An Edwards curve's equivalence with the Weierstrass curve on which its group law is computed.
    pub birational: Option<Birational>,
    weierstrass: [Element; 2],
}

impl Model {
    pub fn new(field: RuntimeField, equation: Equation<Element>) -> Self {
        let coefficients = equation.coefficients().map(|coefficient| *coefficient);
        let birational =
            equation.is_edwards().then(|| Birational::of_edwards(coefficients.map(|c| field.value(c))));
        let weierstrass =
            birational.as_ref().map_or(coefficients, |map| map.weierstrass_coefficients(&field));
        Self { field, equation, birational, weierstrass }
    }

    pub fn law(&self) -> Law<'_> {
        Law::new(&self.field, self.weierstrass)
    }

    pub fn elements(&self, point: &Point) -> [Element; 2] {
        [&point.x, &point.y].map(|coordinate| self.field.element(coordinate))
    }

    pub fn point(&self, [x, y]: &[Element; 2]) -> Point {
        Point { x: self.field.coordinate(x), y: self.field.coordinate(y) }
    }

    pub fn to_law(&self, point: Affine) -> Affine {
        self.birational.as_ref().map_or(point, |map| map.to_weierstrass(&self.field, point?))
    }

    /// The inverse of [`Self::to_law`].
    pub fn to_own(&self, point: Affine) -> Result<Affine> {
        let Some(map) = &self.birational else { return Ok(point) };
        let at_infinity =
            || error!(InvalidPoint, "the result is one of the Edwards curve's points at infinity");
        map.to_edwards(&self.field, point).map(Some).ok_or_else(at_infinity)
    }

    pub fn contains(&self, point: [Element; 2]) -> bool {
        let [xx, yy] = point.map(|coordinate| self.field.value(coordinate).square());
        match self.equation {
            Equation::Weierstrass { .. } => yy.element == self.law().cubic(point[0]),
            Equation::Edwards { a, d } => xx.with(a) * xx + yy == xx.with(d) * xx * yy + 1,
        }
    }

    /// The points with this x, or on an Edwards curve with this y. The smaller other coordinate comes first.
    pub fn lift(&self, kept: Element) -> Vec<[Element; 2]> {
        self.lift_by(kept, &|square| self.field.roots(square))
    }

    fn lift_by(&self, kept: Element, roots: &dyn Fn(&Element) -> Vec<Element>) -> Vec<[Element; 2]> {
        match self.equation {
            Equation::Weierstrass { .. } => {
                roots(&self.law().cubic(kept)).iter().map(|&y| [kept, y]).collect()
            }
            Equation::Edwards { a, d } => {
                let yy = self.field.value(kept).square();
                let under = yy * yy.with(d) - yy.with(a);
                let roots = if under.is_zero() { Vec::new() } else { roots(&((yy - 1) / under).element) };
                roots.iter().map(|&x| [x, kept]).collect()
            }
        }
    }

    /// The first `count` elements from 1, or over Fp2 from 1 + i. No element comes twice.
    fn coordinates(&self, count: u32) -> impl Iterator<Item = Element> {
        let p = self.field.p().to_u32().unwrap_or(u32::MAX);
        let count = self.field.size().to_u32().map_or(count, |size| size.min(count));
        let imaginary = self.field.degree() as u32 - 1;
        (1..=count)
            .map(move |index| self.field.element(&Coordinate::new(index % p, imaginary * (1 + index / p))))
    }

    /// Returns points of the Weierstrass form in a fixed order, for use in place of random points.
    pub fn walk(&self) -> impl Iterator<Item = Affine> {
        let points = self.coordinates(WALK_LENGTH).filter_map(|kept| self.lift(kept).first().copied());
        points.map(|point| self.to_law(Some(point)))
    }

    /// Returns \[h\]P for the first point P of [`Self::walk`] for which that is not the identity.
    pub fn first_multiple(&self, h: &BigInt) -> Affine {
        self.walk().find_map(|point| self.law().multiply(h, point))
    }

    /// Returns every affine point, if the field is small enough. It uses a table of squares instead of square
    /// roots.
    pub fn all_points(&self) -> Option<Vec<[Element; 2]>> {
        (self.field.size() <= MAX_LISTED_FIELD.into()).then_some(())?;
        let elements: Vec<Element> = self.coordinates(MAX_LISTED_FIELD).collect();
        let mut roots = BTreeMap::<Element, Vec<Element>>::new();
        elements.iter().for_each(|root| roots.entry(self.field.sqr(root)).or_default().push(*root));
        let roots = |square: &Element| roots.get(square).cloned().unwrap_or_default();
        Some(elements.iter().flat_map(|&kept| self.lift_by(kept, &roots)).collect())
    }

    /// The number of points, if the field is small enough.
    pub fn count_points(&self) -> Option<u32> {
        let [a, b] = self.weierstrass;
        Some(1 + Self::new(self.field.clone(), Equation::Weierstrass { a, b }).all_points()?.len() as u32)
    }
}
