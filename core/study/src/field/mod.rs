//! Fields whose prime is known only at run time.

mod constant;
pub mod fp2;

pub use constant::cheapest_constant_vartime;
