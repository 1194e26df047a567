//! What attacks other than Pollard's rho depend on: the quadratic twist, and the embedding degree.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::One;

use crate::curve::Curve;
use crate::factor::Factors;
use crate::integer::exact_sqrt;

/// The number of baby steps, and also of giant steps, in the search for the embedding degree.
const EMBEDDING_STEPS: u32 = 1 << 12;
/// The greatest embedding degree that is looked for.
pub const MAX_EMBEDDING_DEGREE: u32 = EMBEDDING_STEPS * EMBEDDING_STEPS;

/// The number of points on the quadratic twist of a curve with `order` points over a field of q elements.
pub fn twist_order(q: &BigInt, order: &BigInt) -> BigInt {
    (q + 1u32) * 2u32 - order
}

impl Curve {
    pub fn twist_order(&self) -> BigInt {
        twist_order(&self.field().size(), &self.order())
    }

    pub fn twist_factors(&self) -> Factors {
        // Where the twist comes from a curve over Fp, its order is (p + 1 - t)(p + 1 + t).
        let (order, middle) = (self.twist_order(), self.field().p() + 1u32);
        let trace = exact_sqrt(&(middle.pow(2) - &order)).filter(|_| self.field().degree() == 2);
        Factors::of_product(trace.map_or(vec![order], |trace| vec![&middle - &trace, &middle + &trace]))
    }

    /// The least k for which n divides q^k - 1, if it is at most [`MAX_EMBEDDING_DEGREE`]. There is none if n = p.
    pub fn embedding_degree(&self) -> Option<u32> {
        let (n, q) = (self.n(), self.field().size());
        let powers =
            |base: BigInt| std::iter::successors(Some(BigInt::one()), move |power| Some(power * &base % n));
        if let Some((_, degree)) =
            powers(q.clone()).zip(0..=EMBEDDING_STEPS).skip(1).find(|(power, _)| power.is_one())
        {
            return Some(degree);
        }
        let giant = q.modpow(&EMBEDDING_STEPS.into(), n);
        let mut babies = BTreeMap::new();
        babies.extend(powers(q).zip(0..EMBEDDING_STEPS));
        let degree = |(power, i): (BigInt, u32)| Some(i * EMBEDDING_STEPS - babies.get(&power)?);
        powers(giant).skip(1).zip(1..=EMBEDDING_STEPS).find_map(degree).filter(|_| n != self.field().p())
    }
}
