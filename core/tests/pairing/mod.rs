//! BLS12-381 and BN254: the kernels and groups against big integers, and the proof of their bounds.

mod bounds;
mod fields;
mod groups;
mod model;
