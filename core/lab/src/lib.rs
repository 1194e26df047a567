//! The papers' methods and curve tools over big integers, on named curves and on the user's own.
//!
//! Everything here takes variable time and allocates. It is not for secrets.

pub mod counted;
pub mod differential;
pub mod double_base;
pub mod error;
pub mod papers;

pub use error::{Code, Error, Result};
