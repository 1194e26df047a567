//! A decomposition as programs compute it, and the range of each sub-scalar over every k below n.
//!
//! With multipliers g, a denominator D and an offset H, the quotients are c_j = floor((k g_j + H) / D) and the
//! sub-scalars are (k, 0, ...) - Σ c_j B_j. Put u_j = k g_j - c_j D. Then the vectors (k, u_0, u_1, ...) are exactly
//! the points of a lattice that have 0 <= k < n and -H <= u_j < D - H, and D times sub-scalar i is the linear form
//!
//! k (D [i = 0] - Σ g_j B_ji) + Σ u_j B_ji,
//!
//! whose first term is the multipliers' error. So each end of a range is an integer [`Program`].

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::basis::{Basis, combine, determinant, inverse_row};
use super::program::{Interval, Program};
use crate::integer::divide_to_nearest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rounding {
    /// Halves round up.
    #[default]
    Nearest,
    Floor,
}

#[derive(Clone, Debug)]
pub struct Split {
    pub basis: Basis,
    pub multipliers: Vec<BigInt>,
    pub denominator: BigInt,
    pub rounding: Rounding,
    pub n: BigInt,
}

/// A scalar and its sub-scalars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub k: BigInt,
    pub scalars: Vec<BigInt>,
}

/// What one sub-scalar can be.
#[derive(Clone, Debug)]
pub struct Range {
    /// A proved interval that holds the sub-scalar for every k.
    pub proved: Interval,
    /// The k that were found to make it least and greatest. Unless the search gave up, they reach `proved`.
    pub witnesses: [BigInt; 2],
}

impl Range {
    pub fn bound(&self) -> BigInt {
        self.proved[0].abs().max(self.proved[1].abs())
    }
}

impl Split {
    /// Makes a split whose quotients use exact division. The basis must have full rank.
    pub fn exact(basis: Basis, rounding: Rounding, n: &BigInt) -> Self {
        // The multipliers and the denominator are doubled, so that half the denominator is an integer.
        let multipliers = inverse_row(&basis).into_iter().map(|entry| entry * 2u32).collect();
        Self { denominator: determinant(&basis).abs() * 2u32, basis, multipliers, rounding, n: n.clone() }
    }

    /// Replaces the division by a shift. The multipliers are rounded in the same way as the quotients, so that
    /// under [`Rounding::Floor`] no quotient is ever too large.
    pub fn shifted(self, shift: usize) -> Self {
        let divide = match self.rounding {
            Rounding::Nearest => divide_to_nearest,
            Rounding::Floor => BigInt::div_floor,
        };
        let multipliers = self.multipliers.iter().map(|g| divide(&(g << shift), &self.denominator)).collect();
        Self { multipliers, denominator: BigInt::one() << shift, ..self }
    }

    /// Negates the rows whose multipliers are negative, so that the quotients need no sign.
    pub fn unsigned(mut self) -> Self {
        for (row, multiplier) in self.basis.iter_mut().zip(&mut self.multipliers) {
            if multiplier.is_negative() {
                row.iter_mut().chain([multiplier]).for_each(|entry| *entry = -&*entry);
            }
        }
        self
    }

    /// Swaps two rows if that makes the determinant positive.
    pub fn oriented(mut self) -> Self {
        if determinant(&self.basis).is_negative() {
            self.basis.swap(0, 1);
            self.multipliers.swap(0, 1);
        }
        self
    }

    fn offset(&self) -> BigInt {
        match self.rounding {
            Rounding::Nearest => &self.denominator >> 1,
            Rounding::Floor => BigInt::zero(),
        }
    }

    fn quotients(&self, k: &BigInt) -> Vec<BigInt> {
        self.multipliers.iter().map(|g| (k * g + self.offset()).div_floor(&self.denominator)).collect()
    }

    pub fn scalars(&self, k: &BigInt) -> Vec<BigInt> {
        let mut scalars: Vec<BigInt> =
            combine(&self.quotients(k), &self.basis).into_iter().map(|x| -x).collect();
        scalars[0] += k;
        scalars
    }

    pub fn case(&self, k: &BigInt) -> Case {
        Case { k: k.clone(), scalars: self.scalars(k) }
    }

    /// The program, and its points for the first and last k.
    fn program(&self) -> (Program, [Vec<BigInt>; 2]) {
        let size = self.basis.len() + 1;
        let wrap = |row| (0..size).map(|column| &self.denominator * u8::from(column == row)).collect();
        let basis =
            [[vec![BigInt::one()], self.multipliers.clone()].concat()].into_iter().chain((1..size).map(wrap));
        let mut sides = vec![[-self.offset(), &self.denominator - self.offset() - 1u32]; size];
        sides[0] = [BigInt::zero(), &self.n - 1u32];
        let known = sides[0].each_ref().map(|k| {
            let rests =
                self.multipliers.iter().zip(self.quotients(k)).map(|(g, c)| k * g - c * &self.denominator);
            [k.clone()].into_iter().chain(rests).collect()
        });
        (Program { basis: basis.collect(), sides }, known)
    }

    pub fn ranges(&self) -> Vec<Range> {
        let (mut program, known) = self.program();
        let mut errors: Vec<BigInt> =
            combine(&self.multipliers, &self.basis).into_iter().map(|x| -x).collect();
        errors[0] += &self.denominator;
        let range = |(column, error): (usize, &BigInt)| {
            let [least, greatest] = [-1, 1].map(|sign| {
                let weights = [error].into_iter().chain(self.basis.iter().map(|row| &row[column]));
                program.maximise(&weights.map(|w| w * sign).collect::<Vec<_>>(), &self.denominator, &known)
            });
            let witnesses = [&least, &greatest].map(|optimum| optimum.point[0].clone());
            Range { proved: [-least.limit, greatest.limit], witnesses }
        };
        errors.iter().enumerate().map(range).collect()
    }

    /// For each corner of the cell, the k nearest to it: there every quotient is about to change.
    pub fn corners(&self) -> Vec<BigInt> {
        let (mut program, known) = self.program();
        let corner = |signs: usize| {
            let weight = |(j, row): (usize, &Vec<BigInt>)| {
                row.iter().map(BigInt::abs).max().unwrap_or_default()
                    * if signs >> j & 1 == 1 { 1 } else { -1 }
            };
            let weights: Vec<BigInt> =
                [BigInt::zero()].into_iter().chain(self.basis.iter().enumerate().map(weight)).collect();
            program.maximise(&weights, &self.denominator, &known).point.swap_remove(0)
        };
        (0..1 << self.basis.len()).map(corner).collect()
    }

    /// The k on both sides of the first and of the last step of each quotient whose multiplier is positive.
    pub fn boundaries(&self) -> Vec<BigInt> {
        let lasts = self.multipliers.iter().zip(self.quotients(&(&self.n - 1u32)));
        let steps = lasts.filter(|(_, last)| last.is_positive()).flat_map(|(g, last)| {
            [BigInt::one(), last].map(|quotient| (quotient * &self.denominator - self.offset()).div_ceil(g))
        });
        steps.flat_map(|k| [&k - 1u32, k]).collect()
    }
}
