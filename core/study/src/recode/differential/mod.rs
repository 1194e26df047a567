//! Constructs differential addition chains in up to four dimensions, as a sequence of stages.
//!
//! All these chains have the same form. A stage has an integer vector A as its *label*, and holds some corners of
//! the cube A + {0, 1}^d. The stage below it has the label ⌊A / 2⌋, and the last stage has the label 0 and is
//! precomputed. Each corner is the sum of two corners of the stage below, whose difference therefore lies in {−1,
//! 0, 1}^d. The chains differ only in which corners they keep, and each decides that from the top stage downwards.
//!
//! A vector in {0, 1}^d is stored as a `u8`, with coordinate i in bit i. As in Yi–Luo–Lin, PD is a point doubling
//! and PA a differential addition.

mod d_mul;
mod non_uniform;
mod uniform;

pub const MAX_DIMENSION: usize = 4;

/// The largest number of corners in a stage, which the uniform 4-dimensional chain reaches.
pub const MAX_CORNERS: usize = 9;

/// The rule that picks each stage's corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Montgomery's ladder, for d = 1: 1 PD + 1 PA a bit.
    Ladder,
    /// Bernstein's chain for d = 2, and Yi–Luo–Lin's Definitions 1 and 2 for d = 3 and 4:
    /// 1 PD + 2^(d−1) PA a bit. `top_flags` replaces the top stage's flags, flag i in bit i.
    Uniform { top_flags: Option<u8> },
    /// Yi–Luo–Lin's section 4.2, for d = 3: 4 PA or 1 PD + 3 PA a bit.
    NonUniform,
    /// Hutchinson–Karabina's d-MUL: 1 PD + d PA a bit.
    DMul,
}

/// The corners that one stage keeps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stage {
    /// The label modulo 2.
    parity: u8,
    count: u8,
    corners: [u8; MAX_CORNERS],
}

impl Stage {
    /// Returns the stage's elements, as offsets from its label.
    pub fn corners(&self) -> &[u8] {
        &self.corners[..self.count.into()]
    }

    /// Returns the index of the label itself among the elements. In the top stage, the label is the target.
    pub fn position_of_label(&self) -> Option<usize> {
        self.corners().iter().position(|&corner| corner == 0)
    }

    /// Returns the indices of all elements, starting with the doubling if there is one. All stages of a uniform
    /// chain then run the same sequence of operations.
    pub fn evaluation_order(&self) -> impl Iterator<Item = usize> {
        let all_even = self.corners().iter().position(|&corner| corner == self.parity).unwrap_or(0);
        (all_even..self.corners().len()).chain(0..all_even)
    }

    /// The positions in `below` of two elements that add up to element `index`; equal for a doubling.
    ///
    /// # Panics
    /// If `below` is not the stage that [`plan_vartime`] put below this one.
    pub fn summands(&self, below: &Stage, index: usize) -> (usize, usize) {
        // The offsets below must add up to parity + corner, whose coordinates are 0, 1 or 2.
        let (ones, twos) = (self.parity ^ self.corners[index], self.parity & self.corners[index]);
        let corners = below.corners();
        let pair = corners.iter().enumerate().find_map(|(i, &left)| {
            let right = left ^ ones;
            let j = corners.iter().position(|&corner| corner == right)?;
            (left & right == twos).then_some((i, j))
        });
        pair.expect("each corner is a sum of two corners below")
    }

    fn push_corner(&mut self, offset: u8) {
        self.corners[usize::from(self.count)] = offset;
        self.count += 1;
    }

    /// Keeps the corner that is odd in exactly the coordinates `odd`.
    fn push_odd_in(&mut self, odd: u8) {
        self.push_corner(odd ^ self.parity);
    }
}

/// The state that a rule carries from one stage to the stage below.
trait Descent {
    /// Fills in the corners of `stage`.
    fn keep(&self, stage: &mut Stage);

    /// Moves to the stage below, given the two labels modulo 2.
    fn descend(&mut self, parity: u8, parity_below: u8);
}

struct Ladder;

impl Descent for Ladder {
    fn keep(&self, stage: &mut Stage) {
        stage.push_corner(0);
        stage.push_corner(1);
    }

    fn descend(&mut self, _: u8, _: u8) {}
}

/// Writes the chain for `scalars` into `stages`, with the precomputed stage first and the target's stage last.
///
/// `stages` must be longer than the bit length of every scalar, and `rule` must support the dimension
/// `scalars.len()`.
pub fn plan_vartime(rule: Rule, scalars: &[&[u64]], stages: &mut [Stage]) {
    let dimension = scalars.len();
    let column = |bit: usize| {
        let digit = |scalar: &[u64]| scalar.get(bit / 64).map_or(0, |word| (word >> (bit % 64)) as u8 & 1);
        scalars.iter().rev().fold(0, |column, scalar| column << 1 | digit(scalar))
    };
    let descent: &mut dyn Descent = match rule {
        Rule::Ladder => &mut Ladder,
        Rule::Uniform { top_flags } => &mut uniform::Flags::at_top(dimension, column(0), top_flags),
        Rule::NonUniform => &mut non_uniform::Type::C0,
        Rule::DMul => &mut d_mul::Ordering::at_top(dimension, column(0)),
    };
    for (bit, stage) in stages.iter_mut().rev().enumerate() {
        *stage = Stage { parity: column(bit), ..Stage::default() };
        descent.keep(stage);
        descent.descend(stage.parity, column(bit + 1));
    }
}
