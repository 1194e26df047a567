//! Fp or Fp2 for a prime that is only known at run time. Both are one type, so that generic code is compiled only
//! once.

use std::ops::{Add, Div, Mul, Neg, Sub};

use fourfold::ct::Mask;
use fourfold::field::montgomery::Montgomery;
use fourfold::field::{Arithmetic, Field};
use fourfold_study::field::fp2::Fp2;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::integer::{is_square_mod, sqrt_mod};

const WORDS: usize = 6;
/// The largest supported bit length of p.
pub const MAX_P_BITS: u64 = 64 * WORDS as u64;

/// `[re, im]`, each fully reduced in Montgomery's form, so equal elements have equal words.
pub type Element = [[u64; WORDS]; 2];

/// A field element as integers: re + im i. Over Fp, `im` is zero. The order is that of (re, im).
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coordinate {
    pub re: BigInt,
    pub im: BigInt,
}

impl Coordinate {
    pub fn new(re: impl Into<BigInt>, im: impl Into<BigInt>) -> Self {
        Self { re: re.into(), im: im.into() }
    }
}

#[derive(Clone, Debug)]
pub struct RuntimeField {
    p: BigInt,
    i_squared: Option<BigInt>,
    base: Montgomery<WORDS>,
    extension: Option<Fp2<Montgomery<WORDS>>>,
}

/// The low words of a non-negative integer.
pub fn words<const N: usize>(value: &BigInt) -> [u64; N] {
    let mut digits = value.iter_u64_digits();
    std::array::from_fn(|_| digits.next().unwrap_or(0))
}

impl RuntimeField {
    /// `p` is an odd prime of at most [`MAX_P_BITS`] bits, and `i_squared` a non-square modulo it.
    pub(crate) fn new(p: &BigInt, i_squared: Option<&BigInt>) -> Self {
        let base = Montgomery::new(words(p));
        let extension = i_squared.map(|square| Fp2::new(base, base.element(&words(&square.mod_floor(p)))));
        Self { p: p.clone(), i_squared: i_squared.cloned(), base, extension }
    }

    pub fn p(&self) -> &BigInt {
        &self.p
    }

    /// Returns the non-residue i^2, or `None` over Fp.
    pub fn i_squared(&self) -> Option<&BigInt> {
        self.i_squared.as_ref()
    }

    pub fn degree(&self) -> usize {
        1 + usize::from(self.extension.is_some())
    }

    /// The number of elements.
    pub fn size(&self) -> BigInt {
        self.p.pow(self.degree() as u32)
    }

    /// Reduces both parts modulo p. Over Fp, `im` must be zero.
    pub fn element(&self, coordinate: &Coordinate) -> Element {
        [&coordinate.re, &coordinate.im].map(|part| self.base.element(&words(&part.mod_floor(&self.p))))
    }

    pub fn integer(&self, value: i64) -> Element {
        self.element(&Coordinate::new(value, 0))
    }

    /// Both parts in [0, p).
    pub fn coordinate(&self, element: &Element) -> Coordinate {
        let [re, im] = element.map(|part| {
            BigInt::from_bytes_le(Sign::Plus, self.base.integer(&part).map(u64::to_le_bytes).as_flattened())
        });
        Coordinate { re, im }
    }

    /// Wraps an element in a [`Value`], which supports arithmetic operators.
    pub fn value(&self, element: Element) -> Value<'_> {
        Value::new(self, element)
    }

    /// The product with the conjugate; over Fp, the element itself.
    fn norm(&self, Coordinate { re, im }: &Coordinate) -> BigInt {
        self.i_squared.as_ref().map_or(re.clone(), |square| re * re - square * im * im)
    }

    /// Zero counts as a square.
    pub fn is_square(&self, element: &Element) -> bool {
        is_square_mod(&self.norm(&self.coordinate(element)), &self.p)
    }

    /// The smaller square root, in the order of [`Coordinate`].
    pub fn sqrt(&self, element: &Element) -> Option<Element> {
        let root = self.element(&self.either_root(&self.coordinate(element))?);
        [root, self.neg(&root)].into_iter().min_by_key(|root| self.coordinate(root))
    }

    /// Both square roots, the smaller first, or none. Zero has one.
    pub fn roots(&self, element: &Element) -> Vec<Element> {
        let mut roots: Vec<_> = self.sqrt(element).into_iter().flat_map(|r| [r, self.neg(&r)]).collect();
        roots.dedup();
        roots
    }

    fn either_root(&self, square: &Coordinate) -> Option<Coordinate> {
        let p = &self.p;
        if square.im.is_zero() {
            return sqrt_mod(&square.re, p).map(|re| Coordinate::new(re, 0)).or_else(|| {
                let inverse = self.i_squared.as_ref()?.mod_floor(p).modinv(p)?;
                Some(Coordinate::new(0, sqrt_mod(&(&square.re * inverse), p)?))
            });
        }
        // The real part of a root squares to (re + s) / 2, where s is one of the roots of the norm.
        let s = sqrt_mod(&self.norm(square), p)?;
        let half: BigInt = (p + 1u32) >> 1;
        let re = [-&s, s].iter().find_map(|s| sqrt_mod(&((&square.re + s) * &half), p))?;
        let im = &square.im * half * re.modinv(p)?;
        Some(Coordinate { re, im })
    }

    #[inline(always)]
    fn real(&self, re: [u64; WORDS]) -> Element {
        [re, [0; WORDS]]
    }
}

