//! Decompositions, and the lattices behind them.

use fourfold_lab::lattice::{self, Method, Operation, long_basis};
use fourfold_lab::{Result, ensure};

use super::definition::AnyCurve;
use super::reader::Reader;
use super::values::{big, bigint, bigs, integers, rows};

pub type MapName = &'static str;

/// A lattice basis, with one vector in each row.
#[tsify::declare]
pub type Basis = Vec<Vec<bigint>>;

/// A basis of vectors (k_0, k_1, ...) for which the sum of k_j `eigenvalues[j]` is 0 modulo n.
#[apply(output)]
pub struct Lattice {
    name: &'static str,
    /// Where the basis comes from: a formula, LLL, or Longa and Sica's twofold Cornacchia.
    #[tsify(type = "'explicit' | 'lll' | 'cornacchia'")]
    method: &'static str,
    dimension: usize,
    #[serde(flatten)]
    numbers: LatticeNumbers,
}

#[apply(output)]
struct LatticeNumbers {
    /// kP is the sum of k_j `maps[j]`(P).
    maps: Vec<MapName>,
    eigenvalues: Vec<bigint>,
    basis: Basis,
    /// The absolute value of the determinant: n, or h n for a basis that holds outside the subgroup too.
    determinant: bigint,
    /// No k gives a |k_j| above `bounds[j]`.
    bounds: Vec<bigint>,
    /// The bit length of the greatest bound, not counting a sign.
    bits: u64,
}

impl Lattice {
    pub fn new(lattice: &lattice::Lattice) -> Self {
        let method = match lattice.method {
            Method::Explicit => "explicit",
            Method::Lll(_) | Method::TightenedLll => "lll",
            Method::Cornacchia { .. } => "cornacchia",
        };
        let numbers = LatticeNumbers::new(lattice, bigs(&lattice.bounds));
        Self { name: lattice.name, method, dimension: lattice.dimension(), numbers }
    }
}

impl LatticeNumbers {
    fn new(lattice: &lattice::Lattice, bounds: Vec<bigint>) -> Self {
        let bits = bounds.iter().map(|bound| bound.0.bits()).max().unwrap_or(0);
        let (maps, eigenvalues) = (lattice.map_names(), bigs(&lattice.eigenvalues));
        Self {
            maps,
            eigenvalues,
            basis: rows(&lattice.basis),
            determinant: big(&lattice.determinant),
            bounds,
            bits,
        }
    }
}

/// Chooses one of a curve's lattices. Without either option, the curve's default lattice is used.
#[apply(options)]
struct LatticeChoice {
    /// Take the lattice of this dimension with the least bound.
    dimension: Option<usize>,
    /// Take the lattice of this name; `describeCurve` lists them.
    lattice: Option<String>,
}

#[apply(input)]
#[derive(PartialEq)]
enum ExactRounding {
    Babai,
    Eisenstein,
}

/// A `LatticeChoice`, and a rounding.
#[apply(options)]
struct DecomposeOptions {
    dimension: Option<usize>,
    lattice: Option<String>,
    /// `eisenstein` is the rounding in Z[omega] of Hu, Longa and Xu. It takes the lattice `hlx2`.
    rounding: Option<ExactRounding>,
}

#[apply(output)]
struct Decomposition {
    /// The signed sub-scalars, which are `target` minus `nearest`.
    scalars: Vec<bigint>,
    /// The lattice's name.
    lattice: &'static str,
    #[serde(flatten)]
    numbers: LatticeNumbers,
    /// The vector (k, 0, ...), which the lattice vector approximates.
    target: Vec<bigint>,
    /// The target's exact coordinates in the basis, as numerators over `determinant`.
    numerators: Vec<bigint>,
    /// The target's coordinates in the basis, rounded to integers.
    coefficients: Vec<bigint>,
    /// The lattice vector that has the rounded coordinates.
    nearest: Vec<bigint>,
}

