//! Double-base chains: expansions whose exponents never increase, so that Horner's rule evaluates them.

use fourfold_study::model::reuse::Reusing;
use fourfold_study::mul::double_base_chain::evaluate_vartime;
use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};

use super::cost::{Known, Operation, Operations, Shape, Tally};
use super::optimal::{self, Prices};
use super::{Term, checked_bits};
use crate::{Result, ensure};

/// The largest digit, which is that of a multibase NAF of width 6.
pub const MAX_DIGIT: u32 = 31;

/// The largest number of values that a tree search keeps at each level.
pub const MAX_TREE_WIDTH: u32 = 64;

/// A chain, with the positive digits whose multiples of P it expects in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub terms: Vec<Term>,
    pub digits: Vec<u32>,
}

impl Chain {
    /// The chain with these terms, and a table of just their digits.
    pub fn of_terms(terms: Vec<Term>) -> Result<Self> {
        let descends = terms.is_sorted_by(|first, next| first.b >= next.b && first.t >= next.t);
        ensure!(descends, InvalidOption, "in a chain neither b nor t may increase");
        let in_range = terms.iter().all(|term| (1..=MAX_DIGIT).contains(&term.digit.unsigned_abs()));
        ensure!(in_range, InvalidOption, "each term's digit must be from 1 to {MAX_DIGIT}");
        let occurs = |digit: &u32| terms.iter().any(|term| term.digit.unsigned_abs() == *digit);
        Ok(Self { digits: (1..=MAX_DIGIT).filter(occurs).collect(), terms })
    }

    /// Longa and Gebotys's multibase NAF: divide out the 2s and 3s, subtract the least residue modulo
    /// 2^`width`, and repeat. Width 5 is the "db chains" row of Méloni–Hasan's Tables III to V.
    pub fn multibase_naf(k: &BigUint, width: u32) -> Result<Self> {
        checked_bits(k)?;
        let widest = MAX_DIGIT.ilog2() + 2;
        ensure!((2..=widest).contains(&width), InvalidOption, "width must be from 2 to {widest}");
        let half = 1 << (width - 1);
        let mut terms = Vec::new();
        let mut node = Node { value: k.clone(), b: 0, t: 0 };
        while !node.value.is_zero() {
            node.divide_out();
            let low = node.value.iter_u32_digits().next().unwrap_or(0);
            let digit = (low.wrapping_add(half) % (2 * half)) as i32 - half as i32;
            terms.push(node.term(digit));
            node.value = (BigInt::from(node.value) - digit).into_parts().1;
        }
        terms.reverse();
        Ok(Self { terms, digits: (1..half).step_by(2).collect() })
    }

    /// Doche and Habsieger's tree search: divide out the 2s and 3s, branch on m − 1 and m + 1, and keep the
    /// `width` smallest values of each level until one is 1. The first path to a value is kept.
    pub fn tree(k: &BigUint, width: u32) -> Result<Self> {
        checked_bits(k)?;
        ensure!(
            (1..=MAX_TREE_WIDTH).contains(&width),
            InvalidOption,
            "width must be from 1 to {MAX_TREE_WIDTH}"
        );
        if k.is_zero() {
            return Ok(Self { terms: Vec::new(), digits: vec![1] });
        }
        let mut root = Node { value: k.clone(), b: 0, t: 0 };
        root.divide_out();
        // Each node comes with the terms that lead to it, lowest first. The level is sorted by value.
        let mut level = vec![(root, Vec::new())];
        while !level[0].0.value.is_one() {
            let mut next: Vec<(Node, Vec<Term>)> = Vec::new();
            for (node, path) in &level {
                for (digit, value) in [(1, &node.value - 1u8), (-1, &node.value + 1u8)] {
                    let mut child = Node { value, ..*node };
                    child.divide_out();
                    if let Err(place) = next.binary_search_by(|(other, _)| other.value.cmp(&child.value)) {
                        next.insert(place, (child, [path.as_slice(), &[node.term(digit)]].concat()));
                    }
                }
            }
            next.truncate(width as usize);
            level = next;
        }
        let (one, mut terms) = level.swap_remove(0);
        terms.push(one.term(1));
        terms.reverse();
        Ok(Self { terms, digits: vec![1] })
    }

    /// The chain over ±`digits` whose [`Chain::operations`] are cheapest on `shape`; with no shape, one with
    /// the fewest terms.
    pub fn optimal(k: &BigUint, digits: &[u32], shape: Option<&Shape>) -> Result<Self> {
        Self::cheapest(k, digits, &[1, -1], shape)
    }

