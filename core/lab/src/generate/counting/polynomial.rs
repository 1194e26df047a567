//! Polynomials over a prime field of two words, modulo one of degree at most 264.
//!
//! At these degrees the schoolbook product is fast enough if it reduces seldom. So each coefficient of a quotient
//! or remainder is one long sum of limb products, which is reduced once.

use std::ops::{Add, Mul, Sub};

use fourfold::field::montgomery::Montgomery;
use fourfold::field::{Arithmetic, Field};
use fourfold::limbs;
use num_bigint::BigInt;

use super::Element;

const LIMB_BITS: usize = 26;
/// A column gets at most five products below 2^52 for each term of the two factors' convolution and of the
/// quotient's with the modulus. That is 2,640 products, and 4,096 fit.
const MAX_DEGREE: usize = 264;

type Limbs = [u64; 5];
/// Column k has the weight 2^(26 k).
type Columns = [u64; 9];

/// Fp\[x\], or a quotient of it.
pub struct Ring {
    f: Montgomery<2>,
    /// 1, 2^78 and 2^156 as plain integers modulo p: the weights of three columns at a time.
    weights: [Element; 3],
    /// The reduction of x^d modulo the ring's modulus, where d is the length of this list. It is `None` for Fp\[x\]
    /// itself.
    overflow: Option<Vec<Limbs>>,
}

/// The lowest coefficient comes first, and the last is not zero.
#[derive(Clone)]
pub struct Polynomial<'r> {
    ring: &'r Ring,
    coefficients: Vec<Element>,
}

impl Ring {
    pub fn new(f: Montgomery<2>) -> Self {
        let step = f.element(&[0, 1 << (3 * LIMB_BITS - 64)]);
        Self { f, weights: [f.one(), step, f.sqr(&step)].map(|weight| f.integer(&weight)), overflow: None }
    }

    /// The polynomials modulo one that is not constant.
    pub fn modulo(modulus: &Polynomial) -> Self {
        let f = modulus.ring.f;
        let (leading, rest) = modulus.coefficients.split_last().expect("the modulus is not zero");
        assert!(rest.len() <= MAX_DEGREE);
        let factor = f.neg(&f.inv(leading));
        Self { overflow: Some(rest.iter().map(|c| split(&f.mul(c, &factor))).collect()), ..Self::new(f) }
    }

    /// In a quotient ring, the degree must be below that of the modulus.
    pub fn polynomial(&self, mut coefficients: Vec<Element>) -> Polynomial<'_> {
        while coefficients.last() == Some(&self.f.zero()) {
            coefficients.pop();
        }
        Polynomial { ring: self, coefficients }
    }

    /// The element for a sum of products of elements.
    fn reduce(&self, columns: &Columns) -> Element {
        let parts = columns.as_chunks().0.iter().zip(&self.weights);
        parts.fold(self.f.zero(), |sum, (&[low, middle, high], weight)| {
            let part =
                u128::from(low) + (u128::from(middle) << LIMB_BITS) + (u128::from(high) << (2 * LIMB_BITS));
            self.f.add(&sum, &self.f.mul(&[part as u64, (part >> 64) as u64], weight))
        })
    }
}

fn split(element: &Element) -> Limbs {
    std::array::from_fn(|i| limbs::bits_from(element, i * LIMB_BITS) % (1 << LIMB_BITS))
}

/// Adds the coefficient of x^`k` in the product of `left` and `right`.
fn add_coefficient(columns: &mut Columns, left: &[Limbs], right: &[Limbs], k: usize) {
    let (first, end) = ((k + 1).saturating_sub(right.len()), left.len().min(k + 1));
    if first < end {
        add_products(columns, &left[first..end], &right[k + 1 - end..=k - first]);
    }
}

/// Adds the products of `left` with `right` reversed. Nearly all the time of Schoof's algorithm is spent here.
fn add_products(columns: &mut Columns, left: &[Limbs], right: &[Limbs]) {
    let mut c = *columns;
    for (a, b) in left.iter().zip(right.iter().rev()) {
        c[0] += a[0] * b[0];
        c[1] += a[0] * b[1] + a[1] * b[0];
        c[2] += a[0] * b[2] + a[1] * b[1] + a[2] * b[0];
        c[3] += a[0] * b[3] + a[1] * b[2] + a[2] * b[1] + a[3] * b[0];
        c[4] += a[0] * b[4] + a[1] * b[3] + a[2] * b[2] + a[3] * b[1] + a[4] * b[0];
        c[5] += a[1] * b[4] + a[2] * b[3] + a[3] * b[2] + a[4] * b[1];
        c[6] += a[2] * b[4] + a[3] * b[3] + a[4] * b[2];
        c[7] += a[3] * b[4] + a[4] * b[3];
        c[8] += a[4] * b[4];
    }
    *columns = c;
}

impl<'r> Polynomial<'r> {
    pub fn is_zero(&self) -> bool {
        self.coefficients.is_empty()
    }

