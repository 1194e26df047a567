//! Stand-ins for machine words that carry, beside each value, the range of all values that could be there.
//!
//! The real kernels run on them, under the real formulas and protocols. A run that passes shows that no
//! operation on its path can overflow or round, whatever the inputs are.

mod doubles;
mod limb;

pub use doubles::BoundedDoubles;
pub use limb::BoundedLimb;
