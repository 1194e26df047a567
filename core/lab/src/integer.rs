//! Number theory on big integers.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};
use sha2::{Digest, Sha512};

/// Miller–Rabin rounds after the one to base 2. A composite passes each with probability below 1/4.
const PRIMALITY_ROUNDS: u8 = 24;
const TRIAL_DIVISION_BOUND: u32 = 512;

/// The integer nearest to `numerator / denominator`; halves round up.
pub fn divide_to_nearest(numerator: &BigInt, denominator: &BigInt) -> BigInt {
    (numerator * 2u32 + denominator).div_floor(&(denominator * 2u32))
}

pub fn dot(left: &[BigInt], right: &[BigInt]) -> BigInt {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// The base-2 logarithm of a positive integer of any size.
pub fn log2(value: &BigInt) -> f64 {
    let dropped = value.bits().saturating_sub(64);
    (value >> dropped).to_f64().map_or(0.0, f64::log2) + dropped as f64
}

/// The square root of a perfect square.
pub fn exact_sqrt(value: &BigInt) -> Option<BigInt> {
    (!value.is_negative()).then(|| value.sqrt()).filter(|root| &(root * root) == value)
}

/// Trial division and one Miller–Rabin round: the filter of a search, which [`is_prime`] confirms.
pub fn may_be_prime(n: &BigInt) -> bool {
    if n < &BigInt::from(2) {
        return false;
    }
    let mut divisors = std::iter::once(2).chain((3..TRIAL_DIVISION_BOUND).step_by(2));
    match divisors.find(|&divisor| (n % divisor).is_zero()) {
        Some(divisor) => n == &BigInt::from(divisor),
        None => is_strong_probable_prime(n, &BigInt::from(2)),
    }
}

/// Miller–Rabin with bases hashed from `n`, so that no composite can be built to suit them.
pub fn is_prime(n: &BigInt) -> bool {
    let passes = |round: u8| {
        let hash = Sha512::new().chain_update([round]).chain_update(n.to_signed_bytes_le()).finalize();
        let base = BigInt::from_bytes_le(Sign::Plus, &hash) % n;
        base.is_zero() || is_strong_probable_prime(n, &base)
    };
    let is_settled = n < &BigInt::from(TRIAL_DIVISION_BOUND.pow(2));
    may_be_prime(n) && (is_settled || (0..PRIMALITY_ROUNDS).all(passes))
}

fn is_strong_probable_prime(n: &BigInt, base: &BigInt) -> bool {
    let minus_one = n - 1u32;
    let twos = minus_one.trailing_zeros().unwrap_or(0);
    let mut power = base.modpow(&(&minus_one >> twos), n);
    if power.is_one() {
        return true;
    }
    for _ in 0..twos {
        if power == minus_one {
            return true;
        }
        power = &power * &power % n;
    }
    false
}

/// Whether `value` is zero or a square modulo the odd prime `p`.
pub fn is_square_mod(value: &BigInt, p: &BigInt) -> bool {
    value.mod_floor(p).modpow(&(p >> 1), p) <= BigInt::one()
}

/// The least positive non-square modulo the odd prime `p`.
pub fn least_non_square(p: &BigInt) -> Option<BigInt> {
    // It is below 2 ln^2 p (Bach, under the Riemann hypothesis); the bound ends the loop on a composite.
    (2..=p.bits() * p.bits()).map(BigInt::from).find(|candidate| !is_square_mod(candidate, p))
}

/// A square root modulo the odd prime `p`, by Tonelli–Shanks.
pub fn sqrt_mod(value: &BigInt, p: &BigInt) -> Option<BigInt> {
    let value = value.mod_floor(p);
    if value.is_zero() {
        return Some(value);
    }
    let twos = (p - 1u32).trailing_zeros()?;
    let odd = p >> twos;
    let power = value.modpow(&(&odd >> 1), p);
    // Invariant: root^2 = value * error, and the order of `error` is a power of two.
    let mut root = &power * &value % p;
    let mut error = &power * &root % p;
    if twos > 1 && !error.is_one() {
        let mut generator = least_non_square(p)?.modpow(&odd, p);
        for order_log in (1..twos).rev() {
            let squared = &generator * &generator % p;
            if !error.modpow(&(BigInt::one() << (order_log - 1)), p).is_one() {
                root = root * &generator % p;
                error = error * &squared % p;
            }
            generator = squared;
        }
    }
    error.is_one().then_some(root)
}

/// Both roots of X^2 + rX + s modulo the odd prime `p`, or none.
pub fn quadratic_roots(r: &BigInt, s: &BigInt, p: &BigInt) -> Vec<BigInt> {
    let half: BigInt = (p + 1u32) >> 1;
    let roots = sqrt_mod(&(r * r - s * 4u32), p).into_iter().flat_map(|root| [-&root, root]);
    roots.map(|root| ((root - r) * &half).mod_floor(p)).collect()
}

/// Splits `order` into a cofactor of at most `max_cofactor` and a probable prime that does not divide it.
pub fn split_order(order: &BigInt, max_cofactor: u32) -> Option<(BigInt, BigInt)> {
    let mut rest = order.clone();
    for divisor in 2..=max_cofactor {
        while rest > BigInt::from(divisor) && (&rest % divisor).is_zero() {
            rest /= divisor;
        }
    }
    let cofactor = order / &rest;
    let fits = cofactor <= BigInt::from(max_cofactor) && rest > BigInt::from(3);
    (fits && !cofactor.is_multiple_of(&rest) && may_be_prime(&rest)).then_some((cofactor, rest))
}