    pub fn one(&self) -> Self {
        self.ring.polynomial(vec![self.ring.f.one()])
    }

    fn product(&self, other: &Self) -> Self {
        let (left, right) = (self.limbs(), other.limbs());
        let length = (left.len() + right.len()).saturating_sub(1);
        self.remainder(length, &|columns, k| add_coefficient(columns, &left, &right, k))
    }

    /// Each product of two different coefficients occurs twice, and is computed once.
    pub fn square(&self) -> Self {
        let limbs = self.limbs();
        self.remainder((2 * limbs.len()).saturating_sub(1), &|columns, k| {
            add_coefficient(columns, &limbs[..k.div_ceil(2)], &limbs, k);
            *columns = columns.map(|column| 2 * column);
            if k % 2 == 0 {
                add_products(columns, &limbs[k / 2..=k / 2], &limbs[k / 2..=k / 2]);
            }
        })
    }

    pub fn cube(&self) -> Self {
        &self.square() * self
    }

    /// A short polynomial costs little more than the squarings.
    pub fn pow(&self, exponent: &BigInt) -> Self {
        (0..exponent.bits()).rev().fold(self.one(), |power, position| {
            if exponent.bit(position) { &power.square() * self } else { power.square() }
        })
    }

    /// Each of `outer` with `self` in place of x, in about 2 sqrt(N d) products (Brent and Kung).
    pub fn substitute_into<const N: usize>(&self, outer: [&Self; N]) -> [Self; N] {
        let block = outer.iter().map(|polynomial| polynomial.coefficients.len()).sum::<usize>().isqrt() + 1;
        // Row k holds the coefficients of x^k in the powers of `self` below `block`.
        let (mut rows, mut power) = (Vec::<Vec<Limbs>>::new(), self.one());
        for exponent in 0..block {
            rows.resize(rows.len().max(power.coefficients.len()), vec![Limbs::default(); block]);
            rows.iter_mut().zip(power.limbs()).for_each(|(row, limbs)| row[block - 1 - exponent] = limbs);
            power = &power * self;
        }
        let combination = |factors: &[Limbs]| {
            let coefficient = |row: &Vec<Limbs>| {
                let mut columns = Columns::default();
                add_products(&mut columns, factors, row);
                self.ring.reduce(&columns)
            };
            self.ring.polynomial(rows.iter().map(coefficient).collect())
        };
        outer.map(|polynomial| {
            let horner = |sum: Self, factors| &(&sum * &power) + &combination(factors);
            polynomial.limbs().chunks(block).rev().fold(self.ring.polynomial(Vec::new()), horner)
        })
    }

    fn limbs(&self) -> Vec<Limbs> {
        self.coefficients.iter().map(split).collect()
    }

    /// Returns the remainder of a polynomial with `length` coefficients, by long division. `dividend` writes
    /// coefficient k into zeroed columns.
    fn remainder(&self, length: usize, dividend: &dyn Fn(&mut Columns, usize)) -> Self {
        let overflow = self.ring.overflow.as_deref();
        let kept = overflow.map_or(length, |overflow| length.min(overflow.len()));
        let (mut quotient, mut remainder) = (vec![Limbs::default(); length - kept], vec![[0; 2]; kept]);
        for k in (0..length).rev() {
            let mut columns = Columns::default();
            dividend(&mut columns, k);
            // This reads only the quotient's coefficients above k - d, which are known.
            add_coefficient(&mut columns, &quotient, overflow.unwrap_or_default(), k);
            match (k.checked_sub(kept), self.ring.reduce(&columns)) {
                (Some(place), coefficient) => quotient[place] = split(&coefficient),
                (None, coefficient) => remainder[k] = coefficient,
            }
        }
        self.ring.polynomial(remainder)
    }

    fn combine(&self, other: &Self, operator: fn(&Montgomery<2>, &Element, &Element) -> Element) -> Self {
        let mut result = self.coefficients.clone();
        result.resize(result.len().max(other.coefficients.len()), self.ring.f.zero());
        result.iter_mut().zip(&other.coefficients).for_each(|(a, b)| *a = operator(&self.ring.f, a, b));
        self.ring.polynomial(result)
    }
}

impl PartialEq for Polynomial<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.coefficients == other.coefficients
    }
}

impl<'r> Add for &Polynomial<'r> {
    type Output = Polynomial<'r>;

    fn add(self, other: Self) -> Polynomial<'r> {
        self.combine(other, Montgomery::add)
    }
}

impl<'r> Sub for &Polynomial<'r> {
    type Output = Polynomial<'r>;

    fn sub(self, other: Self) -> Polynomial<'r> {
        self.combine(other, Montgomery::sub)
    }
}

impl<'r> Mul for &Polynomial<'r> {
    type Output = Polynomial<'r>;

    fn mul(self, other: Self) -> Polynomial<'r> {
        self.product(other)
    }
}
