//! Differential addition chains on a Weierstrass curve's x-line (Yi–Luo–Lin): x(kP) by GLV, and x of a sum over
//! independent points.
//!
//! The table of differences needs full points, so a chain in two or more dimensions starts from x and y.

use fourfold::field::Arithmetic;
use fourfold_study::model::jacobian::{self, Jacobian};
use fourfold_study::model::reuse::Reusing;
use fourfold_study::model::reuse::jacobian::Operand;
use fourfold_study::model::x_line::{Difference, WeierstrassLine, XLine, XPoint};
use fourfold_study::mul::differential::{Differences, evaluate_vartime};
use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed};

use super::{Job, Method, Origin, Parameter, Settings, Term};
use crate::counted::{CountedField, Counts};
use crate::curve::{Curve, Equation, Point};
use crate::differential::{Chain, Kind};
use crate::field::Element;
use crate::trace::{Node, Operation, Phase, Position, Recorder, Tagged, Traced, Value};
use crate::{Result, ensure, error};

const LADDER: Method = Method {
    id: "ladder",
    name: "Montgomery ladder",
    source: "Yi-Luo-Lin, section 3",
    dimension: 1,
    x_only: true,
    regular: true,
    applies: |curve| matches!(curve.equation(), Equation::Weierstrass { .. }),
    parameters: |_, _| vec![Parameter::flag("padded", true)],
    run: |job| run(job, Kind::Ladder),
};

const D_MUL: Method =
    Method { source: "After Hutchinson-Karabina", run: |job| run(job, Kind::DMul), ..LADDER };

pub(super) const METHODS: &[Method] = &[
    LADDER,
    Method {
        id: "bernstein",
        name: "Bernstein's 2-dimensional chain",
        source: "Bernstein; Yi-Luo-Lin, section 4.1",
        dimension: 2,
        run: |job| run(job, Kind::Bernstein),
        ..LADDER
    },
    Method {
        id: "uniform3",
        name: "Uniform 3-dimensional chain",
        source: "Yi-Luo-Lin, section 4.1",
        dimension: 3,
        run: |job| run(job, Kind::Uniform3),
        ..LADDER
    },
    Method {
        id: "non-uniform3",
        name: "Non-uniform 3-dimensional chain",
        source: "Yi-Luo-Lin, section 4.2",
        dimension: 3,
        regular: false,
        parameters: |_, _| Vec::new(),
        run: |job| run(job, Kind::NonUniform3),
        ..LADDER
    },
    Method {
        id: "uniform4",
        name: "Uniform 4-dimensional chain",
        source: "Yi-Luo-Lin, Appendix A",
        dimension: 4,
        run: |job| run(job, Kind::Uniform4),
        ..LADDER
    },
    Method { id: "d-mul2", name: "d-MUL in 2 dimensions", dimension: 2, ..D_MUL },
    Method { id: "d-mul3", name: "d-MUL in 3 dimensions", dimension: 3, ..D_MUL },
    Method { id: "d-mul4", name: "d-MUL in 4 dimensions", dimension: 4, ..D_MUL },
];

/// x(Σ `scalars[j]` `points[j]`) by a chain of `kind`, with its field operations.
///
/// No endomorphism takes part, so the points may be any on the curve, and the scalars any integers that a chain
/// takes.
pub fn multiply_independent(
    curve: &Curve,
    kind: Kind,
    scalars: &[BigInt],
    points: &[Option<Point>],
) -> Result<(Value, Counts)> {
    kind.check_dimension(scalars.len())?;
    ensure!(points.len() == scalars.len(), InvalidLength, "points must have the length of scalars");
    let term = |(input, (scalar, point)): (usize, (&BigInt, &Option<Point>))| {
        let origin = Origin::Given(curve.check_on_curve(point.as_ref())?);
        Ok(Term {
            name: format!("P{input}"),
            scalar: scalar.clone(),
            origin,
            input,
            eigenvalue: BigInt::one(),
        })
    };
    let terms = scalars.iter().zip(points).enumerate().map(term).collect::<Result<_>>()?;
    let job = Job::new(curve, None, terms, Settings(Vec::new()), false);
    Ok((run(&job, kind)?, job.field.counts()))
}

