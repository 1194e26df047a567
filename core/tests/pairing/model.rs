//! Fp2 and the affine group law on big integers. Fp is the part with no imaginary component.

use fourfold::pairing::Coordinates;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use crate::support::{big, words};

pub type Element = [BigInt; 2];
pub type Point = Option<[Element; 2]>;

pub struct Model {
    pub p: BigInt,
    pub degree: usize,
}

impl Model {
    pub fn sub(&self, a: &Element, b: &Element) -> Element {
        [0, 1].map(|i| (&a[i] - &b[i]).mod_floor(&self.p))
    }

    pub fn mul(&self, [a0, a1]: &Element, [b0, b1]: &Element) -> Element {
        [a0 * b0 - a1 * b1, a0 * b1 + a1 * b0].map(|part| part.mod_floor(&self.p))
    }

    pub fn inv(&self, [re, im]: &Element) -> Element {
        let norm = (re * re + im * im).modinv(&self.p).unwrap_or_default();
        self.mul(&[re.clone(), -im], &[norm, BigInt::zero()])
    }

    pub fn add_points(&self, p: &Point, q: &Point) -> Point {
        let (Some([x1, y1]), Some([x2, y2])) = (p, q) else { return p.clone().or(q.clone()) };
        let times = |a: &Element, factor: i32| self.mul(a, &[factor.into(), BigInt::zero()]);
        let slope = match (x1 == x2, y1 == y2) {
            (true, false) => return None,
            (true, true) => self.mul(&times(&self.mul(x1, x1), 3), &self.inv(&times(y1, 2))),
            _ => self.mul(&self.sub(y2, y1), &self.inv(&self.sub(x2, x1))),
        };
        let x = self.sub(&self.sub(&self.mul(&slope, &slope), x1), x2);
        let y = self.sub(&self.mul(&slope, &self.sub(x1, &x)), y1);
        Some([x, y])
    }

    pub fn multiply(&self, p: &Point, k: &BigInt) -> Point {
        (0..k.bits()).rev().fold(None, |sum, bit| {
            let double = self.add_points(&sum, &sum);
            if k.bit(bit) { self.add_points(&double, p) } else { double }
        })
    }

    pub fn point(&self, coordinates: &Coordinates) -> Point {
        let part = |axis: usize, i: usize| {
            if i < self.degree { big(&coordinates[axis * self.degree + i]) } else { 0.into() }
        };
        (*coordinates != Coordinates::default()).then(|| [0, 1].map(|axis| [part(axis, 0), part(axis, 1)]))
    }

    pub fn coordinates(&self, point: &Point) -> Coordinates {
        let mut coordinates = Coordinates::default();
        let parts = point.iter().flatten().flat_map(|element| &element[..self.degree]);
        coordinates.iter_mut().zip(parts).for_each(|(integer, part)| *integer = words(part));
        coordinates
    }
}
