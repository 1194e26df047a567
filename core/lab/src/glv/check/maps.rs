//! Checks the claims about maps, and finds the eigenvalue that each sub-scalar multiplies.
//!
//! Four fields speak of the maps: `eigenvalues`, `maps`, `endomorphisms` and `beta`. Each is checked alone first. Those
//! that pass must then all fit one list of eigenvalues.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::{Check, MapClaim};
use crate::curve::{Coordinate, MapSet, WrittenMap};
use crate::field::Element;

/// A claimed endomorphism that the curve does have.
struct Verified<'a> {
    /// Its place in `endomorphisms`.
    index: usize,
    name: Option<&'a str>,
    eigenvalue: BigInt,
}

impl<'a> Check<'a> {
    /// Checks the maps, and returns the eigenvalues against which to judge the basis.
    pub(super) fn maps(&mut self, dimension: Option<usize>) -> Option<Vec<BigInt>> {
        let stated = self.stated_eigenvalues();
        let claims = self.claims.endomorphisms.iter().enumerate();
        let verified: Vec<_> = claims.filter_map(|(index, claim)| self.endomorphism(index, claim)).collect();
        let lambda = self.claims.beta.as_ref().and_then(|beta| self.eigenvalue_of_beta(beta));
        let Some(dimension) = dimension else {
            self.check_independence(&verified, lambda.as_ref());
            return None;
        };

        let required: Vec<&BigInt> = verified.iter().map(|map| &map.eigenvalue).chain(&lambda).collect();
        // How badly a list fits: by the maps that it lacks, and then by the rows that lie outside its lattice.
        let misfit = |list: &Vec<BigInt>| {
            let rows = self.claims.basis.iter().flatten();
            let missing = required.iter().filter(|eigenvalue| !list.contains(eigenvalue)).count();
            (missing, rows.filter(|row| !self.is_in_lattice(row, list)).count())
        };
        let named = self.claims.maps.as_ref().and_then(|names| {
            let readings = self.curve.map_sets().filter_map(|set| self.evaluate(names, &verified, &set));
            best(readings, |list| (stated.as_ref().is_some_and(|stated| stated != list), misfit(list)))
        });
        let fits_basis_better =
            |list: &&Vec<BigInt>| stated.as_ref().is_none_or(|own| misfit(list) < misfit(own));
        let eigenvalues = (named.as_ref().filter(fits_basis_better).or(stated.as_ref()).cloned())
            .or_else(|| self.in_order(&verified, dimension))
            .or_else(|| {
                let lists = self.curve.map_sets().map(|set| set.eigenvalues);
                best(lists.filter(|list| list.len() == dimension), misfit)
            });

        self.check_names(named.as_deref(), stated.as_deref(), &verified);
        match &eigenvalues {
            Some(eigenvalues) => self.check_uses(eigenvalues, &verified, lambda.as_ref()),
            None if self.claims.basis.is_none() => self.check_independence(&verified, lambda.as_ref()),
            None => {}
        }
        eigenvalues
    }

    /// Returns the field element of a coordinate, unless it has an imaginary part and the field is Fp.
    fn element(&self, coordinate: &Coordinate) -> Option<Element> {
        let field = self.curve.field();
        (field.degree() == 2 || coordinate.im == BigInt::ZERO).then(|| field.element(coordinate))
    }

