//! Complete curves, which combine generated parameters with a field, a model and multiplication methods.

pub(crate) mod check;
pub(crate) mod curve;
pub mod each;
pub mod generated;
pub(crate) mod lazy;
pub mod limb64;
mod multi_scalar;
pub(crate) mod multiples;
mod parameters;
mod public_key;
mod standard;
mod tables;
pub mod tuned;

pub use curve::{Cached, Curve, Entry, OnCurve, Point, Terms};
pub use generated::CURVES;
pub(crate) use lazy::Lazy;
pub use multi_scalar::MultiScalar;
pub use parameters::Parameters;
pub use public_key::PublicKey;
pub use standard::Standard;
pub use tables::Tables;
pub(crate) use tables::TablesRef;

/// Looks up a curve in [`CURVES`] by its id.
pub fn named(id: &str) -> Option<&'static limb64::NamedCurve> {
    CURVES.iter().find(|curve| curve.parameters.id == id)
}
