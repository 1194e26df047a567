//! The lab's integration tests, as one binary so that they link once.

mod papers;
pub mod vectors;
