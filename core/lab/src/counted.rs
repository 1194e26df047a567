//! A field that counts its operations, by the conventions of the papers' tables.

use std::cell::Cell;
use std::ops::{Add, Sub};
use std::rc::Rc;

use fourfold::ct::Mask;
use fourfold::field::constant::times_by_additions;
use fourfold::field::{Arithmetic, Encoded, Field, Load};
use fourfold::limbs::U256;

use crate::field::RuntimeField;

/// The field that the lab runs every method on.
pub type CountedField = Counted<RuntimeField>;

/// Operations in the field that a curve is defined over: the papers' m, s, a and i.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub mul: u64,
    pub sqr: u64,
    /// Additions, subtractions, negations, doublings, conjugations and products by i.
    pub add: u64,
    pub inv: u64,
}

impl Counts {
    fn combine(self, other: Self, operator: fn(u64, u64) -> u64) -> Self {
        Self {
            mul: operator(self.mul, other.mul),
            sqr: operator(self.sqr, other.sqr),
            add: operator(self.add, other.add),
            inv: operator(self.inv, other.inv),
        }
    }
}

impl Add for Counts {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.combine(other, u64::add)
    }
}

impl Sub for Counts {
    type Output = Self;
    fn sub(self, earlier: Self) -> Self {
        self.combine(earlier, u64::sub)
    }
}

/// A wrapper that counts the operations of the field `F`. Its clones share one counter.
///
/// Comparisons, carries and loads are not counted. A multiplication by a small integer runs as additions.
#[derive(Clone)]
pub struct Counted<F: Arithmetic> {
    inner: F,
    tally: Rc<Cell<Counts>>,
}

impl<F: Arithmetic> Counted<F> {
    pub fn new(inner: F) -> Self {
        Self { inner, tally: Rc::default() }
    }

    /// Returns the underlying field, whose operations are not counted.
    pub fn inner(&self) -> &F {
        &self.inner
    }

    pub fn counts(&self) -> Counts {
        self.tally.get()
    }

    /// Runs `work` and returns the operations that it took.
    pub fn measure(&self, work: impl FnOnce()) -> Counts {
        let before = self.counts();
        work();
        self.counts() - before
    }

    /// Runs `work` without counting its operations. That is for setup, precomputed tables and tracing.
    pub fn uncounted<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = self.counts();
        let result = work();
        self.tally.set(before);
        result
    }

    fn charge(&self, change: impl FnOnce(&mut Counts)) -> &F {
        let mut counts = self.tally.get();
        change(&mut counts);
        self.tally.set(counts);
        &self.inner
    }

    fn charge_additions(&self, additions: u64) -> &F {
        self.charge(|counts| counts.add += additions)
    }
}

impl<F: Arithmetic> Arithmetic for Counted<F> {
    type El = F::El;

    fn small(&self, value: i32) -> F::El {
        self.inner.small(value)
    }

    fn zero(&self) -> F::El {
        self.inner.zero()
    }

    fn one(&self) -> F::El {
        self.inner.one()
    }

    fn add(&self, a: &F::El, b: &F::El) -> F::El {
        self.charge_additions(1).add(a, b)
    }

    fn sub(&self, a: &F::El, b: &F::El) -> F::El {
        self.charge_additions(1).sub(a, b)
    }

    fn mul(&self, a: &F::El, b: &F::El) -> F::El {
        self.charge(|counts| counts.mul += 1).mul(a, b)
    }

    fn sqr(&self, a: &F::El) -> F::El {
        self.charge(|counts| counts.sqr += 1).sqr(a)
    }

    fn mul_small(&self, a: &F::El, factor: i32) -> F::El {
        times_by_additions(self, &self.carry(a), factor)
    }

    fn times_i(&self, a: &F::El) -> Option<F::El> {
        self.inner.times_i(a).inspect(|_| _ = self.charge_additions(1))
    }

    fn carry(&self, a: &F::El) -> F::El {
        self.inner.carry(a)
    }

    fn conjugate(&self, a: &F::El) -> F::El {
        self.charge_additions(1).conjugate(a)
    }

    /// Only a negation that takes effect counts, as in the papers' variable-time methods.
    fn negate_if(&self, a: &mut F::El, mask: Mask) {
        self.charge_additions(mask.declassify().into()).negate_if(a, mask);
    }
}

impl<F: Field> Field for Counted<F> {
    fn inv(&self, a: &F::El) -> F::El {
        self.charge(|counts| counts.inv += 1).inv(a)
    }

    fn is_zero(&self, a: &F::El) -> Mask {
        self.inner.is_zero(a)
    }

    fn equal(&self, a: &F::El, b: &F::El) -> Mask {
        self.inner.equal(a, b)
    }
}

impl<F: Load> Load for Counted<F> {
    fn load(&self, words: &U256) -> F::El {
        self.inner.load(words)
    }
}

impl<F: Encoded> fourfold::field::Compact for Counted<F> {
    fourfold::already_compact!();
}

impl<F: Encoded> Encoded for Counted<F> {
    fn store(&self, a: &F::El) -> U256 {
        self.inner.store(a)
    }

    fn sqrt_ratio_vartime(&self, u: &F::El, v: &F::El) -> Option<F::El> {
        self.inner.sqrt_ratio_vartime(u, v)
    }
}
