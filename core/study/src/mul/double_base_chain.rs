//! Horner's rule on a double-base chain (Dimitrov–Imbert–Mishra): terms whose exponents never increase.

use crate::model::reuse::Reusing;
use crate::mul::yao::accumulate_vartime;

/// The term `digit` · 2^`b` · 3^`t`. In an expansion for Yao's method, the digit is ±1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Term {
    pub digit: i32,
    pub b: u32,
    pub t: u32,
}

/// Returns Σ `terms` times P, or `None` for no terms. `multiples[d]` is [d]P for each |digit| d that occurs.
///
/// Cost: the first term's b doublings and t triplings, and an addition for each further term.
///
/// # Panics
/// If a digit's multiple is missing, or an exponent increases.
pub fn evaluate_vartime<G: Reusing>(
    group: &G,
    multiples: &mut [Option<G::Operand>],
    terms: &[Term],
) -> Option<G::Operand> {
    let mut total = None;
    for (i, term) in terms.iter().enumerate() {
        let multiple = multiples[term.digit.unsigned_abs() as usize].as_mut().expect("the digit's multiple");
        accumulate_vartime(group, &mut total, multiple, term.digit < 0);
        let next = terms.get(i + 1).copied().unwrap_or_default();
        assert!(next.b <= term.b && next.t <= term.t, "a chain's exponents never increase");
        for _ in next.t..term.t {
            total = total.map(|mut sum| group.triple_vartime(&mut sum));
        }
        for _ in next.b..term.b {
            total = total.map(|mut sum| group.double_vartime(&mut sum));
        }
    }
    total
}
