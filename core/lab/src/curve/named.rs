//! Curves by id.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Coordinate, Curve, Description, Model};
use crate::definitions::{self, CURVES, Definition, FOURQ_CONSTANTS, GROUPS, TOYS};
use crate::field::RuntimeField;
use crate::{Result, error};

thread_local! {
    static OPENED: [OnceCell<Rc<Curve>>; CURVES.len() + GROUPS.len() + TOYS.len()] = std::array::from_fn(|_| OnceCell::new());
}

/// The curves of the papers, then secp256k1 and FourQ.
pub fn ids() -> Vec<&'static str> {
    CURVES.iter().map(|definition| definition.id).collect()
}

/// The groups of pairings and proof systems.
pub fn group_ids() -> Vec<&'static str> {
    GROUPS.iter().map(|definition| definition.id).collect()
}

/// Curves small enough to draw, and to test on every scalar.
pub fn toy_ids() -> Vec<&'static str> {
    TOYS.iter().map(|definition| definition.id).collect()
}

fn find(id: &str) -> Option<(usize, &'static Definition)> {
    CURVES.iter().chain(GROUPS).chain(TOYS).enumerate().find(|(_, definition)| definition.id == id)
}

/// The constants of FourQ's maps, if `description` is of that curve.
pub(super) fn fourq_constants(description: &Description) -> Option<[Coordinate; 16]> {
    let fourq = find("fourq")?.1.description();
    let is_fourq = fourq.p == description.p && fourq.equation == description.equation;
    is_fourq.then(|| FOURQ_CONSTANTS.map(definitions::coordinate))
}

impl Curve {
    /// Returns a curve of [`ids`], [`group_ids`] or [`toy_ids`]. The curve is cached, along with everything that is
    /// later derived from it.
    pub fn named(id: &str) -> Result<Rc<Self>> {
        let unknown = || {
            error!(
                InvalidCurve,
                "unknown curve id; the ids are {}",
                [ids(), group_ids(), toy_ids()].concat().join(", ")
            )
        };
        let (index, definition) = find(id).ok_or_else(unknown)?;
        Ok(OPENED.with(|opened| opened[index].get_or_init(|| Rc::new(Self::open(definition))).clone()))
    }

    /// Returns the publication that a named curve comes from.
    pub fn source(&self) -> Option<&'static str> {
        Some(find(self.id?)?.1.source)
    }

    /// Builds a named curve without the checks of [`Self::new`]. The tests run those checks on every definition.
    fn open(definition: &Definition) -> Self {
        let Description { p, i_squared, equation, generator, conventions, .. } = definition.description();
        let field = RuntimeField::new(&p, i_squared.as_ref());
        let equation = equation.map(|coefficient| field.element(coefficient));
        let model = Model::new(field, equation);
        let [n, h] = definition.order();
        let generator = generator.unwrap_or_else(|| {
            let multiple = model.to_own(model.first_multiple(&h)).ok().flatten();
            model.point(&multiple.expect("a named curve has points of order n"))
        });
        Self { id: Some(definition.id), ..Self::assemble(model, [n, h], generator, conventions) }
    }
}
