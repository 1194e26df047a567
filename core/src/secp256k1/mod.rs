//! Everything that is particular to secp256k1. The submodules mirror the layers of the crate.

pub mod field;

pub mod model;

pub mod endo;

pub mod mul;

mod curve;

mod protocol;

pub use curve::{
    B, HEXAGONAL_DIGITS, Plain, Secp256k1, Secp256k1Curve, Secp256k1Model, TablesOf, Tuned, secp256k1,
};
pub use protocol::{bip340, der, ecdsa, keys, sec1};