fn run(job: &Job, kind: Kind) -> Result<Value> {
    let Equation::Weierstrass { a, b } = job.curve.equation() else {
        return Err(error!(InvalidCurve, "the x-line needs a Weierstrass curve"));
    };
    let magnitudes: Vec<BigUint> = job.terms.iter().map(|term| term.scalar.magnitude().clone()).collect();
    let chain = Chain::padded(kind, &magnitudes, if job.settings.flag("padded") { job.bits() } else { 0 })?;

    let sums = subset_sums(job, &job.jacobian(&a));
    let inner = WeierstrassLine { field: job.field.clone(), a: (a != job.field.zero()).then_some(a), b };
    let line = TracedLine { inner, recorder: &job.recorder };
    let table = Differences::new_vartime(&line, &sums);
    job.recorder.enter(Phase::Loop);
    let result = evaluate_vartime(&line, &table, chain.stages()).expect("a chain holds its target");
    Ok(job.finish(result.node, position(&result.value)))
}

/// x of the sum of each subset of the job's points. A chain takes no negative scalar, so its point is negated.
fn subset_sums(job: &Job, g: &Traced<Jacobian<CountedField>>) -> Vec<Tagged<XPoint<Element>>> {
    let f = &job.field;
    let mut bases: Vec<_> = job.points(g, 0..job.terms.len()).iter().map(|p| g.operand(p)).collect();
    for (base, _) in bases.iter_mut().zip(&job.terms).filter(|(_, term)| term.scalar.is_negative()) {
        *base = Tagged { value: g.inner.negated(&base.value), node: base.node.negated() };
    }
    job.recorder.enter(Phase::Table);
    // Entry s − 1 is for the subset with bits s.
    let mut sums = Vec::new();
    for mut base in bases {
        let with_base: Vec<_> = sums.iter_mut().map(|sum| g.add_vartime(sum, &mut base, false)).collect();
        sums.push(base);
        sums.extend(with_base);
    }
    let project = |sum: Tagged<Operand<Element>>| {
        let jacobian::Point { x, z, .. } = sum.value.point;
        let value = match z {
            _ if z == f.zero() => XPoint { x: f.one(), z },
            _ if z == f.one() => XPoint { x, z },
            _ => XPoint { x, z: f.sqr(&z) },
        };
        Tagged { value, node: sum.node }
    };
    let identity = Tagged { value: XPoint { x: f.one(), z: f.zero() }, node: Node::IDENTITY };
    std::iter::once(identity).chain(sums.into_iter().map(project)).collect()
}

fn position(p: &XPoint<Element>) -> Position {
    Position::X([p.x, p.z])
}

/// x-only arithmetic that records its operations in a trace.
struct TracedLine<'a> {
    inner: WeierstrassLine<CountedField>,
    recorder: &'a Recorder,
}

impl XLine for TracedLine<'_> {
    type X = Tagged<XPoint<Element>>;
    type Difference = Tagged<Difference<Element>>;

    fn double(&self, p: &Self::X) -> Self::X {
        let value = self.inner.double(&p.value);
        Tagged { value, node: self.recorder.record(Operation::Double, &[(2, p.node)], position(&value)) }
    }

    fn difference_vartime(&self, p: &Self::X) -> Self::Difference {
        self.recorder.table_entry(p.node);
        Tagged { value: self.inner.difference_vartime(&p.value), node: p.node }
    }

    fn add_vartime(&self, p: &Self::X, q: &Self::X, difference: &Self::Difference) -> Self::X {
        let value = self.inner.add_vartime(&p.value, &q.value, &difference.value);
        // Given the x of either P − Q or P + Q, the formula yields the x of the other. If P is the identity, both
        // have the same x, and the step is recorded as the sum.
        let other = || {
            let [p, q, given, negated] = [p.node, q.node, difference.node, difference.node.negated()]
                .map(|node| self.recorder.coefficients(node));
            let (sum, between): (Vec<_>, Vec<_>) = p.iter().zip(&q).map(|(p, q)| (p + q, p - q)).unzip();
            if between == given || between == negated { sum } else { between }
        };
        let operands = [p.node, q.node, difference.node];
        Tagged {
            value,
            node: self.recorder.record_as(Operation::DifferentialAdd, &operands, other, position(&value)),
        }
    }
}