    fn known_maps(&self) -> impl Iterator<Item = WrittenMap> + use<'a> {
        self.curve.map_sets().flat_map(|set| set.maps)
    }

    /// Whether no eigenvalue is a sum or difference of others, as λ² = -λ - 1 is. Such a map shortens no sub-scalar.
    /// On a toy curve a relation may hold by chance, so the curve's own sets always pass.
    fn are_independent(&self, eigenvalues: &[BigInt]) -> bool {
        let is_relation = |digits: u32| {
            let row: Vec<BigInt> = (0..eigenvalues.len() as u32)
                .map(|place| [0, 1, -1][(digits / 3u32.pow(place) % 3) as usize].into())
                .collect();
            self.is_in_lattice(&row, eigenvalues)
        };
        let is_within = |set: MapSet| {
            eigenvalues.len() == set.eigenvalues.iter().filter(|own| eigenvalues.contains(own)).count()
        };
        eigenvalues.len() <= 4
            && (!(1..3u32.pow(eigenvalues.len() as u32)).any(is_relation)
                || self.curve.map_sets().any(is_within))
    }

    /// Checks `eigenvalues` alone, and returns them modulo n if they pass.
    fn stated_eigenvalues(&mut self) -> Option<Vec<BigInt>> {
        let (n, problems) = (self.curve.n(), self.verdict.problems.len());
        let stated: Vec<BigInt> =
            self.claims.eigenvalues.as_ref()?.iter().map(|value| value.mod_floor(n)).collect();
        if !stated[0].is_one() {
            self.report("eigenvalues[0] must be 1".into());
        }
        for (j, value) in stated.iter().enumerate().skip(1) {
            let has_it =
                |set: MapSet| set.eigenvalues[1..].iter().any(|own| own == value || &(n - own) == value);
            if !self.curve.map_sets().any(has_it) {
                self.report(format!(
                    "eigenvalues[{j}] is not the eigenvalue of any map that the lab finds on this curve"
                ));
            } else if self.verdict.problems.len() == problems && !self.are_independent(&stated[..=j]) {
                self.report(format!(
                    "eigenvalues[{j}] repeats earlier ones, or is their sum or difference, so it adds no dimension"
                ));
            }
        }
        (self.verdict.problems.len() == problems).then_some(stated)
    }

    /// Checks that one of `endomorphisms` is a map of the curve, with that formula and that eigenvalue.
    fn endomorphism(&mut self, index: usize, claim: &'a MapClaim) -> Option<Verified<'a>> {
        let eigenvalue = claim.eigenvalue.mod_floor(self.curve.n());
        let has_constants = |map: &WrittenMap| {
            let is_claimed = |(name, own): &(&str, Element)| {
                claim.constants.iter().any(|(key, value)| key == name && self.element(value) == Some(*own))
            };
            map.formula.constants.len() == claim.constants.len()
                && map.formula.constants.iter().all(is_claimed)
        };
        let text = |steps: &[[String; 2]]| -> Vec<String> {
            steps.iter().flatten().map(|expression| expression.split_whitespace().collect()).collect()
        };
        let has_steps = |map: &WrittenMap| {
            claim.steps.as_ref().is_none_or(|steps| text(steps) == text(&map.formula.steps))
        };
        let candidates =
            || self.known_maps().filter(|map| map.eigenvalue == eigenvalue && has_constants(map));
        if candidates().any(|map| has_steps(&map)) {
            return Some(Verified { index, name: claim.name.as_deref(), eigenvalue });
        }
        let problem = match candidates().next() {
            Some(map) => {
                let steps: Vec<String> =
                    map.formula.steps.iter().map(|[x, y]| format!("({x}, {y})")).collect();
                format!(
                    ".steps is not the formula that has this eigenvalue and these constants: {}",
                    steps.join(", then ")
                )
            }
            None => match self.known_maps().find(|map| has_constants(map) && has_steps(map)) {
                Some(map) => format!(
                    " does not have the constants of a map with its eigenvalue: they give {:#x}",
                    map.eigenvalue
                ),
                None => " does not have the constants of a map with its eigenvalue".into(),
            },
        };
        self.report(format!("endomorphisms[{index}]{problem}"));
        None
    }

    /// Returns the eigenvalue of (βx, y), if that is a map of the curve.
    fn eigenvalue_of_beta(&mut self, beta: &Coordinate) -> Option<BigInt> {
        let beta = self.element(beta);
        let map = self.known_maps().find(|map| beta.is_some() && map.beta() == beta.as_ref());
        if map.is_none() {
            let rule = "β must be a cube root of 1 other than 1, not in Montgomery's form, on y² = x³ + b";
            self.report(format!("beta gives no map (βx, y) of this curve: {rule}"));
        }
        map.map(|map| map.eigenvalue)
    }

    /// Returns the eigenvalue of each of `names`. A factor is one of the claimed endomorphisms, or else a map of `set`.
    /// A minus sign negates a factor, unless it is part of an endomorphism's own name.
    fn evaluate(&self, names: &[String], verified: &[Verified], set: &MapSet) -> Option<Vec<BigInt>> {
        let n = self.curve.n();
        let claimed = verified.iter().filter_map(|map| Some((map.name?, &map.eigenvalue)));
        let known: Vec<_> =
            claimed.chain(set.maps.iter().map(|map| (map.name.as_str(), &map.eigenvalue))).collect();
        let factor = |name: &str| {
            let name = name.trim();
            let &(own, eigenvalue) = known.iter().find(|(own, _)| unsigned(own) == unsigned(name))?;
            Some(if own == name { eigenvalue.clone() } else { n - eigenvalue })
        };
        let product = |name: &String| match name.trim() {
            "1" => Some(BigInt::one()),
            name => {
                name.split('*').try_fold(BigInt::one(), |product, name| Some(product * factor(name)? % n))
            }
        };
        let eigenvalues: Vec<BigInt> = names.iter().map(product).collect::<Option<_>>()?;
        (eigenvalues[0].is_one() && self.are_independent(&eigenvalues)).then_some(eigenvalues)
    }

    /// Returns the eigenvalues that a whole list of endomorphisms implies: 1, then theirs, and after two their product.
    fn in_order(&self, verified: &[Verified], dimension: usize) -> Option<Vec<BigInt>> {
        let mut list = vec![BigInt::one()];
        list.extend(verified.iter().map(|map| map.eigenvalue.clone()));
        if let ([first, second], 4) = (verified, dimension) {
            list.push(&first.eigenvalue * &second.eigenvalue % self.curve.n());
        }
        let is_whole = verified.len() == self.claims.endomorphisms.len() && list.len() == dimension;
        (is_whole && self.are_independent(&list)).then_some(list)
    }

    /// Checks `maps`, given the eigenvalues that its names have and those that are stated.
    fn check_names(&mut self, named: Option<&[BigInt]>, stated: Option<&[BigInt]>, verified: &[Verified]) {
        let Some(names) = &self.claims.maps else { return };
        let Some(named) = named else {
            let rule =
                "1, then independent maps of endomorphisms or of this curve, or products such as phi*psi";
            return self.report(format!("maps must name {rule}"));
        };
        for (j, (own, stated)) in named.iter().zip(stated.into_iter().flatten()).enumerate() {
            if own != stated {
                self.report(format!("maps[{j}] does not have eigenvalues[{j}]: it multiplies by {own:#x}"));
            }
        }
        for &Verified { index, name, .. } in verified {
            let mut factors = names.iter().flat_map(|name| name.split('*'));
            if name.is_some_and(|name| !factors.any(|factor| unsigned(factor) == unsigned(name))) {
                self.report(format!("endomorphisms[{index}] has a name that is not in maps"));
            }
        }
    }

    /// Checks that the split uses each of the claimed maps, and needs no others if several are claimed.
    fn check_uses(&mut self, eigenvalues: &[BigInt], verified: &[Verified], lambda: Option<&BigInt>) {
        let (n, problems) = (self.curve.n(), self.verdict.problems.len());
        for Verified { index, eigenvalue, .. } in verified {
            if !eigenvalues.contains(eigenvalue) {
                self.report(format!(
                    "endomorphisms[{index}] has an eigenvalue that is not among eigenvalues"
                ));
            }
        }
        if let Some(lambda) = lambda.filter(|lambda| !eigenvalues.contains(lambda)) {
            let owner = if eigenvalues.contains(&(n - lambda)) {
                "the negative of your λ, which needs (βx, -y)"
            } else if eigenvalues.contains(&(n - lambda - 1u32)) {
                "the other λ, and your λ needs β²"
            } else {
                "a λ that is not among eigenvalues"
            };
            self.report(format!("beta belongs to {owner}: (βx, y) multiplies by {lambda:#x}"));
        }
        if self.verdict.problems.len() > problems || verified.len() < 2 {
            return;
        }
        self.check_independence(verified, None);
        // With `maps`, the names have said how each eigenvalue arises.
        if self.claims.maps.is_none() && verified.len() == self.claims.endomorphisms.len() {
            let product = &verified[0].eigenvalue * &verified[1].eigenvalue % n;
            let is_given =
                |value: &BigInt| *value == product || verified.iter().any(|map| map.eigenvalue == *value);
            if let Some(j) = (1..eigenvalues.len()).find(|&j| !is_given(&eigenvalues[j])) {
                self.report(format!(
                    "eigenvalues[{j}] belongs to none of endomorphisms, nor to their product"
                ));
            }
        }
    }

    /// Checks that the claimed maps could serve in one split.
    fn check_independence(&mut self, verified: &[Verified], lambda: Option<&BigInt>) {
        let mut list = vec![BigInt::one()];
        for Verified { index, eigenvalue, .. } in verified {
            list.push(eigenvalue.clone());
            if !self.are_independent(&list) {
                return self.report(format!("endomorphisms[{index}] adds no dimension to those before it"));
            }
        }
        if let Some(lambda) = lambda.filter(|lambda| !list.contains(lambda)) {
            list.push(lambda.clone());
            if !self.are_independent(&list) {
                self.report(format!("beta contradicts endomorphisms: (βx, y) multiplies by {lambda:#x}"));
            }
        }
    }
}

fn unsigned(name: &str) -> &str {
    let name = name.trim();
    name.strip_prefix('-').unwrap_or(name)
}

/// Returns the first candidate of least cost. It stops at a cost of zero, since the curve derives later ones slowly.
fn best<T, Cost: Ord + Default>(candidates: impl Iterator<Item = T>, cost: impl Fn(&T) -> Cost) -> Option<T> {
    let mut best: Option<(Cost, T)> = None;
    for candidate in candidates {
        let own = cost(&candidate);
        if own == Cost::default() {
            return Some(candidate);
        }
        if best.as_ref().is_none_or(|(least, _)| own < *least) {
            best = Some((own, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}
