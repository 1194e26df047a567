//! Checks the basis and the multipliers, and works out which entry of a wrong basis is at fault.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::Check;
use crate::glv::short_basis;
use crate::integer::dot;
use crate::lattice::{Basis, Split, corner_bounds, determinant};

impl Check<'_> {
    /// Checks the basis and the multipliers, and returns the split that they describe.
    pub(super) fn split(&mut self, basis: &Basis, eigenvalues: Option<&[BigInt]>) -> Option<Split> {
        let problems = self.verdict.problems.len();
        match eigenvalues {
            Some(eigenvalues) => self.lattice(basis, eigenvalues),
            None => {
                self.report(format!("basis has {} rows, and the curve has no such dimension", basis.len()))
            }
        }
        let determinant = determinant(basis);
        if determinant.is_zero() {
            self.report("basis spans too little: its determinant is 0".into());
            return None;
        }
        if self.verdict.problems.len() == problems {
            if determinant.is_negative() && self.claims.multipliers.is_none() {
                let warning =
                    "basis has a negative determinant: for a formula that divides by n, swap two rows";
                self.verdict.warnings.push(warning.into());
            }
            let problems = self.multiplier_problems(basis);
            self.verdict.problems.extend(problems);
        }
        Some(self.claimed_split(basis))
    }

    /// Returns the split with this basis of full rank, and the claimed multipliers, shift and rounding.
    fn claimed_split(&self, basis: &Basis) -> Split {
        let exact = Split::exact(basis.clone(), self.claims.rounding, self.curve.n());
        let Some(shift) = self.claims.shift else { return exact };
        let split = exact.shifted(shift);
        Split { multipliers: self.claims.multipliers.clone().unwrap_or(split.multipliers), ..split }
    }

    /// Returns what would be wrong with the multipliers if this basis of full rank were right.
    fn multiplier_problems(&self, basis: &Basis) -> Vec<String> {
        let (Some(shift), n) = (self.claims.shift, self.curve.n()) else { return Vec::new() };
        let exact = Split::exact(basis.clone(), self.claims.rounding, n);
        let (rounded, claimed) =
            (exact.clone().shifted(shift).multipliers, self.claimed_split(basis).multipliers);
        let problem = |j: usize| {
            let (given, right, unrounded) = (&claimed[j], &rounded[j], &exact.multipliers[j]);
            // How far quotient j has drifted from its true value by k = n - 1, times both denominators.
            let drift = (given * &exact.denominator - (unrounded << shift)).abs() * (n - 1u32);
            if (given * unrounded).is_negative() {
                return Some(format!(
                    "multipliers[{j}] has the wrong sign: it should be {right:#x}, or all of basis[{j}] should change sign"
                ));
            }
            (drift > &exact.denominator << shift).then(|| {
                let remedy = match (given - right).abs() > BigInt::one() {
                    true => format!("at this shift it should be {right:#x}"),
                    false => format!("a shift of {} or more is enough", n.bits()),
                };
                format!(
                    "multipliers[{j}] has too few bits right, so its quotient errs by more than 1: {remedy}"
                )
            })
        };
        (0..basis.len()).filter_map(problem).collect()
    }

    /// Checks that the rows are a short basis of the lattice of these eigenvalues.
    fn lattice(&mut self, basis: &Basis, eigenvalues: &[BigInt]) {
        let strays: Vec<usize> =
            (0..basis.len()).filter(|&j| !self.is_in_lattice(&basis[j], eigenvalues)).collect();
        if !strays.is_empty() {
            return self.explain_strays(basis, &strays, eigenvalues);
        }
        let index = determinant(basis).abs() / self.curve.n();
        if index > BigInt::one() {
            self.report(format!(
                "basis spans too little of the lattice: its determinant is ±{index} n, not n"
            ));
        }
        let bound = |basis: &Basis| corner_bounds(basis).into_iter().max().unwrap_or_default();
        let (given, short) = (bound(basis), bound(&short_basis(self.curve, eigenvalues)));
        let lengths = format!("its cell reaches {} bits, and a reduced one {}", given.bits(), short.bits());
        if given > (&short + 1u32) * 2u32 {
            self.report(format!("basis is long: {lengths}"));
        } else if given.bits() > short.bits() {
            self.verdict.warnings.push(format!("basis could be shorter: {lengths}"));
        }
    }

    /// Reports each row that is outside the lattice, with every simple mistake that would explain it.
    fn explain_strays(&mut self, basis: &Basis, strays: &[usize], eigenvalues: &[BigInt]) {
        let is_inside = |rows: &Basis, eigenvalues: &[BigInt]| {
            rows.iter().all(|row| self.is_in_lattice(row, eigenvalues))
        };
        let mut sets = self.curve.map_sets().filter(|set| set.eigenvalues.len() == basis.len());
        let other_maps = sets.find(|set| is_inside(basis, &set.eigenvalues)).map(|set| {
            let j = (1..basis.len()).find(|&j| set.eigenvalues[j] != eigenvalues[j]).unwrap_or(1);
            format!("the basis belongs to other maps, with eigenvalues[{j}] = {:#x}", set.eigenvalues[j])
        });
        let columns = (0..basis.len()).map(|i| basis.iter().map(|row| row[i].clone()).collect()).collect();
        let transposed = is_inside(&columns, eigenvalues)
            .then(|| "its columns are inside, so transpose the basis".to_owned());
        let repairs = self.repairs(basis, strays, eigenvalues);
        for &j in strays {
            let entries = (0..basis.len()).filter_map(|i| {
                let right =
                    repairs.iter().map(|repair| &repair[j][i]).find(|entry| **entry != basis[j][i])?;
                Some(match *right == -&basis[j][i] {
                    true => format!("basis[{j}][{i}] should change sign"),
                    false => format!("basis[{j}][{i}] should be {right:#x}"),
                })
            });
            let hints: Vec<String> = other_maps.iter().chain(&transposed).cloned().chain(entries).collect();
            let colon = if hints.is_empty() { "" } else { ": " };
            self.report(format!("basis[{j}] is outside the lattice{colon}{}", hints.join("; or ")));
        }
    }

    /// Returns the bases of the lattice that differ from this one in a single entry of each stray row. Where the
    /// multipliers or the test vectors favour some of them, it returns only those.
    fn repairs(&self, basis: &Basis, strays: &[usize], eigenvalues: &[BigInt]) -> Vec<Basis> {
        let n = self.curve.n();
        let mut repairs = vec![basis.clone()];
        for &j in strays {
            let excess = dot(&basis[j], eigenvalues);
            // The entry of least magnitude that puts the row in the lattice, if the others stay.
            let solve = |i: usize| {
                let inverse = eigenvalues[i].modinv(n)?;
                let half: BigInt = n >> 1;
                Some((i, (&basis[j][i] - &excess * inverse + &half).mod_floor(n) - half))
            };
            let entries: Vec<_> = (0..basis.len()).filter_map(solve).collect();
            let with_entry = |repair: &Basis, (i, entry): &(usize, BigInt)| {
                let mut repair = repair.clone();
                repair[j][*i] = entry.clone();
                repair
            };
            repairs = repairs
                .iter()
                .flat_map(|repair| entries.iter().map(|entry| with_entry(repair, entry)))
                .collect();
        }
        repairs.retain(|repair| determinant(repair).abs() == *n);
        let objections = |repair: &Basis| {
            let split = self.claimed_split(repair);
            let fails_vector =
                self.claims.vectors.iter().any(|vector| split.scalars(&vector.k) != vector.scalars);
            self.multiplier_problems(repair).len() + usize::from(fails_vector)
        };
        let fewest = repairs.iter().map(objections).min();
        repairs.retain(|repair| Some(objections(repair)) == fewest);
        repairs
    }
}
