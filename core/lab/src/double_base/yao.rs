//! Arranges a scalar's terms for Yao's method, by deciding which table point goes into which bucket.

use fourfold_study::model::reuse::Reusing;
use fourfold_study::mul::yao::{self, Bucket, Radix};
use num_bigint::{BigInt, BigUint};

use super::cost::{Known, Operations, Tally};
use super::{Term, checked_bits};
use crate::{Result, ensure};

/// The widest digit of the original method, in bits.
pub const MAX_WIDTH: u32 = 8;

/// Which powers are tabulated, which also determines what the buckets represent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Algorithm 2: a table of [3^t]P and a bucket for each b.
    #[default]
    TriplingsFirst,
    /// Section VI-A: a table of [2^b]P and a bucket for each t.
    DoublingsFirst,
    /// The original method of section III-A: a table of [2^b]P and a bucket for each odd digit.
    OddDigits,
}

impl Order {
    /// Rejects terms that cannot be evaluated in this order.
    pub fn check(self, terms: &[Term]) -> Result<()> {
        for Term { digit, t, .. } in terms {
            if self == Self::OddDigits {
                let fits = digit % 2 != 0 && digit.unsigned_abs() < 1 << MAX_WIDTH && *t == 0;
                ensure!(
                    fits,
                    InvalidOption,
                    "each term must have t = 0 and an odd digit below 2^{MAX_WIDTH}"
                );
            } else {
                ensure!(digit.unsigned_abs() == 1, InvalidOption, "each term's digit must be 1");
            }
        }
        Ok(())
    }

    /// The table entry and the bucket of `term`.
    pub fn place(self, term: &Term) -> (usize, usize) {
        let (entry, bucket) = match self {
            Self::TriplingsFirst => (term.t, term.b),
            Self::DoublingsFirst => (term.b, term.t),
            Self::OddDigits => (term.b, term.digit.unsigned_abs() / 2),
        };
        (entry as usize, bucket as usize)
    }

    /// The factor of a bucket in the result.
    pub fn weight(self, bucket: usize) -> BigInt {
        match self {
            Self::TriplingsFirst => BigInt::from(1) << bucket,
            Self::DoublingsFirst => BigInt::from(3).pow(bucket as u32),
            Self::OddDigits => (2 * bucket + 1).into(),
        }
    }

    /// The ratio of each table point to the one before.
    pub fn table_radix(self) -> Radix {
        if self == Self::TriplingsFirst { Radix::Three } else { Radix::Two }
    }

    /// The table of `base` that is just long enough for `terms`.
    pub fn tabulate<'a, G: Reusing>(
        self,
        group: &G,
        base: G::Operand,
        terms: impl IntoIterator<Item = &'a Term>,
    ) -> Vec<G::Operand> {
        let last = terms.into_iter().map(|term| self.place(term).0).max().unwrap_or(0);
        let mut table = vec![base; last + 1];
        yao::tabulate_vartime(group, self.table_radix(), &mut table);
        table
    }

    /// Fills a bucket for each `(entry, bucket, negative)`, in the order given.
    pub fn fill<G: Reusing>(
        group: &G,
        table: &mut [G::Operand],
        places: impl IntoIterator<Item = (usize, usize, bool)>,
    ) -> Vec<Bucket<G::Operand>> {
        let mut buckets = Vec::new();
        for (entry, bucket, negative) in places {
            if buckets.len() <= bucket {
                buckets.resize(bucket + 1, Bucket::Empty);
            }
            buckets[bucket].put_vartime(group, table, entry, negative);
        }
        buckets
    }

    /// Adds up the buckets with their weights; `None` if all are empty.
    pub fn weigh<G: Reusing>(
        self,
        group: &G,
        table: &mut [G::Operand],
        buckets: &mut [Bucket<G::Operand>],
    ) -> Option<G::Operand> {
        match self {
            Self::TriplingsFirst => yao::weigh_by_powers_vartime(group, Radix::Two, table, buckets),
            Self::DoublingsFirst => yao::weigh_by_powers_vartime(group, Radix::Three, table, buckets),
            Self::OddDigits => yao::weigh_by_odd_digits_vartime(group, table, buckets),
        }
    }

    /// The `(entry, bucket, negative)` of each term, for [`Order::fill`].
    pub fn places(self, terms: &[Term]) -> impl Iterator<Item = (usize, usize, bool)> {
        terms.iter().map(move |term| {
            let (entry, bucket) = self.place(term);
            (entry, bucket, term.digit < 0)
        })
    }

    /// The sum of `terms` times `base`; `None` if there are none.
    pub fn evaluate<G: Reusing>(self, group: &G, base: G::Operand, terms: &[Term]) -> Option<G::Operand> {
        let mut table = self.tabulate(group, base, terms);
        let mut buckets = Self::fill(group, &mut table, self.places(terms));
        self.weigh(group, &mut table, &mut buckets)
    }

    /// The operations of Tables I and II that Yao's method spends on `terms`, for an affine P.
    pub fn operations(self, terms: &[Term]) -> Operations {
        let tally = Tally::default();
        self.evaluate(&tally, Known::Affine, terms);
        tally.operations()
    }
}

/// The digits of the original method, highest first: unsigned windows of `width` bits that slide up from the
/// lowest bit. Example 3.1 calls them a NAF.
pub fn odd_digits(k: &BigUint, width: u32) -> Result<Vec<Term>> {
    let bits = checked_bits(k)?;
    ensure!((1..=MAX_WIDTH).contains(&width), InvalidOption, "window must be from 1 to {MAX_WIDTH}");
    let bit = |index: u32| k.bit(index.into());
    let mut terms = Vec::new();
    let mut next = 0;
    while let Some(b) = (next..bits).find(|&b| bit(b)) {
        next = b + width;
        let digit = (b..next).rev().fold(0, |digit, index| 2 * digit + i32::from(bit(index)));
        terms.push(Term { digit, b, t: 0 });
    }
    terms.reverse();
    Ok(terms)
}
