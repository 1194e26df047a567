//! Quadratic twists over Fp2 of any curve over Fp (Galbraith–Lin–Scott, Corollary 1 and Algorithm 1).

use std::ops::Range;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::{MAX_CANDIDATES, Search, Size, base_curve, counting, extension};
use crate::curve::{Conventions, Coordinate, Curve, Description, Equation, check_characteristic};
use crate::field::MAX_P_BITS;
use crate::integer::{is_prime, split_order};
use crate::{Result, ensure, error};

const MAX_COFACTOR: u32 = 1 << 16;
const TRACE_SAMPLES: usize = 8;

/// The twist of y^2 = x^3 + ax + b, with the psi whose eigenvalue is (p - 1) / t. Without the trace t, p must
/// be short enough to count points.
pub fn gls_curve(p: &BigInt, coefficients: [&BigInt; 2], trace: Option<&BigInt>) -> Result<Curve> {
    check_characteristic(p, MAX_P_BITS)?;
    let base = base_curve(p, coefficients)?;
    let trace = match trace {
        Some(trace) => trace.clone(),
        None => counting::trace(p, coefficients)?.into(),
    };
    let kills = |point| base.law().multiply(&(p + 1u32 - &trace), point).is_none();
    ensure!(
        trace.pow(2) <= p * 4u32 && base.walk().take(TRACE_SAMPLES).all(kills),
        InvalidCurve,
        "the trace is wrong: y^2 = x^3 + ax + b does not have p + 1 - trace points"
    );
    let too_smooth = || {
        error!(InvalidCurve, "(p - 1)^2 + trace^2 is not a prime times a cofactor of at most {MAX_COFACTOR}")
    };
    let (h, n) = split_order(&twist_order(p, &trace), MAX_COFACTOR).ok_or_else(too_smooth)?;
    let (field, u) = extension(p)?;
    let u = field.value(u);
    let [a, b] =
        coefficients.map(|coefficient| u.with(field.element(&Coordinate::new(coefficient.clone(), 0))));
    let mut description = Description {
        p: p.clone(),
        i_squared: field.i_squared().cloned(),
        equation: Equation::Weierstrass { a: a * u.square(), b: b * u.cube() }
            .map(|c| field.coordinate(&c.element)),
        n: Some(n),
        h: Some(h),
        generator: None,
        conventions: Conventions::DEFAULT,
    };
    let curve = Curve::new(description.clone())?;
    let is_negated = |lambda: &BigInt| !(lambda * &trace + 1u32 - p).is_multiple_of(curve.n());
    if !curve.endomorphism("psi").is_ok_and(|psi| is_negated(&psi.eigenvalue)) {
        return Ok(curve);
    }
    description.conventions.psi = 1;
    Curve::new(description)
}

fn twist_order(p: &BigInt, trace: &BigInt) -> BigInt {
    (p - 1u32).pow(2) + trace.pow(2)
}

/// Algorithm 1: y^2 = x^3 - 3x + B u^3 of prime order, with u^2 = 2 and p = 5 mod 8.
///
/// Candidate number j has B = j + 1, where the paper draws B at random, so that a search can be repeated.
#[derive(Clone, Debug)]
pub struct GlsSearch {
    p: BigInt,
}

impl GlsSearch {
    /// Starts a search. Given a bit length, p is the largest suitable prime of that length.
    pub fn new(size: Size) -> Result<Self> {
        size.check(counting::MAX_BITS)?;
        let p = match size {
            Size::Prime(p) => p,
            Size::Bits(bits) => {
                let mut p = (BigInt::from(1) << bits) - 3u32;
                while !is_prime(&p) {
                    p -= 8u32;
                }
                p
            }
        };
        ensure!(&p % 8u32 == 5.into(), InvalidOption, "Algorithm 1 needs p = 5 mod 8");
        Ok(Self { p })
    }
}

impl Search for GlsSearch {
    /// B and -B give the same order.
    fn candidates(&self) -> Range<u32> {
        0..self.p.to_u32().map_or(MAX_CANDIDATES, |p| (p / 2).min(MAX_CANDIDATES))
    }

    fn slice_length(&self) -> u32 {
        1 << (64u64.saturating_sub(self.p.bits()) / 8)
    }

    fn try_candidate(&self, index: u32) -> Option<Curve> {
        let p = &self.p;
        let coefficients = [&((p - 3u32) / 2u32), &BigInt::from(index + 1)];
        // At 127 bits, four out of five candidates are rejected at l = 2, 5, 13 or 17.
        let divides_order = |l: u32, trace: u32| twist_order(p, &trace.into()).is_multiple_of(&l.into());
        let trace = counting::trace_unless(p, coefficients, divides_order).ok()??.into();
        split_order(&twist_order(p, &trace), 1)?;
        gls_curve(p, coefficients, Some(&trace)).ok()
    }
}
