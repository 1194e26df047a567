//! The curve's public operations on points: validation, the reference group law and the endomorphisms.

use fourfold::field::Arithmetic;
use fourfold::model::edwards::Point as EdwardsPoint;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::law::Affine;
use super::{Coordinate, Curve, MAX_LISTED_FIELD, Model, Point};
use crate::field::Element;
use crate::maps::Map;
use crate::{Result, ensure, error};

impl Model {
    fn check_coordinate(&self, name: &str, coordinate: &Coordinate) -> Result<Element> {
        let in_range = |part: &BigInt| &part.abs() < self.field.p();
        let Coordinate { re, im } = coordinate;
        ensure!(in_range(re) && in_range(im), InvalidPoint, "{name} has a coordinate outside (-p, p)");
        ensure!(self.field.degree() == 2 || im.is_zero(), InvalidPoint, "{name} has a coordinate outside Fp");
        Ok(self.field.element(coordinate))
    }

    pub(super) fn check_on_curve(&self, name: &str, point: Option<&Point>) -> Result<Affine> {
        let Some(Point { x, y }) = point else {
            ensure!(
                !self.equation.is_edwards(),
                InvalidPoint,
                "an Edwards curve's identity is (0, 1), not null"
            );
            return Ok(None);
        };
        let elements = [self.check_coordinate(name, x)?, self.check_coordinate(name, y)?];
        ensure!(self.contains(elements), InvalidPoint, "{name} is not on the curve");
        Ok(Some(elements))
    }

    /// Applies a map to a point of this model. The outer `None` means that the formula is undefined at that point.
    pub(super) fn apply(&self, map: &Map, point: [Element; 2]) -> Option<Affine> {
        let field = &self.field;
        if !self.equation.is_edwards() {
            return Some(
                self.law().normalize(map.jacobian_from_affine(field, point).map(|c| field.value(c))),
            );
        }
        let [x, y] = point;
        let mut image = EdwardsPoint { x, y, z: field.one(), t_left: x, t_right: y };
        map.edwards(field, &mut image);
        let inverse = field.value(image.z).inverse();
        (!inverse.is_zero()).then(|| Some([image.x, image.y].map(|c| field.mul(&c, &inverse.element))))
    }
}

impl Curve {
    pub fn point(&self, elements: &[Element; 2]) -> Point {
        self.model.point(elements)
    }

    /// Checks the coordinates' range and the equation. `None` is the Weierstrass identity.
    pub fn check_on_curve(&self, point: Option<&Point>) -> Result<Option<[Element; 2]>> {
        self.model.check_on_curve("the point", point)
    }

    /// Checks that the point is on the curve and in the subgroup, without using endomorphisms.
    pub fn check_point(&self, point: Option<&Point>) -> Result<Option<[Element; 2]>> {
        let elements = self.check_on_curve(point)?;
        ensure!(
            point == Some(&self.generator) || self.is_in_subgroup(elements),
            InvalidPoint,
            "the point is outside the subgroup of order n"
        );
        Ok(elements)
    }

    fn is_in_subgroup(&self, point: Affine) -> bool {
        self.h.is_one() || self.model.law().multiply(&self.n, self.model.to_law(point)).is_none()
    }

    /// The point of a Weierstrass curve with this x and the smaller y. It may be outside the subgroup.
    pub fn lift_x(&self, x: &Coordinate) -> Result<Point> {
        ensure!(
            !self.equation().is_edwards(),
            InvalidCurve,
            "x alone names a point only on a Weierstrass curve"
        );
        let points = self.model.lift(self.model.check_coordinate("the point", x)?);
        let on_twist = || error!(InvalidPoint, "x is not on the curve: it belongs to the twist");
        points.first().map(|point| self.point(point)).ok_or_else(on_twist)
    }

    fn finish(&self, point: Affine) -> Result<Option<Point>> {
        Ok(self.model.to_own(point)?.map(|point| self.point(&point)))
    }

    /// kP by double-and-add, for any integer and any point of the curve.
    pub fn multiply(&self, k: &BigInt, point: Option<&Point>) -> Result<Option<Point>> {
        self.finish(self.model.law().multiply(k, self.model.to_law(self.check_on_curve(point)?)))
    }

    /// P + Q, for any points of the curve.
    pub fn add(&self, p: Option<&Point>, q: Option<&Point>) -> Result<Option<Point>> {
        let [p, q] = [self.check_on_curve(p)?, self.check_on_curve(q)?].map(|point| self.model.to_law(point));
        self.finish(self.model.law().add(p, q))
    }

    /// The image of any point of the curve under an endomorphism, or under a product such as `phi*psi`.
    pub fn apply(&self, name: &str, point: Option<&Point>) -> Result<Option<Point>> {
        let mut image = self.check_on_curve(point)?;
        let undefined =
            || error!(InvalidPoint, "the formula of {name} is undefined at this point of small order");
        for factor in name.splitn(2, '*') {
            let map = &self.endomorphism(factor)?.map;
            if let Some(point) = image {
                image = self.model.apply(map, point).ok_or_else(undefined)?;
            }
        }
        Ok(image.map(|point| self.point(&point)))
    }

    /// Returns every affine point, sorted by (x, y). Each point in the subgroup comes with its discrete logarithm
    /// to the base G.
    pub fn points(&self) -> Result<Vec<(Point, Option<u32>)>> {
        let too_large =
            || error!(TooLarge, "points are listed only on fields of up to {MAX_LISTED_FIELD} elements");
        let all = self.model.all_points().ok_or_else(too_large)?;
        let mut points: Vec<_> = all.iter().map(|point| (self.point(point), None)).collect();
        points.sort_unstable();
        let (base, mut multiple) = (self.base(), None);
        for k in 0.. {
            let position = |point| points.binary_search_by(|(other, _)| other.cmp(&point)).ok();
            if let Some(index) = self.finish(multiple)?.and_then(position) {
                points[index].1 = Some(k);
            }
            multiple = self.model.law().add(multiple, base);
            if multiple.is_none() {
                break;
            }
        }
        Ok(points)
    }
}
