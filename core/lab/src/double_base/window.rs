//! The window greedy (Méloni–Hasan, Algorithm 3) and its deeper searches (Algorithm 4).
//!
//! A term with t ≤ t_max is a power of 3 that fits in the window, shifted. So the top bits of the remainder
//! decide it, and the search runs on machine words. The paper gives Algorithm 4 no bounds and no tie rule:
//! here the bounds hold for every term, and the first best candidate wins.

use num_bigint::BigUint;

use super::dictionary::{Dictionary, Entry};
use super::{Bounds, Term};

/// Expands `k`, which must pass `bounds.check_reach`, with 3^t_max < 2^(width − 1). Together these conditions keep
/// the shift within b_max.
pub(super) fn expand(k: &BigUint, bounds: Bounds, signed: bool, width: u32, depth: u32) -> Vec<Term> {
    let dictionary = Dictionary::get();
    let mut terms = Vec::with_capacity(k.bits() as usize / 4);
    let mut remainder = Remainder::new(k);
    while let Some(window) = remainder.window(width) {
        let (shift, sign) = (remainder.shift, if remainder.top < 0 { -1 } else { 1 });
        let bounds = Bounds { b_max: width.min(bounds.b_max - shift), ..bounds };
        let found = Finder { dictionary, bounds, signed }.approximate(window, depth);
        for term in &found.terms[..found.count] {
            terms.push(Term { digit: sign * term.digit, b: term.b + shift, t: term.t });
        }
        remainder.top -= i128::from(sign) * found.value as i128;
    }
    terms
}

/// What is left of k: `top` · 2^`shift` + (k mod 2^`shift`).
///
/// Terms change only `top`, so k is read once from the top down and no big integer is ever subtracted.
struct Remainder {
    top: i128,
    shift: u32,
    words: Vec<u64>,
    trailing_zeros: u32,
}

impl Remainder {
    fn new(k: &BigUint) -> Self {
        let trailing_zeros = k.trailing_zeros().unwrap_or(0) as u32;
        Self { top: 0, shift: k.bits() as u32, words: k.to_u64_digits(), trailing_zeros }
    }

    /// Slides down until the absolute value has `width` bits above the shift, or no bit below it, and returns
    /// those bits. `None` once nothing is left.
    fn window(&mut self, width: u32) -> Option<u128> {
        loop {
            // The bits below the shift count upwards, so they borrow one from a negative top.
            let borrow = self.top < 0 && self.shift > self.trailing_zeros;
            let window = self.top.unsigned_abs() - u128::from(borrow);
            let room = self.shift.min(width - (u128::BITS - window.leading_zeros()));
            if room == 0 {
                return (window > 0).then_some(window);
            }
            self.shift -= room;
            let word = |index: u32| i128::from(self.words.get(index as usize).copied().unwrap_or(0));
            let pair = word(self.shift / 64 + 1) << 64 | word(self.shift / 64);
            self.top = self.top << room | pair >> (self.shift % 64) & ((1 << room) - 1);
        }
    }
}

/// A signed sum of up to three 2-3 integers.
#[derive(Clone, Copy, Default)]
struct Combination {
    value: u128,
    count: usize,
    terms: [Term; 3],
}

impl Combination {
    fn of(entry: Entry) -> Self {
        let first = Term { digit: 1, b: entry.b, t: entry.t };
        Self { value: entry.value, count: 1, terms: [first, Term::default(), Term::default()] }
    }

    /// Returns the combination `first` ± `rest`, whose value is `value`.
    fn joined(first: Entry, sign: i32, rest: &Self, value: u128) -> Self {
        let mut sum = Self { value, count: rest.count + 1, ..Self::of(first) };
        for (slot, term) in sum.terms[1..].iter_mut().zip(rest.terms) {
            *slot = Term { digit: sign * term.digit, ..term };
        }
        sum
    }
}

struct Finder {
    dictionary: &'static Dictionary,
    bounds: Bounds,
    signed: bool,
}

impl Finder {
    /// A sum of at most `depth` terms that is close to `k` > 0, and at most `k` if unsigned.
    #[inline(always)]
    fn approximate(&self, k: u128, depth: u32) -> Combination {
        match depth {
            1 => Combination::of(self.dictionary.nearest(k, self.bounds, self.signed)),
            _ => self.walk(k, depth),
        }
    }

    /// Algorithm 4: tries each first term c1 on the staircase around `k`, and approximates what it leaves.
    fn walk(&self, k: u128, depth: u32) -> Combination {
        let b = self.bounds.b_max.min(k.next_power_of_two().ilog2());
        let mut c1 = Entry { value: 1 << b, b, t: 0 };
        let (mut best, mut best_error) = (Combination::default(), k);
        while c1.value != k {
            let (over, gap) = (c1.value > k, c1.value.abs_diff(k));
            if self.signed || !over {
                let rest = self.approximate(gap, depth - 1);
                let error = gap.abs_diff(rest.value);
                if error < best_error {
                    let (sign, value) =
                        if over { (-1, c1.value - rest.value) } else { (1, c1.value + rest.value) };
                    (best, best_error) = (Combination::joined(c1, sign, &rest, value), error);
                }
            }
            c1 = match over {
                true if c1.b > 0 => Entry { value: c1.value / 2, b: c1.b - 1, t: c1.t },
                false if c1.t < self.bounds.t_max => Entry { value: c1.value * 3, b: c1.b, t: c1.t + 1 },
                _ => return best,
            };
        }
        Combination::of(c1)
    }
}
