//! The lattices that a curve's endomorphisms give it, by name.

use num_bigint::BigInt;
use num_traits::One;

use super::Curve;
use super::endomorphisms::Structure;
use crate::family::Family;
use crate::lattice::explicit::Setting;
use crate::lattice::{Basis, Image, Lattice, Method};
use crate::{Result, ensure, error};

const PHI: &[&str] = &["phi"];
const PSI: &[&str] = &["psi"];
const BOTH: &[&str] = &["phi", "psi"];
const PRODUCTS: &[&str] = &["phi", "psi", "phi*psi"];
const POWERS: &[&str] = &["psi", "psi2", "psi3"];

#[derive(Clone, Copy)]
enum Recipe {
    Reduce(Method),
    Gls2,
    Hlx2,
    Hlx4,
    Frobenius4(Family),
    Quartic4,
}

/// A lattice's name, its maps other than the identity, and the method that produces its basis.
type Plan = (&'static str, &'static [&'static str], Recipe);

impl Curve {
    /// Lists the curve's lattices. If several have the same bound, the earliest is chosen.
    fn plans(&self) -> Vec<Plan> {
        let lll = Recipe::Reduce(Method::Lll(&[]));
        let lll4 = Recipe::Reduce(Method::Lll(self.conventions.lll4_ties));
        let structure = self.derived().structure;
        let mut plans: Vec<Plan> = match structure {
            Structure::Plain => Vec::new(),
            Structure::Glv(_) => vec![("lll2", PHI, lll)],
            Structure::Gls => vec![("gls2", PSI, Recipe::Gls2), ("lll2-psi", PSI, lll)],
            Structure::GlvGls(family) => {
                let [s, r] = family.polynomial();
                vec![
                    ("cornacchia4", PRODUCTS, Recipe::Reduce(Method::Cornacchia { r, s })),
                    ("lll4", PRODUCTS, lll4),
                    ("frobenius4", PRODUCTS, Recipe::Frobenius4(family)),
                    ("lll3", BOTH, lll),
                    ("gls2", PSI, Recipe::Gls2),
                    ("lll2-psi", PSI, lll),
                    ("lll2-phi", PHI, lll),
                ]
            }
            Structure::Sextic => vec![
                ("hlx4", POWERS, Recipe::Hlx4),
                ("lll4", POWERS, lll4),
                ("gls2", &["psi3"], Recipe::Gls2),
                ("lll2", &["psi3"], lll),
            ],
            Structure::Quartic => {
                vec![
                    ("lll4", POWERS, lll4),
                    ("frobenius4", POWERS, Recipe::Quartic4),
                    ("lll2", &["psi2"], lll),
                ]
            }
            Structure::FourQ => {
                vec![("fourq4", PRODUCTS, Recipe::Reduce(Method::TightenedLll)), ("lll4", PRODUCTS, lll4)]
            }
        };
        if let Structure::Glv(Family::J0) | Structure::GlvGls(Family::J0) = structure {
            plans.push(("hlx2", PHI, Recipe::Hlx2));
        }
        plans
    }

    /// The maps of each lattice.
    pub(super) fn map_lists(&self) -> Vec<&'static [&'static str]> {
        let mut lists: Vec<_> = self.plans().into_iter().map(|(_, maps, _)| maps).collect();
        lists.dedup();
        lists
    }

    /// Returns the images of P under these maps, and their eigenvalues, starting with 1 for P itself.
    pub(super) fn images(&self, maps: &[&'static str]) -> Option<(Vec<Image>, Vec<BigInt>)> {
        let (mut images, mut eigenvalues) = (Vec::new(), vec![BigInt::one()]);
        for &name in maps {
            let (source, last) = if name == "phi*psi" { (1, "psi") } else { (0, name) };
            let endomorphism = self.endomorphism(last).ok()?;
            eigenvalues.push(&eigenvalues[source] * &endomorphism.eigenvalue % &self.n);
            images.push(Image { name, source, map: endomorphism.map.clone() });
        }
        Some((images, eigenvalues))
    }

    fn build(&self, (name, maps, recipe): Plan) -> Option<Lattice> {
        let (images, eigenvalues) = self.images(maps)?;
        let setting =
            Setting { p: self.field().p(), n: &self.n, order: &self.order(), eigenvalues: &eigenvalues };
        let explicit = |basis: Option<Basis>| Some((Method::Explicit, basis?));
        let (method, basis) = match recipe {
            Recipe::Reduce(method) => (method, method.reduce(&self.n, &eigenvalues, &mut |_, _| ())),
            Recipe::Gls2 => explicit(setting.gls2())?,
            Recipe::Hlx2 => explicit(setting.hlx2())?,
            Recipe::Hlx4 => explicit(setting.hlx4())?,
            Recipe::Frobenius4(family) => explicit(setting.frobenius4(family))?,
            Recipe::Quartic4 => explicit(setting.quartic4())?,
        };
        Some(Lattice::new(name, method, images, eigenvalues, basis, &self.n))
    }

    /// The dimensions in which scalars decompose, in ascending order.
    pub fn dimensions(&self) -> Vec<usize> {
        let plans = self.plans();
        (2..=4).filter(|&dimension| plans.iter().any(|(_, maps, _)| maps.len() + 1 == dimension)).collect()
    }

    /// Every lattice, the highest dimension first.
    pub fn lattices(&self) -> impl Iterator<Item = &Lattice> {
        (2..=4).rev().flat_map(|dimension| self.lattices_in(dimension))
    }

    fn lattices_in(&self, dimension: usize) -> &[Lattice] {
        self.lattices[dimension - 2].get_or_init(|| {
            let plans = self.plans().into_iter().filter(|(_, maps, _)| maps.len() + 1 == dimension);
            plans.filter_map(|plan| self.build(plan)).collect()
        })
    }

    /// The basis of determinant n with the least bound, in the dimension that the curve's source uses.
    pub fn default_lattice(&self) -> Option<&Lattice> {
        let dimension = self.conventions.dimension.or_else(|| self.dimensions().pop())?;
        self.subgroup_lattice(dimension, |_| true)
    }

    /// Of the bases of determinant n that are `wanted`, the one with the least bound.
    pub(crate) fn subgroup_lattice(
        &self,
        dimension: usize,
        wanted: impl Fn(&Lattice) -> bool,
    ) -> Option<&Lattice> {
        let exact = self.lattices_in(dimension).iter().filter(|lattice| lattice.determinant == self.n);
        exact.filter(|lattice| wanted(lattice)).min_by_key(|lattice| lattice.bound())
    }

    /// Returns the lattice with the given name. Without a name, it returns the one of the given dimension with the
    /// least bound, and without either, the default lattice.
    pub fn select_lattice(&self, dimension: Option<usize>, name: Option<&str>) -> Result<&Lattice> {
        let none = || error!(InvalidOption, "this curve has no efficient endomorphism, so no decomposition");
        self.endomorphisms().first().ok_or_else(none)?;
        dimension.map_or(Ok(()), |dimension| self.check_dimension(dimension))?;
        match (dimension, name) {
            (None, None) => self.default_lattice().ok_or_else(none),
            (Some(dimension), None) => {
                self.lattices_in(dimension).iter().min_by_key(|lattice| lattice.bound()).ok_or_else(none)
            }
            (_, Some(name)) => {
                let lattice = self.named_lattice(name)?;
                let own = lattice.dimension();
                ensure!(
                    dimension.is_none_or(|asked| asked == own),
                    InvalidOption,
                    "{name} has dimension {own}"
                );
                Ok(lattice)
            }
        }
    }

    fn named_lattice(&self, name: &str) -> Result<&Lattice> {
        let plan = self.plans().into_iter().find(|plan| plan.0 == name);
        let candidates = plan.map_or(&[][..], |(_, maps, _)| self.lattices_in(maps.len() + 1));
        candidates.iter().find(|lattice| lattice.name == name).ok_or_else(|| {
            let names: Vec<_> = self.lattices().map(|lattice| lattice.name).collect();
            error!(InvalidOption, "lattice must be one of {} on this curve", names.join(", "))
        })
    }

    pub(super) fn check_dimension(&self, dimension: usize) -> Result<()> {
        let known = self.dimensions();
        ensure!(
            known.contains(&dimension),
            InvalidOption,
            "dimension must be one of {known:?} on this curve"
        );
        Ok(())
    }
}
