//! Every multiplication method by name, with operation counts and a trace.
//!
//! A method is a row of a catalogue. This module checks the arguments, decomposes the scalar and hands the
//! method a [`Job`]; the method runs the core's generic algorithm over the job's counting field.

mod catalogue;
mod digits;
mod double_base;
mod job;
mod model;
mod options;
mod reuse;
mod two_points;
mod windows;
mod x_only;

pub use digits::{joint_sparse_form, recode};
pub use job::{Job, Origin, Term};
pub use model::{LabModel, with_model};
pub use options::{Options, Parameter, Setting, Settings};
pub use two_points::{multiply_two, two_point_methods};
pub use x_only::multiply_independent;

use num_bigint::BigInt;

use crate::counted::Counts;
use crate::curve::{Curve, Point};
use crate::lattice::Lattice;
use crate::trace::{Summand, Trace, Value};
use crate::{Result, ensure, error};

/// The methods for one point, a family at a time.
const FAMILIES: &[&[Method]] = &[catalogue::METHODS, double_base::METHODS, x_only::METHODS];

pub struct Method {
    pub id: &'static str,
    pub name: &'static str,
    /// The authors, and the place in their paper.
    pub source: &'static str,
    /// The sub-scalars that a scalar is split into. Above 1 the curve needs a lattice of this dimension.
    pub dimension: usize,
    /// Whether the result has no y.
    pub x_only: bool,
    /// Whether every scalar gets the same sequence of group operations.
    pub regular: bool,
    /// Tests any further condition that the method places on the curve.
    pub applies: fn(&Curve) -> bool,
    /// The method's options, with their defaults on this curve and lattice.
    pub parameters: fn(&Curve, Option<&Lattice>) -> Vec<Parameter>,
    /// Computes the sum of the job's terms, and ends with [`Job::finish`].
    pub run: fn(&mut Job) -> Result<Value>,
}

impl Method {
    pub fn applies_to(&self, curve: &Curve) -> bool {
        (self.dimension == 1 || curve.dimensions().contains(&self.dimension)) && (self.applies)(curve)
    }

    /// The lattice of this name, or else the one with the least bound; none in dimension 1.
    pub fn lattice<'a>(&self, curve: &'a Curve, name: Option<&str>) -> Result<Option<&'a Lattice>> {
        if self.dimension > 1 {
            return curve.select_lattice(Some(self.dimension), name).map(Some);
        }
        ensure!(
            name.is_none(),
            InvalidOption,
            "lattice does not apply to {}, which splits no scalar",
            self.id
        );
        Ok(None)
    }

    /// Runs the method on the terms that `terms` makes for its lattice.
    fn execute<'a>(
        &'static self,
        curve: &'a Curve,
        options: &Options,
        terms: impl FnOnce(Option<&'a Lattice>) -> Result<Vec<Term<'a>>>,
    ) -> Result<Outcome> {
        let lattice = self.lattice(curve, options.lattice.as_deref())?;
        let settings = Settings::resolve(self.id, &(self.parameters)(curve, lattice), &options.settings)?;
        let mut job = Job::new(curve, lattice, terms(lattice)?, settings, options.trace);
        let value = (self.run)(&mut job)?;
        let summand = |term: &Term| Summand {
            name: term.name.clone(),
            scalar: term.scalar.clone(),
            input: term.input,
            eigenvalue: term.eigenvalue.clone(),
        };
        let summands: Vec<Summand> = job.terms.iter().map(summand).collect();
        Ok(Outcome {
            method: self,
            value,
            counts: job.field.counts(),
            lookups: job.recorder.lookups(),
            lattice: lattice.map(|lattice| lattice.name.to_string()),
            trace: job.recorder.finish(curve, &summands),
            summands,
            settings: job.settings,
        })
    }
}

/// What a point is multiplied by.
#[derive(Clone, Copy, Debug)]
pub enum Multiplier<'a> {
    /// From 0 to n - 1.
    Scalar(&'a BigInt),
    /// The caller's own decomposition (Galbraith, Lin and Scott, section 2.1): one integer for each dimension
    /// of the method, of either sign and less than n in size.
    SubScalars(&'a [BigInt]),
}

pub struct Outcome {
    pub method: &'static Method,
    pub value: Value,
    /// From the affine input to the affine result. The decomposition and the recoding use no field operation,
    /// and the check of the input is left out.
    pub counts: Counts,
    /// Scans of a table in constant time.
    pub lookups: u64,
    pub lattice: Option<String>,
    pub settings: Settings,
    pub summands: Vec<Summand>,
    pub trace: Option<Trace>,
}

/// The methods for one point that apply to the curve.
pub fn methods(curve: &Curve) -> Vec<&'static Method> {
    FAMILIES.iter().copied().flatten().filter(|method| method.applies_to(curve)).collect()
}

/// Multiplies a point of the subgroup of order n. The default method is the interleaved wNAF in the highest
/// dimension that the curve has, or in that of the sub-scalars or of the named lattice.
pub fn multiply(curve: &Curve, k: Multiplier, point: Option<&Point>, options: &Options) -> Result<Outcome> {
    let dimension = match (k, &options.lattice) {
        (Multiplier::SubScalars(scalars), _) => scalars.len(),
        (_, Some(name)) => curve.select_lattice(None, Some(name))?.dimension(),
        (_, None) => curve.dimensions().into_iter().max().unwrap_or(1),
    };
    let available = methods(curve);
    let method = match &options.method {
        Some(id) => find(&available, id)?,
        None => {
            (available.iter().find(|method| catalogue::is_default(method) && method.dimension == dimension))
                .ok_or_else(|| {
                error!(InvalidLength, "this curve has no decomposition into {dimension} sub-scalars")
            })?
        }
    };
    method.execute(curve, options, |lattice| {
        let scalars = match k {
            Multiplier::Scalar(k) => decompose(curve, lattice, "k", k)?,
            Multiplier::SubScalars(scalars) => check_sub_scalars(curve, method, scalars)?.to_vec(),
        };
        Ok(Term::images("P", curve.check_point(point)?, lattice, scalars))
    })
}

fn find(available: &[&'static Method], id: &str) -> Result<&'static Method> {
    available.iter().copied().find(|method| method.id == id).ok_or_else(|| {
        let ids: Vec<&str> = available.iter().map(|method| method.id).collect();
        error!(InvalidOption, "method must be one that applies to this curve: {}", ids.join(", "))
    })
}

fn decompose(curve: &Curve, lattice: Option<&Lattice>, name: &str, k: &BigInt) -> Result<Vec<BigInt>> {
    curve.check_scalar(name, k)?;
    Ok(lattice.map_or_else(|| vec![k.clone()], |lattice| lattice.decompose(k)))
}

fn check_sub_scalars<'a>(curve: &Curve, method: &Method, scalars: &'a [BigInt]) -> Result<&'a [BigInt]> {
    let (Method { id, dimension, .. }, given) = (method, scalars.len());
    ensure!(given == *dimension, InvalidLength, "{id} takes {dimension} sub-scalars, not {given}");
    let in_range = scalars.iter().all(|k| k.magnitude() < curve.n().magnitude());
    ensure!(in_range, InvalidScalar, "each sub-scalar must lie between -n and n, for n = {}", curve.n());
    Ok(scalars)
}
