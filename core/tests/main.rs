//! The integration tests of the core, in one binary.

mod limb64;
mod secp256k1;
