//! Complex multiplication, for the six families of Longa–Sica's Appendix A and their twists over Fp2.
//!
//! Frobenius is an element of norm p in Z\[phi\], so Cornacchia's algorithm gives every order that a twist can
//! have without counting a point. Once one of them is nearly prime, the twists are tried in turn.

use std::ops::Range;

use num_bigint::BigInt;

use super::{MAX_CANDIDATES, NO_SECURE_TWIST, Search, Size, extension};
use crate::curve::{Conventions, Curve, Description, Equation, Model};
use crate::family::Family;
use crate::field::{RuntimeField, Value};
use crate::inspection::twist_order;
use crate::integer::{may_be_prime, split_order};
use crate::{Result, ensure, short};

const MAX_BITS: u32 = 256;
const MAX_COFACTOR: u32 = 1 << 10;
/// The number of twists to try. Each has at least a one in six chance of having the wanted order.
const TWISTS: i32 = 200;

/// A search for a curve by complex multiplication. Candidate j is p = 2^bits - 1 - 2j, so the prime that is found
/// allows fast reduction.
#[derive(Clone, Debug)]
pub struct CmSearch {
    pub family: Family,
    pub size: Size,
    /// 1 for a GLV curve over Fp; 2 for its twist over Fp2, which has four dimensions.
    pub degree: usize,
    pub edwards: bool,
    /// See [`Conventions::sextic`].
    pub sextic: bool,
    /// The largest acceptable cofactor. By default it is the least that the family allows, or 8 if that least one
    /// is 4.
    pub max_cofactor: Option<u32>,
    /// Whether the quadratic twist's order must be a prime times at most 1,024, which costs Pollard's rho on it
    /// at most five bits.
    pub secure_twist: bool,
}

impl CmSearch {
    pub fn new(family: Family, size: Size, degree: usize) -> Self {
        Self { family, size, degree, edwards: false, sextic: false, max_cofactor: None, secure_twist: false }
    }

    /// Refuses a search that is out of range or cannot succeed.
    pub fn checked(self) -> Result<Self> {
        self.size.check(MAX_BITS)?;
        let (family, is_twisted) = (self.family, self.degree == 2);
        ensure!(self.degree == 1 || is_twisted, InvalidOption, "degree must be 1 or 2");
        ensure!(
            !self.sextic || (family == Family::J0 && is_twisted),
            InvalidOption,
            "sextic needs family j0 and degree 2"
        );
        ensure!(
            !(self.edwards && family == Family::J1728 && is_twisted),
            InvalidOption,
            "a quartic twist has no Edwards form: its order is not divisible by 4"
        );
        ensure!(
            !self.secure_twist || !is_twisted || family == Family::J1728,
            InvalidOption,
            "{NO_SECURE_TWIST}"
        );
        let (least, most) = (self.least_cofactor(), self.cofactor_limit());
        ensure!(most <= MAX_COFACTOR, TooLarge, "maxCofactor can be at most {MAX_COFACTOR}");
        ensure!(
            most >= least,
            InvalidOption,
            "maxCofactor must be at least {least}, which divides every such order"
        );
        if let Size::Prime(p) = &self.size {
            let discriminant = family.discriminant();
            let splits = !family.elements_of_norm(p).is_empty();
            ensure!(
                splits,
                InvalidOption,
                "family {} needs {discriminant} to be a square modulo p",
                family.name()
            );
        }
        Ok(self)
    }

    fn least_cofactor(&self) -> u32 {
        match self.family {
            _ if self.edwards => 4,
            Family::J0 | Family::D11 => 1,
            Family::J1728 => 2,
            Family::D8 => 2 * self.degree as u32,
            Family::D7 | Family::D12 => 4,
        }
    }

    fn cofactor_limit(&self) -> u32 {
        self.max_cofactor.unwrap_or(if self.least_cofactor() == 4 { 8 } else { self.least_cofactor() })
    }

    /// The orders of the twists that have all the family's maps, in ascending order.
    fn orders(&self, p: &BigInt) -> Vec<BigInt> {
        let order = |frobenius: &[BigInt; 2]| match (self.degree, self.family) {
            (1, family) => p + 1u32 - family.trace(frobenius),
            // A quartic twist's Frobenius is i times the square of a + bi.
            (_, Family::J1728) => p * p + 1u32 + &frobenius[0] * &frobenius[1] * 4u32,
            (_, family) => (p - 1u32).pow(2) + family.trace(frobenius).pow(2),
        };
        let mut orders: Vec<_> = self.family.elements_of_norm(p).iter().map(order).collect();
        short::sort_by_key(&mut orders, BigInt::clone);
        orders.dedup();
        orders
    }

    /// a and b of the twist by `u`: quartic for j = 1728, sextic for j = 0, else quadratic.
    fn twist<'f>(&self, u: Value<'f>) -> [Value<'f>; 2] {
        let model = self.family.model();
        match self.family {
            Family::J1728 | Family::J0 => [u * model.a, u * model.b],
            _ => [u.square() * model.a, u.cube() * model.b],
        }
    }

    fn curve_of_order(&self, p: &BigInt, order: &BigInt) -> Option<Curve> {
        let (h, n) = split_order(order, self.cofactor_limit()).filter(|(_, n)| n != p)?;
        if self.secure_twist {
            split_order(&twist_order(&p.pow(self.degree as u32), order), MAX_COFACTOR)
                .filter(|(_, n)| n != p)?;
        }
        let prime_field = || {
            let field = RuntimeField::new(p, None);
            let one = field.integer(1);
            Some((field, one))
        };
        let (field, u) = if self.degree == 1 { prime_field()? } else { extension(p).ok()? };
        let with_factor = |factor: i32| {
            let [a, b] = self.twist(field.value(u) * factor).map(|coefficient| coefficient.element);
            let model = Model::new(field.clone(), Equation::Weierstrass { a, b });
            // One multiplication rejects most wrong twists before the full checks.
            model.law().multiply(order, model.walk().next()?).is_none().then_some(())?;
            let description = Description {
                p: p.clone(),
                i_squared: field.i_squared().cloned(),
                equation: model.equation.map(|coefficient| field.coordinate(coefficient)),
                n: Some(n.clone()),
                h: Some(h.clone()),
                generator: None,
                conventions: Conventions { sextic: self.sextic, ..Conventions::DEFAULT },
            };
            Curve::new(description).ok()
        };
        let curve = (1..=TWISTS).find_map(with_factor)?;
        // Over a tiny field, families share a j, and a map can act on the subgroup as another does.
        let has_maps = curve.family() == Some(self.family) && curve.dimensions().contains(&(2 * self.degree));
        let curve = has_maps.then_some(curve)?;
        if self.edwards { curve.to_edwards().ok().map(|form| form.curve) } else { Some(curve) }
    }
}

impl Search for CmSearch {
    fn candidates(&self) -> Range<u32> {
        match self.size {
            Size::Bits(bits) => 0..1 << (bits - 2).min(MAX_CANDIDATES.ilog2()),
            Size::Prime(_) => 0..1,
        }
    }

    fn slice_length(&self) -> u32 {
        512
    }

    fn try_candidate(&self, index: u32) -> Option<Curve> {
        let p = match &self.size {
            Size::Bits(bits) => (BigInt::from(1) << bits) - 1u32 - 2 * index,
            Size::Prime(p) => p.clone(),
        };
        may_be_prime(&p).then(|| self.orders(&p))?.iter().find_map(|order| self.curve_of_order(&p, order))
    }
}
