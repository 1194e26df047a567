//! The greedy algorithm on big integers (Méloni–Hasan, Algorithm 1), with the bounds of section IV and the signs of
//! section V-B. The paper asks for a term smaller than k, but the correct condition is at most k.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::{Bounds, Term};

pub(super) fn expand(k: &BigUint, bounds: Bounds, signed: bool) -> Vec<Term> {
    let mut terms = Vec::new();
    let (mut remainder, mut sign) = (k.clone(), 1);
    while !remainder.is_zero() {
        let (below, above) = neighbours(&remainder, bounds);
        let shortfall = &remainder - below.value;
        match above.map(|above| (above.value - &remainder, above.b, above.t)) {
            Some((excess, b, t)) if signed && excess < shortfall => {
                terms.push(Term { digit: sign, b, t });
                (remainder, sign) = (excess, -sign);
            }
            _ => {
                terms.push(Term { digit: sign, b: below.b, t: below.t });
                remainder = shortfall;
            }
        }
    }
    terms
}

#[derive(Clone)]
struct Candidate {
    value: BigUint,
    b: u32,
    t: u32,
}

impl Candidate {
    /// Copies `other` without allocating.
    fn copy_from(&mut self, other: &Self) {
        self.value.clone_from(&other.value);
        (self.b, self.t) = (other.b, other.t);
    }
}

/// The largest 2-3 integer that is at most `k` > 0, and the least one above it, if the bounds allow one.
///
/// The walk halves when above k and triples otherwise, so for each t it meets the values on both sides of k.
fn neighbours(k: &BigUint, bounds: Bounds) -> (Candidate, Option<Candidate>) {
    let b = bounds.b_max.min(k.bits() as u32);
    let mut walker = Candidate { value: BigUint::one() << b, b, t: 0 };
    let mut below = Candidate { value: BigUint::one(), b: 0, t: 0 };
    let mut above: Option<Candidate> = None;
    loop {
        if walker.value > *k {
            match &mut above {
                Some(best) if best.value <= walker.value => {}
                Some(best) => best.copy_from(&walker),
                None => above = Some(walker.clone()),
            }
            if walker.b == 0 {
                return (below, above);
            }
            walker.value >>= 1u8;
            walker.b -= 1;
        } else {
            if walker.value > below.value {
                below.copy_from(&walker);
            }
            if walker.t == bounds.t_max {
                return (below, above);
            }
            walker.value *= 3u8;
            walker.t += 1;
        }
    }
}
