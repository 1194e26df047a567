//! Finds a curve's endomorphisms from its equation.
//!
//! Phi exists if the j-invariant belongs to a family in Longa–Sica's Appendix A. Psi exists if the curve is over
//! Fp2 and is a twist of a curve over Fp (Galbraith–Lin–Scott, Theorem 1). Both are found on the Weierstrass form.
//! A map's eigenvalue is the root of its polynomial modulo n that multiplies G to its image, so a wrong map is
//! always detected.

use num_bigint::BigInt;
use num_integer::Integer;

use super::law::Law;
use super::{Coordinate, Curve, Equation, named};
use crate::family::Family;
use crate::field::{Element, Value};
use crate::integer::quadratic_roots;
use crate::maps::{self, CoreMap, Isogeny, Map, Scaling};
use crate::{Result, ensure, error};

const ORDER_4: &[i8] = &[1, 0, 1];
const ORDER_8: &[i8] = &[1, 0, 0, 0, 1];
const ORDER_12: &[i8] = &[1, 0, -1, 0, 1];

#[derive(Clone, Debug)]
pub struct Endomorphism {
    /// `phi`, `psi`, `psi2` or `psi3`.
    pub name: &'static str,
    pub map: Map,
    /// A polynomial that the map satisfies on every rational point, with the constant term first.
    pub polynomial: Vec<i8>,
    /// The scalar by which the map multiplies the points of the subgroup.
    pub eigenvalue: BigInt,
}

/// Which maps a curve has, which decides its lattices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Structure {
    Plain,
    Glv(Family),
    Gls,
    GlvGls(Family),
    /// Psi, of order 12 or 8, and its square and cube.
    Sextic,
    Quartic,
    FourQ,
}

#[derive(Debug)]
pub(super) struct Endomorphisms {
    pub structure: Structure,
    pub maps: Vec<Endomorphism>,
}

impl Curve {
    pub fn endomorphisms(&self) -> &[Endomorphism] {
        &self.derived().maps
    }

    pub fn endomorphism(&self, name: &str) -> Result<&Endomorphism> {
        let names: Vec<_> = self.endomorphisms().iter().map(|map| map.name).collect();
        ensure!(!names.is_empty(), InvalidOption, "this curve has no efficient endomorphism");
        let unknown = || error!(InvalidOption, "the map must be one of {} on this curve", names.join(", "));
        self.endomorphisms().iter().find(|map| map.name == name).ok_or_else(unknown)
    }

    /// The family whose phi the curve has, perhaps as a power of psi.
    pub fn family(&self) -> Option<Family> {
        match self.derived().structure {
            Structure::Glv(family) | Structure::GlvGls(family) => Some(family),
            Structure::Sextic => Some(Family::J0),
            Structure::Quartic => Some(Family::J1728),
            Structure::Plain | Structure::Gls | Structure::FourQ => None,
        }
    }

    pub(super) fn derived(&self) -> &Endomorphisms {
        self.endomorphisms.get_or_init(|| {
            let (structure, maps) = self.derive();
            Endomorphisms { structure, maps }
        })
    }

    pub(super) fn check_conventions(&self) -> Result<()> {
        let conventions = self.conventions;
        ensure!(conventions.phi < 2, InvalidOption, "conventions.phi must be 0 or 1");
        ensure!(conventions.psi < 4, InvalidOption, "conventions.psi must be from 0 to 3");
        ensure!(
            !conventions.sextic || self.derived().structure == Structure::Sextic,
            InvalidOption,
            "conventions.sextic needs y^2 = x^3 + b over Fp2, with p = 1 mod 3 and b not a square"
        );
        conventions.dimension.map_or(Ok(()), |dimension| self.check_dimension(dimension))
    }

    fn derive(&self) -> (Structure, Vec<Endomorphism>) {
        if let Some(maps) = self.fourq_maps() {
            return (Structure::FourQ, maps);
        }
        let law = self.model.law();
        if let Some(maps) = self.conventions.sextic.then(|| self.powers_of_psi(ORDER_12)).flatten() {
            return (Structure::Sextic, maps);
        }
        if let Some(maps) = law.b.is_zero().then(|| self.powers_of_psi(ORDER_8)).flatten() {
            return (Structure::Quartic, maps);
        }
        let phi = Family::ALL.into_iter().find_map(|family| {
            let map = choose(glv_maps(&law, family), self.conventions.phi)?;
            let [s, r] = family.polynomial();
            Some((family, self.with_eigenvalue("phi", self.in_own_model(map), &[s, r, 1])?))
        });
        let psi = choose(frobenius_maps(&law, ORDER_4), self.conventions.psi)
            .and_then(|map| self.with_eigenvalue("psi", self.in_own_model(Map::Scaling(map)), ORDER_4));
        match (phi, psi) {
            (None, None) => (Structure::Plain, Vec::new()),
            (None, Some(psi)) => (Structure::Gls, vec![psi]),
            // A psi of order 4 would be phi again, up to sign.
            (Some((family, phi)), None) | (Some((family @ Family::J1728, phi)), _) => {
                (Structure::Glv(family), vec![phi])
            }
            (Some((family, phi)), Some(psi)) => (Structure::GlvGls(family), vec![phi, psi]),
        }
    }