    /// As [`Chain::optimal`], among the chains that never subtract.
    pub fn optimal_unsigned(k: &BigUint, digits: &[u32], shape: Option<&Shape>) -> Result<Self> {
        Self::cheapest(k, digits, &[1], shape)
    }

    fn cheapest(k: &BigUint, digits: &[u32], signs: &[i32], shape: Option<&Shape>) -> Result<Self> {
        checked_bits(k)?;
        let in_range = digits.iter().all(|digit| (1..=MAX_DIGIT).contains(digit));
        ensure!(
            in_range && digits.contains(&1),
            InvalidOption,
            "digits must include 1, and lie from 1 to {MAX_DIGIT}"
        );
        let digits: Vec<u32> = (1..=MAX_DIGIT).filter(|digit| digits.contains(digit)).collect();
        let prices =
            shape.map_or(Prices { double: 0, triple: 0, add_one: 1, add_other: 1 }, |shape| Prices {
                double: shape.tenths(Operation::Double),
                triple: shape.tenths(Operation::Triple),
                add_one: shape.tenths(Operation::MixedAdd),
                add_other: shape.tenths(Operation::Readd),
            });
        Ok(Self { terms: optimal::search(k, &digits, signs, &prices), digits })
    }

    /// [d]P for each digit d, at index d, each by one doubling or addition of earlier ones where that is possible.
    pub fn tabulate<G: Reusing>(&self, group: &G, base: G::Operand) -> Vec<Option<G::Operand>> {
        let mut multiples = vec![None; MAX_DIGIT as usize + 1];
        multiples[1] = Some(base);
        for &digit in &self.digits {
            multiple(group, &mut multiples, digit as usize);
        }
        multiples
    }

    /// The chain's multiple of P from the table of [`Chain::tabulate`]; `None` if it has no terms.
    pub fn evaluate<G: Reusing>(
        &self,
        group: &G,
        multiples: &mut [Option<G::Operand>],
    ) -> Option<G::Operand> {
        evaluate_vartime(group, multiples, &self.terms)
    }

    /// Returns the chain's cost in the operations of Table I, including its table. A digit ±1 is a mixed addition,
    /// and any other digit is a readdition.
    pub fn operations(&self) -> Operations {
        let mut operations = Operations::default();
        let Some((first, rest)) = self.terms.split_first() else { return operations };
        let table = Tally::default();
        self.tabulate(&table, Known::Affine);
        // Table I has no cached additions, so each one in the table counts as plain or mixed.
        for (name, count) in table.operations().named() {
            let operation = match name {
                "DBL" => Operation::Double,
                "mADD" | "dmADD" | "mreADD" => Operation::MixedAdd,
                _ => Operation::Add,
            };
            operations.add(operation, count);
        }
        operations.add(Operation::Double, first.b);
        operations.add(Operation::Triple, first.t);
        for term in rest {
            operations.add(if term.digit.abs() == 1 { Operation::MixedAdd } else { Operation::Readd }, 1);
        }
        operations
    }
}

/// Makes sure that `multiples[d]` is there.
fn multiple<G: Reusing>(group: &G, multiples: &mut [Option<G::Operand>], d: usize) {
    if multiples[d].is_some() {
        return;
    }
    let present = |small: &usize| multiples[*small].is_some() && multiples[d - small].is_some();
    let small = (1..=d / 2).rev().find(present).unwrap_or(2);
    multiple(group, multiples, small);
    multiple(group, multiples, d - small);
    let (low, high) = (small.min(d - small), small.max(d - small));
    let (lower, upper) = multiples.split_at_mut(high);
    let sum = match (lower.get_mut(low).and_then(Option::as_mut), &mut upper[0]) {
        (Some(p), Some(q)) => group.add_vartime(q, p, false),
        (None, Some(half)) => group.double_vartime(half),
        _ => unreachable!("both parts were just computed"),
    };
    multiples[d] = Some(sum);
}

/// What is left of k after dividing by 2^b 3^t.
struct Node {
    value: BigUint,
    b: u32,
    t: u32,
}

impl Node {
    /// Removes all factors 2 and 3 from a positive value.
    fn divide_out(&mut self) {
        let twos = self.value.trailing_zeros().unwrap_or(0);
        self.value >>= twos;
        self.b += twos as u32;
        while (&self.value % 3u8).to_u8() == Some(0) {
            self.value /= 3u8;
            self.t += 1;
        }
    }

    fn term(&self, digit: i32) -> Term {
        Term { digit, b: self.b, t: self.t }
    }
}
