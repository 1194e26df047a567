//! The papers' formulas and methods that the shipped entries do not use. The lab counts and traces them, and the
//! benchmarks time them. They branch on their inputs, so **nothing here is safe for secrets**.
//!
//! Each module extends the module of the same name in [`fourfold`]. It uses the same traits, and needs neither
//! `std` nor a heap.
#![no_std]

pub mod curves;
pub mod defaults;
pub mod endo;
pub mod field;
pub mod generated;
pub mod model;
pub mod mul;
pub mod recode;
