//! Reads the argument `curve`, which is an id or a curve's defining numbers.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Deref;
use std::rc::Rc;

use fourfold_lab::curve::{self, Curve, Description, Equation};
use fourfold_lab::{Result, ensure, error};
use serde::Deserialize;

use super::reader::{Argument, Reader};
use super::values::{Coordinate, Point, bigint};

/// The keys of a description, which can be passed back as a curve. Those from `id` on are derived again, and not read.
const KEYS: &str = "p iSquared model a b d n h G conventions id source degree family cofactorExponent \
    complete rhoBits endomorphisms dimensions lattices defaultLattice";
const KEPT_CURVES: usize = 8;

thread_local! {
    /// The user's latest curves, so that each is checked and derived once.
    static KEPT: RefCell<VecDeque<(Description, Rc<Curve>)>> = RefCell::default();
}

#[apply(output)]
#[derive(Deserialize, PartialEq)]
pub enum CurveModel {
    Weierstrass,
    Edwards,
}

/// The choices of maps and lattice that a curve's numbers leave open. Every choice gives correct results.
#[derive(Default, serde::Serialize, Deserialize, tsify::Tsify)]
#[serde(default)]
pub struct Conventions {
    /// Which of the two conjugate maps is phi: 0, the default, has the smaller constant.
    pub phi: Option<usize>,
    /// Which of the maps that differ by an automorphism is psi, from 0 to 3.
    pub psi: Option<usize>,
    /// For j = 0 over Fp2: the powers of a psi of order 12, as Hu, Longa and Xu use, in place of phi and psi.
    pub sextic: Option<bool>,
    /// The dimension of the default lattice, if not the highest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dimension: Option<usize>,
}

/// The numbers that define y^2 = x^3 + ax + b or a x^2 + y^2 = 1 + d x^2 y^2.
#[apply(input)]
struct CurveDefinition {
    /// A prime above 3, of at most 384 bits.
    p: bigint,
    /// For a curve over Fp2: the non-square that i squares to, such as `-1n`.
    #[tsify(optional)]
    i_squared: Option<bigint>,
    /// The form of the equation. The default is `edwards` if `d` is given, and otherwise `weierstrass`.
    #[tsify(optional)]
    model: Option<CurveModel>,
    a: Coordinate,
    #[tsify(optional)]
    b: Option<Coordinate>,
    #[tsify(optional)]
    d: Option<Coordinate>,
    /// The prime order of the subgroup. If it is omitted on a field of up to 65,536 elements, the points are counted.
    #[tsify(optional)]
    n: Option<bigint>,
    /// The cofactor. It can be left out where n determines it.
    #[tsify(optional)]
    h: Option<bigint>,
    /// A point of order n. The default is hP, for the first point P for which that has order n.
    #[serde(rename = "G")]
    #[tsify(optional, type = "AffinePoint")]
    generator: Option<Point>,
    #[tsify(optional)]
    conventions: Option<Conventions>,
}

impl CurveDefinition {
    fn description(self) -> Result<Description> {
        let Self { a, b, d, .. } = self;
        ensure!(
            b.is_none() || d.is_none(),
            InvalidCurve,
            "a curve has b (Weierstrass) or d (Edwards), not both"
        );
        let missing = |key| error!(InvalidType, "curve.{key} must be a bigint or [re, im], not undefined");
        let equation = if self.model.map_or(d.is_some(), |model| model == CurveModel::Edwards) {
            Equation::Edwards { a: a.parts(), d: d.ok_or_else(|| missing("d"))?.parts() }
        } else {
            Equation::Weierstrass { a: a.parts(), b: b.ok_or_else(|| missing("b"))?.parts() }
        };
        let Conventions { phi, psi, sextic, dimension } = self.conventions.unwrap_or_default();
        let (phi, psi, sextic) = (phi.unwrap_or(0), psi.unwrap_or(0), sextic.unwrap_or(false));
        let conventions = curve::Conventions { phi, psi, sextic, dimension, ..curve::Conventions::DEFAULT };
        let [i_squared, n, h] = [self.i_squared, self.n, self.h].map(|number| Some(number?.0));
        let generator = self.generator.and_then(Point::unchecked);
        Ok(Description { p: self.p.0, i_squared, equation, n, h, generator, conventions })
    }
}

/// A named curve or the user's own, checked.
pub struct AnyCurve(Rc<Curve>);

impl Deref for AnyCurve {
    type Target = Curve;

    fn deref(&self) -> &Curve {
        &self.0
    }
}

impl Argument for AnyCurve {
    fn read(reader: Reader) -> Result<Self> {
        if reader.is_text() {
            return Curve::named(&reader.read::<String>()?).map(Self);
        }
        if !reader.is_object() {
            return Err(reader.wrong_type("a curve id or an object of defining numbers"));
        }
        reader.check_keys(&KEYS.split(' ').collect::<Vec<_>>())?;
        let description = reader.read::<CurveDefinition>()?.description()?;
        let named = reader.get::<String>("id").and_then(|id| Curve::named(&id)).ok().filter(|named| {
            let mut own = named.description();
            own.conventions.lll4_ties = &[];
            own == description
        });
        let kept = KEPT.with_borrow(|kept| Some(kept.iter().find(|(key, _)| *key == description)?.1.clone()));
        if let Some(known) = named.or(kept) {
            return Ok(Self(known));
        }
        let curve = Rc::new(Curve::new(description.clone())?);
        KEPT.with_borrow_mut(|kept| {
            kept.truncate(KEPT_CURVES - 1);
            kept.push_front((description, curve.clone()));
        });
        Ok(Self(curve))
    }
}