    /// FourQ's endomorphisms exist because it is a Q-curve. Their constants are part of its definition, and are not
    /// derived.
    fn fourq_maps(&self) -> Option<Vec<Endomorphism>> {
        let constants = named::fourq_constants(&self.description())?;
        let constants: Vec<Element> = constants.iter().map(|c| self.field().element(c)).collect();
        let phi =
            self.with_eigenvalue("phi", Map::Core(CoreMap::FourQPhi(constants.clone())), &[80, 0, 1])?;
        Some(vec![phi, self.with_eigenvalue("psi", Map::Core(CoreMap::FourQPsi(constants)), &[-32, 0, 1])?])
    }

    fn powers_of_psi(&self, polynomial: &[i8]) -> Option<Vec<Endomorphism>> {
        let field = self.field();
        let psi = choose(frobenius_maps(&self.model.law(), polynomial), self.conventions.psi)?;
        let square = maps::compose(field, &psi, &psi);
        let cube = maps::compose(field, &psi, &square);
        let [psi, square, cube] = [psi, square, cube].map(|map| self.in_own_model(Map::Scaling(map)));
        let psi = self.with_eigenvalue("psi", psi, polynomial)?;
        let power = |name, map, polynomial: &[i8], exponent: u32| {
            let eigenvalue = psi.eigenvalue.modpow(&exponent.into(), &self.n);
            Endomorphism { name, map, polynomial: polynomial.to_vec(), eigenvalue }
        };
        let square = power("psi2", square, &[1, polynomial[2], 1], 2);
        let cube = power("psi3", cube, if polynomial == ORDER_12 { ORDER_4 } else { ORDER_8 }, 3);
        Some(vec![psi, square, cube])
    }

    /// `polynomial` is a quadratic in X or in X^2.
    fn with_eigenvalue(&self, name: &'static str, map: Map, polynomial: &[i8]) -> Option<Endomorphism> {
        let n = &self.n;
        let mut roots = quadratic_roots(&polynomial[polynomial.len() / 2].into(), &polynomial[0].into(), n);
        if polynomial.len() == 5 {
            roots = roots.iter().flat_map(|square| quadratic_roots(&BigInt::ZERO, &-square, n)).collect();
        }
        let (base, image) = (self.base(), self.model.to_law(self.image_of_generator(&map)));
        image?;
        let eigenvalue = roots.into_iter().find(|root| self.model.law().multiply(root, base) == image)?;
        Some(Endomorphism { name, map, polynomial: polynomial.to_vec(), eigenvalue })
    }

    fn image_of_generator(&self, map: &Map) -> Option<[Element; 2]> {
        self.model.apply(map, self.model.elements(&self.generator))?
    }

    /// Transfers a map from the Weierstrass form to the curve's own form, using a short formula if one agrees with
    /// it.
    fn in_own_model(&self, map: Map) -> Map {
        let (Some(birational), Equation::Edwards { a, d }) = (&self.model.birational, self.equation()) else {
            return map;
        };
        let candidates = self.short_edwards_maps(&map, [a, d].map(|c| self.field().value(c)));
        let transported = Map::Transported(Box::new((birational.clone(), map)));
        let image = self.image_of_generator(&transported);
        candidates.into_iter().find(|short| self.image_of_generator(short) == image).unwrap_or(transported)
    }

