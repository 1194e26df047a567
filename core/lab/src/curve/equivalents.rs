//! Enumerates every choice of endomorphisms that another library might have made on a curve, including other
//! conventions and negated maps.

use std::iter::once_with;

use num_bigint::BigInt;

use super::{Conventions, Curve, Model};
use crate::field::Element;
use crate::maps::Formula;

/// An endomorphism with its formula.
#[derive(Clone, Debug)]
pub struct WrittenMap {
    pub name: String,
    pub eigenvalue: BigInt,
    pub formula: Formula,
}

impl WrittenMap {
    /// The β of a map (βx, y).
    pub fn beta(&self) -> Option<&Element> {
        (self.formula.steps == [["cx*x", "y"]]).then(|| &self.formula.constants[0].1)
    }
}

/// The maps of one decomposition.
#[derive(Clone, Debug)]
pub struct MapSet {
    /// `1`, then the names of the images.
    pub names: Vec<String>,
    pub eigenvalues: Vec<BigInt>,
    /// The generating maps, which are not products of other maps.
    pub maps: Vec<WrittenMap>,
}

impl Curve {
    /// The curve's own sets come first. The others are derived only if the iterator gets that far.
    pub fn map_sets(&self) -> impl Iterator<Item = MapSet> {
        let others = once_with(|| self.equivalents.get_or_init(|| self.other_sets()));
        self.own_sets().into_iter().chain(others.flatten().cloned())
    }

    fn own_sets(&self) -> Vec<MapSet> {
        let set = |names: &[&'static str]| {
            let written =
                names.iter().filter_map(|name| self.endomorphism(name).ok()).map(|map| WrittenMap {
                    name: map.name.into(),
                    eigenvalue: map.eigenvalue.clone(),
                    formula: map.map.formula(self.field()),
                });
            let eigenvalues = self.images(names)?.1;
            let names = ["1"].iter().chain(names).map(|&name| name.into()).collect();
            Some(MapSet { names, eigenvalues, maps: written.collect() })
        };
        self.map_lists().into_iter().filter_map(set).collect()
    }

    fn other_sets(&self) -> Vec<MapSet> {
        // Each choice of phi and of psi occurs, with and without a sextic psi.
        let choices = if self.field().degree() == 1 { 2 } else { 8 };
        let variants = (0..choices).map(|choice| {
            let conventions =
                Conventions { phi: choice % 2, psi: choice % 4, sextic: choice >= 4, ..Conventions::DEFAULT };
            let model = Model::new(self.field().clone(), self.equation());
            Self::assemble(model, [self.n.clone(), self.h.clone()], self.generator.clone(), conventions)
        });
        let sets: Vec<MapSet> = variants.flat_map(|variant| variant.own_sets()).collect();
        let negatives = sets.iter().map(|set| self.with_first_negated(set.clone())).collect();
        [sets, negatives].concat()
    }

    fn with_first_negated(&self, mut set: MapSet) -> MapSet {
        // A formula's expression for this coordinate is a single product, as is a name.
        let negate =
            |term: &mut String| *term = term.strip_prefix('-').map_or(format!("-{term}"), String::from);
        let first = &mut set.maps[0];
        for (name, eigenvalue) in set.names.iter_mut().zip(&mut set.eigenvalues) {
            if name.split('*').any(|factor| factor == first.name) {
                negate(name);
                *eigenvalue = &self.n - &*eigenvalue;
            }
        }
        negate(&mut first.name);
        first.eigenvalue = &self.n - &first.eigenvalue;
        if let Some(step) = first.formula.steps.last_mut() {
            negate(&mut step[usize::from(!self.equation().is_edwards())]);
        }
        set
    }
}
