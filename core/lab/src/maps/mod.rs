//! Endomorphisms as data. They are evaluated without inversions in any field, so that a counting field can measure
//! their cost.

mod edwards;
mod formula;
mod isogeny;
mod scaling;

use fourfold::endo::weierstrass::Factor as _;
use fourfold::model::edwards::Point as EdwardsPoint;

pub use self::edwards::{Birational, CoreMap};
pub use self::formula::Formula;
pub use self::isogeny::Isogeny;
pub use self::scaling::{Factor, Scaling, compose, scaling};
use crate::field::{AnyField, Element};

/// The methods for Jacobian coordinates and the x-line take the maps of Weierstrass curves, and
/// [`Map::edwards`] those of Edwards curves; a [`Scaling`] serves either.
#[derive(Clone, Debug)]
pub enum Map {
    Scaling(Scaling),
    Isogeny(Box<Isogeny>),
    /// A map that the core has for Edwards curves.
    Core(CoreMap),
    /// Any other map of an Edwards curve. It converts to Weierstrass form, applies the map there, and converts
    /// back.
    Transported(Box<(Birational, Map)>),
}

impl Map {
    /// Whether affine points stay affine. Such a map costs at most 2m: little enough for every table entry.
    pub fn keeps_z(&self) -> bool {
        matches!(self, Self::Scaling(_))
    }

    /// The image of an affine point, for a map that [keeps Z](Self::keeps_z).
    pub fn affine(&self, f: AnyField, point: [Element; 2]) -> [Element; 2] {
        match self {
            Self::Scaling(scaling) => scaling.affine(f, point),
            _ => unreachable!("only a scaling keeps points affine"),
        }
    }

    pub fn jacobian(&self, f: AnyField, [x, y, z]: [Element; 3]) -> [Element; 3] {
        if let Self::Scaling(scaling) = self {
            let [x, y] = scaling.affine(f, [x, y]);
            return [x, y, scaling.conjugate(f, z)];
        }
        self.isogeny().jacobian(f, [x, y], Some(z))
    }

    pub fn jacobian_from_affine(&self, f: AnyField, point: [Element; 2]) -> [Element; 3] {
        if let Self::Scaling(scaling) = self {
            let [x, y] = scaling.affine(f, point);
            return [x, y, f.one()];
        }
        self.isogeny().jacobian(f, point, None)
    }

    /// The image of x = X / Z.
    pub fn x_line(&self, f: AnyField, [x, z]: [Element; 2]) -> [Element; 2] {
        match self {
            Self::Scaling(scaling) => {
                [scaling.cx.times(f, &scaling.conjugate(f, x)), scaling.conjugate(f, z)]
            }
            _ => self.isogeny().x_line(f, x, z),
        }
    }

    /// Maps a point of the core's Edwards model in place. Z becomes zero where the formula is undefined,
    /// which is never in the subgroup.
    pub fn edwards(&self, f: AnyField, point: &mut EdwardsPoint<Element>) {
        match self {
            Self::Scaling(scaling) => scaling.edwards(f, point),
            Self::Core(map) => map.apply(f, point),
            Self::Transported(parts) => parts.0.transport(f, &parts.1, point),
            Self::Isogeny(_) => unreachable!("an Edwards curve transports its isogenies"),
        }
    }

    fn isogeny(&self) -> &Isogeny {
        match self {
            Self::Isogeny(isogeny) => isogeny,
            _ => unreachable!("the map belongs to an Edwards curve"),
        }
    }
}
