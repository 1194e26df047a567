//! What a method is given: a sum of k_j P_j to compute, a counting field and a recorder.

use fourfold::ct::Mask;
use fourfold::limbs;
use fourfold::scalar::SubScalar;
use num_bigint::BigInt;
use num_traits::{One, Signed};

use super::Settings;
use crate::counted::{Counted, CountedField};
use crate::curve::Curve;
use crate::field::Element;
use crate::lattice::Lattice;
use crate::maps::Map;
use crate::trace::{Node, Operation, Phase, Position, Recorder, Value};

/// The number of words in a sub-scalar. A group order over Fp2 has up to 769 bits.
pub const WORDS: usize = 13;

/// Where a point P_j comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// Affine coordinates, or `None` for the Weierstrass identity.
    Given(Option<[Element; 2]>),
    /// The image of the point of an earlier term.
    Image { source: usize, map: &'a Map },
}

/// One k_j P_j.
#[derive(Clone)]
pub struct Term<'a> {
    pub name: String,
    pub scalar: BigInt,
    pub origin: Origin<'a>,
    /// Which of the caller's points P_j is a multiple of, and which multiple.
    pub input: usize,
    pub eigenvalue: BigInt,
}

impl<'a> Term<'a> {
    /// A point and its images under a lattice's maps, each with its sub-scalar.
    pub(crate) fn images(
        name: &str,
        point: Option<[Element; 2]>,
        lattice: Option<&'a Lattice>,
        scalars: Vec<BigInt>,
    ) -> Vec<Self> {
        let term = |(j, scalar): (usize, BigInt)| match lattice.filter(|_| j > 0) {
            None => Self {
                name: name.to_owned(),
                scalar,
                origin: Origin::Given(point),
                input: 0,
                eigenvalue: BigInt::one(),
            },
            Some(lattice) => {
                let image = &lattice.images[j - 1];
                let origin = Origin::Image { source: image.source, map: &image.map };
                let eigenvalue = lattice.eigenvalues[j].clone();
                Self { name: format!("{}({name})", image.name), scalar, origin, input: 0, eigenvalue }
            }
        };
        scalars.into_iter().enumerate().map(term).collect()
    }

    /// The scalar as the core takes it.
    pub fn sub_scalar(&self) -> SubScalar<WORDS> {
        sub_scalar(&self.scalar)
    }
}

pub(super) fn sub_scalar(k: &BigInt) -> SubScalar<WORDS> {
    SubScalar {
        magnitude: limbs::resize(&k.magnitude().to_u64_digits()),
        negative: Mask::public(k.is_negative()),
    }
}

pub struct Job<'a> {
    pub curve: &'a Curve,
    /// `None` in dimension 1.
    pub lattice: Option<&'a Lattice>,
    pub terms: Vec<Term<'a>>,
    pub settings: Settings,
    pub field: CountedField,
    pub recorder: Recorder,
}

impl<'a> Job<'a> {
    pub fn new(
        curve: &'a Curve,
        lattice: Option<&'a Lattice>,
        terms: Vec<Term<'a>>,
        settings: Settings,
        trace: bool,
    ) -> Self {
        let field = Counted::new(curve.field().clone());
        let recorder = Recorder::new(field.clone(), terms.len(), trace);
        Self { curve, lattice, terms, settings, field, recorder }
    }

    /// The length that a regular method allows every sub-scalar: the exact bound of the decomposition, unless
    /// the caller's own sub-scalars are longer.
    pub fn bits(&self) -> usize {
        let bound = self.lattice.map_or(self.curve.n().bits(), |lattice| lattice.bits);
        self.terms.iter().map(|term| term.scalar.bits()).fold(bound.max(1), u64::max) as usize
    }

    /// The last step of every method: the return to affine coordinates.
    pub fn finish(&self, node: Node, position: Position) -> Value {
        let value = position.normalize(self.curve, &self.field);
        self.recorder.enter(Phase::Result);
        self.recorder.record(Operation::Normalize, &[(1, node)], position);
        value
    }
}
