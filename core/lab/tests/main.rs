//! The lab's integration tests, as one binary so that they link once.

pub mod vectors;
