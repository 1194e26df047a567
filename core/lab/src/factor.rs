//! Integer factorisation with a bounded effort.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use crate::integer::is_prime;
use crate::short;

const TRIAL_DIVISION_BOUND: u32 = 1 << 12;
/// Steps of Pollard's rho for each composite. They find most factors below 2^32.
const RHO_STEPS: u32 = 1 << 17;

/// A partial factorisation. Both lists are in ascending order, with repeated factors repeated.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Factors {
    pub primes: Vec<BigInt>,
    /// The composite factors that the search could not split.
    pub composites: Vec<BigInt>,
}

impl Factors {
    /// The factors of the product of these positive integers.
    pub fn of_product(mut parts: Vec<BigInt>) -> Self {
        let mut factors = Self::default();
        while let Some(part) = parts.pop() {
            if is_prime(&part) {
                factors.primes.push(part);
            } else if let Some(divisor) = proper_divisor(&part) {
                parts.extend([part / &divisor, divisor]);
            } else if !part.is_one() {
                factors.composites.push(part);
            }
        }
        short::sort_by_key(&mut factors.primes, BigInt::clone);
        short::sort_by_key(&mut factors.composites, BigInt::clone);
        factors
    }
}

fn proper_divisor(n: &BigInt) -> Option<BigInt> {
    if let Some(small) = (2..TRIAL_DIVISION_BOUND).map(BigInt::from).find(|small| n.is_multiple_of(small)) {
        return Some(small);
    }
    // A batch of steps may find all factors at once, which splits nothing. So later attempts use single steps and
    // other sequences.
    let attempts = [(1, 128), (1, 1), (2, 1), (3, 1)].into_iter().filter(|_| !n.is_one());
    attempts.map_while(|(constant, batch)| rho(n, constant, batch)).find(|divisor| divisor != n)
}

/// A divisor above 1, by Brent's form of Pollard's rho on x^2 + `constant`, with one gcd for each batch of steps.
fn rho(n: &BigInt, constant: u32, batch: u32) -> Option<BigInt> {
    let (mut x, mut saved, mut product) = (BigInt::from(2), BigInt::from(2), BigInt::one());
    (1..=RHO_STEPS).find_map(|step| {
        x = (&x * &x + constant) % n;
        product = &product * (&x - &saved) % n;
        if step.is_power_of_two() {
            saved.clone_from(&x);
        }
        (step % batch == 0).then(|| product.gcd(n)).filter(|divisor| !divisor.is_one())
    })
}
