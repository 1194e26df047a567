//! A curve at run time. It holds the validated defining numbers, and derives everything else from them on first
//! use.

mod edwards;
mod endomorphisms;
mod equivalents;
mod lattices;
pub(crate) mod law;
mod model;
mod named;
mod points;
mod properties;
mod validate;

use std::cell::OnceCell;

use num_bigint::BigInt;

pub use self::edwards::EdwardsForm;
pub use self::endomorphisms::Endomorphism;
use self::endomorphisms::Endomorphisms;
pub use self::equivalents::{MapSet, WrittenMap};
use self::law::Affine;
pub use self::model::MAX_LISTED_FIELD;
pub(crate) use self::model::Model;
pub use self::named::{group_ids, ids, toy_ids};
pub use self::validate::check_characteristic;
pub use crate::description::{Conventions, Description, Equation, Point};
pub use crate::field::Coordinate;
use crate::field::{Element, RuntimeField};
use crate::lattice::Lattice;
use crate::{Result, ensure};

#[derive(Debug)]
pub struct Curve {
    id: Option<&'static str>,
    pub(crate) model: Model,
    n: BigInt,
    h: BigInt,
    generator: Point,
    conventions: Conventions,
    endomorphisms: OnceCell<Endomorphisms>,
    equivalents: OnceCell<Vec<MapSet>>,
    /// The lattices of dimensions 2, 3 and 4.
    lattices: [OnceCell<Vec<Lattice>>; 3],
    cofactor_exponent: OnceCell<Option<BigInt>>,
}

impl Curve {
    fn assemble(model: Model, [n, h]: [BigInt; 2], generator: Point, conventions: Conventions) -> Self {
        let (endomorphisms, equivalents, lattices, cofactor_exponent) = Default::default();
        Self {
            id: None,
            model,
            n,
            h,
            generator,
            conventions,
            endomorphisms,
            equivalents,
            lattices,
            cofactor_exponent,
        }
    }

    /// Returns the curve's id, or `None` for a user's curve.
    pub fn id(&self) -> Option<&'static str> {
        self.id
    }

    pub fn field(&self) -> &RuntimeField {
        &self.model.field
    }

    pub fn equation(&self) -> Equation<Element> {
        self.model.equation
    }

    /// The prime order of the subgroup.
    pub fn n(&self) -> &BigInt {
        &self.n
    }

    /// The cofactor.
    pub fn h(&self) -> &BigInt {
        &self.h
    }

    /// The number of points.
    pub fn order(&self) -> BigInt {
        &self.n * &self.h
    }

    /// Returns the generator G. If the description gives none, it is \[h\]P for the first P for which that is not
    /// the identity. The candidates P have x = 1, 2, ... (plus i over Fp2) and the smaller y. On an Edwards curve,
    /// x and y swap roles.
    pub fn generator(&self) -> &Point {
        &self.generator
    }

    /// Returns the defining numbers, with all optional ones filled in.
    pub fn description(&self) -> Description {
        let field = self.field();
        Description {
            p: field.p().clone(),
            i_squared: field.i_squared().cloned(),
            equation: self.equation().map(|coefficient| field.coordinate(coefficient)),
            n: Some(self.n.clone()),
            h: Some(self.h.clone()),
            generator: Some(self.generator.clone()),
            conventions: self.conventions,
        }
    }

    /// Refuses a scalar outside [0, n).
    pub fn check_scalar(&self, name: &str, k: &BigInt) -> Result<()> {
        ensure!(k >= &BigInt::ZERO, InvalidScalar, "{name} must not be negative");
        ensure!(k < &self.n, InvalidScalar, "{name} must be below the subgroup's order n = {}", self.n);
        Ok(())
    }

    /// G on the Weierstrass form.
    pub(crate) fn base(&self) -> Affine {
        self.model.to_law(Some(self.model.elements(&self.generator)))
    }
}