    /// The Edwards maps of the same kind as `map` that have short formulas (Longa–Sica, section 6).
    fn short_edwards_maps(&self, map: &Map, [a, d]: [Value; 2]) -> Vec<Map> {
        let field = self.field();
        let mut maps = Vec::new();
        match map {
            Map::Scaling(Scaling { conjugates: true, .. }) => {
                for c in field.roots(&(a.conjugate() / a).element).into_iter().map(|c| field.value(c)) {
                    if c.square() * d == d.conjugate() {
                        maps.push(Map::Scaling(maps::scaling(field, true, [c.element, field.integer(1)])));
                    }
                }
                for c in field.roots(&(a.conjugate() / d).element).into_iter().map(|c| field.value(c)) {
                    if c.square() * a == d.conjugate() {
                        maps.push(Map::Core(CoreMap::InvertingPsi(c.element)));
                    }
                }
            }
            Map::Isogeny(_) => {
                // This phi needs d / a = (1 + r)^2 with r^2 = 2.
                let r = (d / a - 3) / 2;
                let units =
                    if (r.square() - 2).is_zero() { field.roots(&field.integer(-1)) } else { Vec::new() };
                for i in units.into_iter().map(|i| field.value(i)) {
                    let constants = [-i * (r / 2 + 1), -i * (r / 2 - 1), r - 1, r + 1];
                    maps.push(Map::Core(CoreMap::GlvPhi(constants.map(|c| c.element).to_vec())));
                }
            }
            _ => {}
        }
        maps
    }
}

/// The candidate at `index`, which wraps around.
fn choose<T>(mut candidates: Vec<T>, index: usize) -> Option<T> {
    let index = index.checked_rem(candidates.len())?;
    Some(candidates.swap_remove(index))
}

/// The roots of a family's polynomial in the field, the smaller first.
fn multipliers<'f>(law: &Law<'f>, family: Family) -> Vec<Value<'f>> {
    let field = law.field;
    let roots = field.roots(&field.integer(family.discriminant().into()));
    let mut roots: Vec<_> =
        roots.iter().map(|&root| (field.value(root) - i32::from(family.polynomial()[1])) / 2).collect();
    crate::short::sort_by_key(&mut roots, |root| field.coordinate(&root.element));
    roots
}

/// Phi and its conjugate, if the curve is in the family and they are defined over its field.
fn glv_maps(law: &Law, family: Family) -> Vec<Map> {
    let (Law { field, a, b }, model) = (*law, family.model());
    let same_j = a.cube() * model.b * model.b == b.square() * model.a * model.a * model.a;
    let scaling = |factors| Some(Map::Scaling(maps::scaling(field, false, factors)));
    let map = |m: Value| match family {
        Family::J1728 => scaling([field.integer(-1), m.element]),
        Family::J0 => scaling([m.element, field.integer(1)]),
        _ => {
            // The curve is the model's twist by u, with coefficients u^2 a and u^3 b.
            let u = b * model.a / (a * model.b);
            let x0 = u * (m * model.kernel[1] + model.kernel[0]);
            Some(Map::Isogeny(Box::new(Isogeny::new([a, b], x0, m)?)))
        }
    };
    if same_j { multipliers(law, family).into_iter().filter_map(map).collect() } else { Vec::new() }
}

/// The maps (m^2 conj(x), m^3 conj(y)) of the curve that satisfy `polynomial`, in the order of their constants.
///
/// Such a map needs m^4 = a / conj(a) and m^6 = b / conj(b). Its square is the automorphism with m conj(m).
fn frobenius_maps(law: &Law, polynomial: &[i8]) -> Vec<Scaling> {
    let Law { field, a, b } = *law;
    if field.degree() == 1 {
        return Vec::new();
    }
    let squares = if a.is_zero() {
        // Unless p = 1 mod 3 the curve is supersingular, and the filter below drops these.
        let m_squared = b.pow(&field.p().div_floor(&3.into())).inverse();
        let others = multipliers(law, Family::J0).into_iter().map(|root| root * m_squared);
        others.chain([m_squared]).map(|square| square.element).collect()
    } else if b.is_zero() {
        field.roots(&(a / a.conjugate()).element)
    } else {
        vec![(b * a.conjugate() / (a * b.conjugate())).element]
    };
    let fits = |m: &Value| {
        let (m_squared, norm) = (m.square(), *m * m.conjugate());
        let even_terms = polynomial.iter().rev().step_by(2);
        let value = even_terms.fold(m.with(Element::default()), |sum, &term| sum * norm + i32::from(term));
        value.is_zero() && m_squared.square() * a.conjugate() == a && m_squared.cube() * b.conjugate() == b
    };
    let roots = squares.iter().flat_map(|square| field.roots(square)).map(|m| field.value(m));
    let mut factors: Vec<_> = roots.filter(fits).map(|m| [m.square().element, m.cube().element]).collect();
    crate::short::sort_by_key(&mut factors, |pair| -> [Coordinate; 2] {
        pair.map(|factor| field.coordinate(&factor))
    });
    factors.into_iter().map(|pair| maps::scaling(field, true, pair)).collect()
}