#[apply(export)]
fn decompose(curve: AnyCurve, k: bigint, options: DecomposeOptions) -> Result<Decomposition> {
    curve.check_scalar("k", &k.0)?;
    let is_eisenstein = options.rounding == Some(ExactRounding::Eisenstein);
    let name = options.lattice.as_deref().or(is_eisenstein.then_some("hlx2"));
    let lattice = curve.select_lattice(options.dimension, name)?;
    let (parts, bounds) = if is_eisenstein {
        (lattice.round_eisenstein(&k.0)?, lattice.eisenstein_bounds())
    } else {
        (lattice.round_babai(&k.0), lattice.bounds.clone())
    };
    let stages = [parts.scalars, parts.target, parts.numerators, parts.coefficients, parts.nearest];
    let [scalars, target, numerators, coefficients, nearest] = stages.map(|stage| bigs(&stage));
    let numbers = LatticeNumbers::new(lattice, bigs(&bounds));
    Ok(Decomposition { scalars, lattice: lattice.name, numbers, target, numerators, coefficients, nearest })
}

#[apply(export)]
fn recombine(curve: AnyCurve, scalars: Reader, options: LatticeChoice) -> Result<bigint> {
    let scalars = integers(scalars.list(4)?);
    let lattice = curve.select_lattice(options.dimension, options.lattice.as_deref())?;
    let (name, length) = (lattice.name, lattice.dimension());
    ensure!(scalars.len() == length, InvalidLength, "scalars must have {length} elements on lattice {name}");
    Ok(bigint(lattice.recombine(&scalars)))
}

#[apply(output)]
pub struct WorstCase {
    k: bigint,
    scalars: Vec<bigint>,
}

#[apply(export)]
fn worst_cases(curve: AnyCurve, options: LatticeChoice) -> Result<Vec<WorstCase>> {
    let cases = curve.select_lattice(options.dimension, options.lattice.as_deref())?.worst_cases();
    Ok(cases.iter().map(|case| WorstCase { k: big(&case.k), scalars: bigs(&case.scalars) }).collect())
}

/// An operation on the rows, and the basis that it leaves.
/// - `subtract`: row `row` loses `quotient` times row `other`.
/// - `divide`: a Euclidean division in Z[i]. A row (x1, x2, x3, x4) is the pair (x1 + i x3, x2 + i x4). Rows 0
///   and 1, u and v, become v and u - `quotient` v; rows 2 and 3 are i times them.
#[apply(output)]
#[serde(tag = "kind")]
enum ReductionStep {
    Subtract { row: usize, other: usize, quotient: bigint, basis: Basis },
    Swap { row: usize, other: usize, basis: Basis },
    Divide { quotient: [bigint; 2], basis: Basis },
}

/// A line of the extended Euclidean algorithm on n and λ: `remainder` is `cofactor` λ modulo n.
#[apply(output)]
struct Division {
    quotient: bigint,
    remainder: bigint,
    cofactor: bigint,
}

#[apply(output)]
struct Reduction {
    lattice: Lattice,
    /// The unreduced basis: (n, 0, ...), then (-λ_j, 0, ..., 1, ...).
    long_basis: Basis,
    /// The basis before the first step: the long one, except for Cornacchia.
    start: Basis,
    /// The steps from `start` to `lattice.basis`. There are none for an explicit basis.
    steps: Vec<ReductionStep>,
    /// Euclid's algorithm, down to the first remainder below sqrt(n). In dimension 2 it runs on the eigenvalue.
    /// For Cornacchia it runs on psi's, and `remainder` - i `cofactor` of its last line is the Gaussian prime in
    /// row 1 of `start`. Otherwise it is empty.
    euclid: Vec<Division>,
}

#[apply(export)]
fn reduce_lattice(curve: AnyCurve, options: LatticeChoice) -> Result<Reduction> {
    let lattice = curve.select_lattice(options.dimension, options.lattice.as_deref())?;
    let reduction = lattice.reduction();
    let steps = reduction.steps.into_iter().map(|(operation, basis)| match (operation, rows(&basis)) {
        (Operation::Subtract { row, other, quotient }, basis) => {
            ReductionStep::Subtract { row, other, quotient: bigint(quotient), basis }
        }
        (Operation::Swap { row, other }, basis) => ReductionStep::Swap { row, other, basis },
        (Operation::Divide { quotient }, basis) => {
            ReductionStep::Divide { quotient: quotient.map(bigint), basis }
        }
    });
    let euclid = reduction.euclid.into_iter().map(|line| {
        let [quotient, remainder, cofactor] = [line.quotient, line.remainder, line.cofactor].map(bigint);
        Division { quotient, remainder, cofactor }
    });
    Ok(Reduction {
        lattice: Lattice::new(lattice),
        long_basis: rows(&long_basis(curve.n(), &lattice.eigenvalues)),
        start: rows(&reduction.start),
        steps: steps.collect(),
        euclid: euclid.collect(),
    })
}