impl Arithmetic for RuntimeField {
    type El = Element;

    fn small(&self, value: i32) -> Element {
        self.real(self.base.small(value))
    }

    fn zero(&self) -> Element {
        self.real(self.base.zero())
    }

    fn one(&self) -> Element {
        self.real(self.base.one())
    }

    #[inline(never)]
    fn add(&self, a: &Element, b: &Element) -> Element {
        self.extension.as_ref().map_or_else(|| self.real(self.base.add(&a[0], &b[0])), |f| f.add(a, b))
    }

    #[inline(never)]
    fn sub(&self, a: &Element, b: &Element) -> Element {
        self.extension.as_ref().map_or_else(|| self.real(self.base.sub(&a[0], &b[0])), |f| f.sub(a, b))
    }

    #[inline(never)]
    fn mul(&self, a: &Element, b: &Element) -> Element {
        self.extension.as_ref().map_or_else(|| self.real(self.base.mul(&a[0], &b[0])), |f| f.mul(a, b))
    }

    #[inline(never)]
    fn sqr(&self, a: &Element) -> Element {
        self.extension.as_ref().map_or_else(|| self.real(self.base.sqr(&a[0])), |f| f.sqr(a))
    }

    fn times_i(&self, a: &Element) -> Option<Element> {
        self.extension.as_ref()?.times_i(a)
    }

    #[inline(never)]
    fn conjugate(&self, a: &Element) -> Element {
        self.extension.as_ref().map_or(*a, |f| f.conjugate(a))
    }
}

impl Field for RuntimeField {
    #[inline(never)]
    fn inv(&self, a: &Element) -> Element {
        // The general inversion takes as long for a toy prime as for one of six words.
        if let Some(p) = self.p.to_i32() {
            let conjugate = self.conjugate(a);
            let norm = self.base.integer(&self.mul(a, &conjugate)[0])[0] as i32;
            return self.mul_small(&conjugate, norm.extended_gcd(&p).x);
        }
        self.extension.as_ref().map_or_else(|| self.real(self.base.inv(&a[0])), |f| f.inv(a))
    }

    fn is_zero(&self, a: &Element) -> Mask {
        Mask::all_zero(a.as_flattened())
    }
}

/// A [`RuntimeField`], or a wrapper of one that counts.
pub type AnyField<'f> = &'f dyn Field<El = Element>;

/// An element that knows its field, so that formulas read as they do on paper.
#[derive(Clone, Copy)]
pub struct Value<'f> {
    field: AnyField<'f>,
    pub element: Element,
}

impl<'f> Value<'f> {
    pub fn new(field: AnyField<'f>, element: Element) -> Self {
        Self { field, element }
    }

    /// Wraps another element of the same field.
    pub fn with(self, element: Element) -> Self {
        Self { element, ..self }
    }

    pub fn is_zero(self) -> bool {
        self.element == Element::default()
    }

    pub fn square(self) -> Self {
        self.with(self.field.sqr(&self.element))
    }

    pub fn cube(self) -> Self {
        self.square() * self
    }

    pub fn conjugate(self) -> Self {
        self.with(self.field.conjugate(&self.element))
    }

    /// Returns the inverse, or zero if the value is zero.
    pub fn inverse(self) -> Self {
        self.with(self.field.inv(&self.element))
    }

    /// The power by a non-negative exponent.
    pub fn pow(self, exponent: &BigInt) -> Self {
        (0..exponent.bits()).rev().fold(self.with(self.field.one()), |power, position| {
            if exponent.bit(position) { power.square() * self } else { power.square() }
        })
    }
}

impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.element == other.element
    }
}

impl Neg for Value<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.with(self.field.neg(&self.element))
    }
}

/// Each operator takes another value or a small integer on its right.
macro_rules! operators {
    ($($name:ident::$method:ident = |$f:ident, $a:ident, $b:ident| $result:expr;)+) => {$(
        impl $name for Value<'_> {
            type Output = Self;

            #[inline(never)]
            fn $method(self, other: Self) -> Self {
                let ($f, $a, $b) = (self.field, &self.element, &other.element);
                self.with($result)
            }
        }

        impl $name<i32> for Value<'_> {
            type Output = Self;

            #[inline(never)]
            fn $method(self, other: i32) -> Self {
                self.$method(self.with(self.field.small(other)))
            }
        }
    )+};
}

operators! {
    Add::add = |f, a, b| f.add(a, b);
    Sub::sub = |f, a, b| f.sub(a, b);
    Mul::mul = |f, a, b| f.mul(a, b);
    Div::div = |f, a, b| f.mul(a, &f.inv(b));
}
