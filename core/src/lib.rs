//! Keys, ECDH and signatures on curves with fast endomorphisms, without `std` or a heap.
//!
//! Choose a curve, make a scheme on it, and hand that bytes. Randomness is the caller's to bring.
//!
//! ```
//! use fourfold::{Format1, Schnorr, Signer};
//!
//! let curve = fourfold::ted127();
//! let scheme = Format1::new(&curve);
//! // A secret key is any 32 bytes. Real ones come from the operating system.
//! let (alice, bob) = ([1; 32], [2; 32]);
//! let [alice_public, bob_public] = [alice, bob].map(|secret| scheme.public_key(&secret, true));
//!
//! let shared = scheme.shared_secret(&alice, &bob_public).expect("a point of the curve");
//! assert_eq!(*shared, *scheme.shared_secret(&bob, &alice_public).unwrap());
//!
//! let message = "attack at dawn".as_bytes();
//! let signature = Signer::new(&scheme, &alice).sign(&[0; 32], message).expect("a slice cannot change");
//! assert!(scheme.verify_vartime(&signature, message, &alice_public));
//! assert!(!scheme.verify_vartime(&signature, message, &bob_public));
//! ```
//!
//! | Curve | Schemes |
//! |---|---|
//! | [`ted127()`], or any of [`curves::CURVES`] | [`Format1`] |
//! | [`fourq()`] | [`SchnorrQ`], [`curve4q`] |
//! | [`secp256k1()`] | [`ecdsa`], [`bip340`], and ECDH in [`keys`] |
//!
//! A scheme takes only its own curves, and only its own keys:
//!
//! ```
//! # use fourfold::*;
//! let (Some(key), curve) = (keys::SecretKey::from_bytes(&[1; 32]), secp256k1()) else { panic!() };
//! ecdsa::sign(&curve, &key, &[0; 32], &[][..]);
//! curve4q::public_key(&fourq(), &[1; 32], true).unwrap();
//! SchnorrQ::new(&fourq());
//! ```
//! ```compile_fail,E0277
//! # use fourfold::*;
//! Format1::new(&fourq());
//! ```
//! ```compile_fail,E0271
//! # use fourfold::*;
//! SchnorrQ::new(&ted127());
//! ```
//! ```compile_fail,E0277
//! # use fourfold::*;
//! ecdsa::sign(&ted127(), &keys::SecretKey::from_bytes(&[1; 32]).unwrap(), &[0; 32], &[][..]);
//! ```
//! ```compile_fail,E0308
//! # use fourfold::*;
//! let curve = ted127();
//! let signer: Signer<SchnorrQ<fourq::FourQ>> = Signer::new(&Format1::new(&curve), &[1; 32]);
//! ```
//!
//! # Behind the door
//!
//! Each algorithm is written once, over traits: speed, operation counts and traces differ only in
//! the types plugged in. Operations are methods on a context (`f.mul(&a, &b)`), which has no size on
//! a tuned field and holds its prime on a run-time one.
//!
//! Everything takes time independent of the values that it handles, unless its name ends in `_vartime`.
//! A module uses only those declared before it.
#![no_std]
#![warn(missing_docs, unreachable_pub)]
#![allow(rustdoc::broken_intra_doc_links, reason = "[k]P is a multiple, not a link")]

#[macro_use]
mod unroll;

pub mod ct;

pub mod workspace;

pub mod limbs;

pub mod probe;

pub mod field;

pub mod scalar;

pub mod recode;

pub mod model;

pub mod endo;

pub mod mul;

pub mod curves;

pub mod protocol;

pub mod ted127;

pub mod fourq;

pub mod secp256k1;

pub use fourq::{SchnorrQ, curve4q, fourq};
pub use protocol::format1::Format1;
pub use protocol::{Batch, Schnorr, Signer};
pub use secp256k1::{bip340, ecdsa, keys, secp256k1};
pub use ted127::ted127;
