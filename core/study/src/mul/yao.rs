//! Yao's method (Méloni–Hasan, section III and Algorithm 2).
//!
//! To multiply by a sum of products a·b, it tabulates the points [b]P, adds each into the bucket of its factor a,
//! and finally sums the buckets with their weights. The original method tabulates doublings, and has a bucket for
//! each odd digit. The double-base method tabulates the powers of one base, and has a bucket for each power of the
//! other. Then n terms cost max(b) doublings, max(t) triplings and n − 1 additions, whatever the order of the
//! exponents.

use crate::model::reuse::Reusing;

/// One of the two bases, 2 or 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Radix {
    Two,
    Three,
}

impl Radix {
    /// Doubles or triples `p`.
    pub fn scale_vartime<G: Reusing>(self, group: &G, p: &mut G::Operand) -> G::Operand {
        match self {
            Self::Two => group.double_vartime(p),
            Self::Three => group.triple_vartime(p),
        }
    }
}

/// Sets each `table[i]` to radix^i times `table[0]`.
pub fn tabulate_vartime<G: Reusing>(group: &G, radix: Radix, table: &mut [G::Operand]) {
    for i in 1..table.len() {
        table[i] = radix.scale_vartime(group, &mut table[i - 1]);
    }
}

/// A signed sum of table points.
#[derive(Clone)]
pub enum Bucket<P> {
    Empty,
    /// A single table point. It is referenced and not copied, so that the values an addition caches in it benefit
    /// the next addition.
    Entry {
        index: usize,
        negative: bool,
    },
    Accumulator {
        point: P,
        negative: bool,
    },
}

impl<P: Clone> Bucket<P> {
    /// Adds or subtracts `table[index]`. For an empty bucket, this needs no group operation.
    pub fn put_vartime<G>(&mut self, group: &G, table: &mut [P], index: usize, negative: bool)
    where
        G: Reusing<Operand = P>,
    {
        // The addend is copied, because the bucket may refer to the same table entry.
        let mut addend = table[index].clone();
        *self = match self.content(table) {
            None => Self::Entry { index, negative },
            Some((held, held_negative)) => {
                let point = group.add_vartime(held, &mut addend, negative != held_negative);
                table[index] = addend;
                Self::Accumulator { point, negative: held_negative }
            }
        };
    }

    /// Adds the bucket to `total`, where `None` is the empty sum.
    pub fn pour_vartime<G>(&mut self, group: &G, table: &mut [P], total: &mut Option<P>)
    where
        G: Reusing<Operand = P>,
    {
        if let Some((point, negative)) = self.content(table) {
            accumulate_vartime(group, total, point, negative);
        }
    }

    fn content<'a>(&'a mut self, table: &'a mut [P]) -> Option<(&'a mut P, bool)> {
        match self {
            Self::Empty => None,
            Self::Entry { index, negative } => Some((&mut table[*index], *negative)),
            Self::Accumulator { point, negative } => Some((point, *negative)),
        }
    }
}

/// Adds ±`addend` to `total`, where `None` is the empty sum.
pub fn accumulate_vartime<G: Reusing>(
    group: &G,
    total: &mut Option<G::Operand>,
    addend: &mut G::Operand,
    negative: bool,
) {
    *total = Some(match total {
        Some(sum) => group.add_vartime(sum, addend, negative),
        None if negative => group.negated(addend),
        None => addend.clone(),
    });
}

/// Returns Σ radix^i · `buckets[i]` by Horner's rule (lines 8 to 11 of Algorithm 2), or `None` if all are empty.
pub fn weigh_by_powers_vartime<G: Reusing>(
    group: &G,
    radix: Radix,
    table: &mut [G::Operand],
    buckets: &mut [Bucket<G::Operand>],
) -> Option<G::Operand> {
    let mut total = None;
    for bucket in buckets.iter_mut().rev() {
        total = total.map(|mut sum| radix.scale_vartime(group, &mut sum));
        bucket.pour_vartime(group, table, &mut total);
    }
    total
}

/// Returns Σ (2i + 1) · `buckets[i]` by running sums (Example 3.1), or `None` if all are empty.
pub fn weigh_by_odd_digits_vartime<G: Reusing>(
    group: &G,
    table: &mut [G::Operand],
    buckets: &mut [Bucket<G::Operand>],
) -> Option<G::Operand> {
    // Bucket i occurs in i of the running sums, whose total is doubled, and once more in the final running sum.
    let (mut running, mut total) = (None, None);
    for (i, bucket) in buckets.iter_mut().enumerate().rev() {
        bucket.pour_vartime(group, table, &mut running);
        if i == 0 {
            total = total.map(|mut sum| group.double_vartime(&mut sum));
        }
        if let Some(running) = &mut running {
            accumulate_vartime(group, &mut total, running, false);
        }
    }
    total
}
