//! Facts about a curve's group that protocols and readers ask for.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, ToPrimitive};

use super::{Curve, Equation};
use crate::integer::log2;

/// For each prime, a sample point misses the largest power of it in the group's exponent with probability at most
/// 1/2.
const EXPONENT_SAMPLES: usize = 24;
const MAX_FACTORED_COFACTOR: u32 = 1 << 20;

impl Curve {
    /// The least c for which \[c\]P is always in the subgroup, from sample points. `None` if h is above 2^20.
    pub fn cofactor_exponent(&self) -> Option<&BigInt> {
        let derive = || {
            let h = self.h.to_u32().filter(|&h| h <= MAX_FACTORED_COFACTOR)?;
            let (law, mut exponent) = (self.model.law(), 1u32);
            for point in self.model.walk().take(EXPONENT_SAMPLES) {
                if exponent == h {
                    break;
                }
                let small = law.multiply(&self.n, point);
                let mut divisors = (1..=h).filter(|&divisor| h.is_multiple_of(divisor));
                exponent =
                    exponent.lcm(&divisors.find(|&order| law.multiply(&order.into(), small).is_none())?);
            }
            Some(exponent.into())
        };
        self.cofactor_exponent.get_or_init(derive).as_ref()
    }

    /// Whether this is an Edwards curve whose unified addition has no exception on any point.
    pub fn is_complete(&self) -> bool {
        let field = self.field();
        matches!(self.equation(), Equation::Edwards { a, d } if field.is_square(&a) && !field.is_square(&d))
    }

    /// Returns log2 of the expected steps of Pollard's rho, with the speed-up from negation and from every
    /// endomorphism of finite order.
    pub fn rho_bits(&self) -> f64 {
        let order =
            |eigenvalue: &BigInt| (1..=12u32).find(|&k| eigenvalue.modpow(&k.into(), &self.n).is_one());
        let orders = self.endomorphisms().iter().filter_map(|map| order(&map.eigenvalue));
        let class_size = orders.fold(2, |size: u32, order| size.lcm(&order));
        (log2(&self.n) + (std::f64::consts::PI / f64::from(2 * class_size)).log2()) / 2.0
    }
}
