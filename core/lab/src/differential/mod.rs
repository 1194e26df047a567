//! Differential addition chains (Yi–Luo–Lin, "Faster Scalar Multiplication on the x-Line"), written out in
//! integers, with a checker and the paper's cost model.

pub mod check;
pub mod cost;
pub mod endomorphism;

pub use fourfold_study::recode::differential::MAX_DIMENSION;
use fourfold_study::recode::differential::{self, Rule, Stage};
use num_bigint::BigUint;

use crate::{Result, ensure, error};

/// The longest scalar that a chain takes, in bits.
pub const MAX_BITS: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ladder,
    Bernstein,
    Uniform3,
    NonUniform3,
    Uniform4,
    DMul,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Ladder, Self::Bernstein, Self::Uniform3, Self::NonUniform3, Self::Uniform4, Self::DMul];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ladder => "ladder",
            Self::Bernstein => "bernstein",
            Self::Uniform3 => "uniform3",
            Self::NonUniform3 => "non_uniform3",
            Self::Uniform4 => "uniform4",
            Self::DMul => "d_mul",
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()));
        kind.ok_or_else(|| {
            error!(InvalidOption, "kind must be one of {}", Self::ALL.map(Self::name).join(", "))
        })
    }

    /// How many scalars the chain takes; `None` for any number up to four.
    pub fn dimension(self) -> Option<usize> {
        match self {
            Self::Ladder => Some(1),
            Self::Bernstein => Some(2),
            Self::Uniform3 | Self::NonUniform3 => Some(3),
            Self::Uniform4 => Some(4),
            Self::DMul => None,
        }
    }

    /// Refuses a number of scalars that the chain does not take.
    pub fn check_dimension(self, count: usize) -> Result<()> {
        let name = self.name();
        match self.dimension() {
            Some(d) => ensure!(count == d, InvalidLength, "scalars must have length {d} for {name}"),
            None => ensure!(
                (1..=MAX_DIMENSION).contains(&count),
                InvalidLength,
                "scalars must have length 1 to {MAX_DIMENSION} for {name}"
            ),
        }
        Ok(())
    }

    fn rule(self, top_flags: Option<&[bool]>) -> Result<Rule> {
        let name = self.name();
        let (rule, flag_count) = match self {
            Self::Ladder => (Rule::Ladder, 0),
            Self::NonUniform3 => (Rule::NonUniform, 0),
            Self::DMul => (Rule::DMul, 0),
            Self::Bernstein => (Rule::Uniform { top_flags: None }, 1),
            Self::Uniform3 => (Rule::Uniform { top_flags: None }, 3),
            Self::Uniform4 => (Rule::Uniform { top_flags: None }, 7),
        };
        let Some(flags) = top_flags else { return Ok(rule) };
        ensure!(flag_count > 0, InvalidOption, "topFlags does not apply to {name}");
        ensure!(
            flags.len() == flag_count,
            InvalidLength,
            "topFlags must have length {flag_count} for {name}"
        );
        Ok(Rule::Uniform {
            top_flags: Some(flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag))),
        })
    }
}

/// How an element comes from the stage below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relation {
    /// Positions in the stage below; equal for a doubling.
    pub summands: (usize, usize),
    /// The first summand minus the second.
    pub difference: Vec<i8>,
}

/// A chain for some non-negative scalars.
#[derive(Clone, Debug)]
pub struct Chain {
    target: Vec<BigUint>,
    stages: Vec<Stage>,
}

impl Chain {
    /// The chain of `kind` for `target`. `top_flags` replaces a uniform chain's choice of top corners.
    pub fn new(kind: Kind, target: &[BigUint], top_flags: Option<&[bool]>) -> Result<Self> {
        Self::build(kind, target, top_flags, 0)
    }

    /// The chain with leading zero bits up to `rounds` rounds, so that its length does not depend on `target`.
    pub fn padded(kind: Kind, target: &[BigUint], rounds: usize) -> Result<Self> {
        Self::build(kind, target, None, rounds)
    }

    fn build(
        kind: Kind,
        target: &[BigUint],
        top_flags: Option<&[bool]>,
        least_rounds: usize,
    ) -> Result<Self> {
        kind.check_dimension(target.len())?;
        let bits = target.iter().map(BigUint::bits).max().unwrap_or(0);
        ensure!(bits <= MAX_BITS, TooLarge, "each scalar must have at most {MAX_BITS} bits");
        let words: Vec<Vec<u64>> = target.iter().map(BigUint::to_u64_digits).collect();
        let scalars: Vec<&[u64]> = words.iter().map(Vec::as_slice).collect();
        let rounds = least_rounds.max(bits as usize);
        let mut stages = vec![Stage::default(); rounds + 1];
        differential::plan_vartime(kind.rule(top_flags)?, &scalars, &mut stages);
        ensure!(
            stages[rounds].position_of_label().is_some(),
            InvalidOption,
            "topFlags must keep the target's corner in the top stage"
        );
        Ok(Self { target: target.to_vec(), stages })
    }

    /// The precomputed stage first, and the target's last.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The number of stages after the precomputed one.
    pub fn rounds(&self) -> usize {
        self.stages.len() - 1
    }

    /// The lowest corner of the stage's cube.
    pub fn label(&self, stage: usize) -> Vec<BigUint> {
        self.target.iter().map(|scalar| scalar >> (self.rounds() - stage)).collect()
    }

    pub fn elements(&self, stage: usize) -> Vec<Vec<BigUint>> {
        let label = self.label(stage);
        let element =
            |corner: &u8| label.iter().enumerate().map(|(i, low)| low + (corner >> i & 1)).collect();
        self.stages[stage].corners().iter().map(element).collect()
    }

    /// Returns how each element of a stage comes from the stage below. The precomputed stage has no relations.
    pub fn relations(&self, stage: usize) -> Vec<Relation> {
        let Some(below) = self.stages[..stage].last() else { return Vec::new() };
        let relation = |index| {
            let (i, j) = self.stages[stage].summands(below, index);
            let coordinate = |position: usize, axis: usize| (below.corners()[position] >> axis & 1) as i8;
            let difference =
                (0..self.target.len()).map(|axis| coordinate(i, axis) - coordinate(j, axis)).collect();
            Relation { summands: (i, j), difference }
        };
        (0..self.stages[stage].corners().len()).map(relation).collect()
    }

    /// The doublings (PD) and differential additions (PA) of all rounds.
    pub fn operations(&self) -> (usize, usize) {
        let relations: Vec<Relation> =
            (1..self.stages.len()).flat_map(|stage| self.relations(stage)).collect();
        let doublings =
            relations.iter().filter(|relation| relation.summands.0 == relation.summands.1).count();
        (doublings, relations.len() - doublings)
    }
}
