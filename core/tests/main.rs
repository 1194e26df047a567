//! The integration tests of the core, in one binary.

mod arithmetic;
mod bounded;
mod curve;
mod faults;
mod fourq;
mod kernels127;
mod kzg;
mod limb64;
mod limb64_curves;
mod pairing;
mod recode;
mod scheme;
mod secp256k1;
mod support;
