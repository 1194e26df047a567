//! The lab's integration tests, as one binary so that they link once.

mod chain_formulas;
mod chain_methods;
mod costs;
mod derivation;
mod differential;
mod double_base;
mod jacobian;
mod methods;
mod papers;
mod recodings;
pub mod vectors;
