//! Point counting over a prime field of two words.
//!
//! Schoof's algorithm gives the trace modulo small primes, at a cost that grows as the fourth power of each. Baby
//! steps and giant steps then search what is left of Hasse's interval, at the square root of its size.

mod polynomial;
mod schoof;
mod steps;

use fourfold::field::montgomery::Montgomery;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::base_curve;
use crate::curve::check_characteristic;
use crate::field::words;
use crate::{Result, ensure, error, short};

pub const MAX_BITS: u32 = 128;
/// Below this p, points are counted by trying every x.
const SMALL_PRIME: u32 = 1 << 10;
/// The primes for Schoof's algorithm. No larger one is worth its cost at [`MAX_BITS`].
const SCHOOF_PRIMES: [u32; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];
/// A prime l is worth using while the square root of the number of possible traces is above this constant times
/// l^4.
const SCHOOF_COST: i128 = 4;

type Element = [u64; 2];

/// y^2 = x^3 + ax + b over Fp.
struct PrimeCurve<'a> {
    f: Montgomery<2>,
    p: &'a BigInt,
    a: BigInt,
    b: BigInt,
}

impl PrimeCurve<'_> {
    fn element(&self, value: &BigInt) -> Element {
        self.f.element(&words(&value.mod_floor(self.p)))
    }
}

/// The traces `residue` + k `modulus` that are at most `limit` in size.
#[derive(Clone, Copy)]
struct Traces {
    residue: i128,
    modulus: i128,
    limit: i128,
}

impl Traces {
    /// Keeps only the traces that are congruent to `residue` modulo a new prime.
    fn narrow(&mut self, prime: u32, residue: u32) {
        while self.residue % i128::from(prime) != residue.into() {
            self.residue += self.modulus;
        }
        self.modulus *= i128::from(prime);
    }
}

/// The number of points of y^2 = x^3 + ax + b over Fp, the identity included.
pub fn count_points(p: &BigInt, coefficients: [&BigInt; 2]) -> Result<BigInt> {
    check_characteristic(p, MAX_BITS.into())?;
    Ok(p + 1u32 - trace(p, coefficients)?)
}

/// p + 1 less the number of points of y^2 = x^3 + ax + b, for a prime p above 3.
pub fn trace(p: &BigInt, coefficients: [&BigInt; 2]) -> Result<i128> {
    Ok(trace_unless(p, coefficients, |_, _| false)?.expect("no residue is unwanted"))
}

/// Returns the trace, or `None` as soon as `is_unwanted(l, trace mod l)` holds for a small prime l. The set of
/// primes depends on the size of p, and those that can end the count early are tried first.
pub fn trace_unless(
    p: &BigInt,
    [a, b]: [&BigInt; 2],
    is_unwanted: impl Fn(u32, u32) -> bool,
) -> Result<Option<i128>> {
    let fits = p.bits() <= MAX_BITS.into();
    ensure!(fits, TooLarge, "points are counted for p of up to {MAX_BITS} bits: give the trace");
    let model = base_curve(p, [a, b])?;
    if let Some((p, count)) =
        p.to_u32().filter(|&p| p < SMALL_PRIME).and_then(|p| Some((p, model.count_points()?)))
    {
        return Ok(Some(i128::from(p) + 1 - i128::from(count)));
    }
    let curve = PrimeCurve { f: Montgomery::new(words(p)), p, a: a.mod_floor(p), b: b.mod_floor(p) };
    let limit = (p * 4u32).sqrt().to_i128().expect("the limit has half the bits of p");
    let mut traces = Traces { residue: 0, modulus: 1, limit };
    let mut primes = primes_that_pay(2 * limit);
    short::sort_by_key(&mut primes, |&l| !(0..l).any(|residue| is_unwanted(l, residue)));
    for l in primes {
        let residue = curve.trace_modulo(l);
        if is_unwanted(l, residue) {
            return Ok(None);
        }
        traces.narrow(l, residue);
    }
    curve
        .only_trace(traces)
        .map(Some)
        .ok_or_else(|| error!(InvalidCurve, "no point determines the curve's order"))
}

/// The primes for Schoof's algorithm, when this many traces are possible.
fn primes_that_pay(mut traces: i128) -> Vec<u32> {
    let pays = |&l: &u32| {
        let before = traces;
        traces /= i128::from(l);
        before.isqrt() > SCHOOF_COST * i128::from(l).pow(4)
    };
    SCHOOF_PRIMES.into_iter().take_while(pays).collect()
}
