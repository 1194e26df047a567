//! Elliptic-curve arithmetic with fast endomorphisms, without `std` or a heap.
//!
//! Each algorithm is written once, over traits: speed, operation counts and traces differ only in
//! the types plugged in. Operations are methods on a context (`f.mul(&a, &b)`), which has no size on
//! a tuned field and holds its prime on a run-time one.
//!
//! Everything takes time independent of the values that it handles, unless its name ends in `_vartime`.
//! A module uses only those declared before it.
#![no_std]

#[macro_use]
pub mod unroll;

pub mod ct;

pub mod limbs;

pub mod probe;

pub mod field;

pub mod scalar;

pub mod recode;

pub mod model;

pub mod endo;

pub mod mul;

pub mod curves;

pub mod protocol;
