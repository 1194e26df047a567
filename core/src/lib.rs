//! Keys, ECDH and signatures on curves with fast endomorphisms, without `std` or a heap.
//!
//! Choose a curve, create a scheme on it, and call the scheme with byte strings. The caller supplies any randomness.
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
//! Using a scheme with the wrong curve, or a signer with the wrong scheme, is a compile-time error:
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
//! # How the crate is organised
//!
//! The modules are layers, and each uses only those declared before it in this file: [`field`], [`scalar`],
//! [`recode`], [`model`] (point formulas), [`endo`], [`mul`], [`curves`] and [`protocol`]. These are generic. The
//! modules of ted127, FourQ and secp256k1 come last, and hold what is particular to each curve.
//!
//! Operations are methods on a context, as in `f.mul(&a, &b)`. The context holds whatever the field or the curve
//! needs, such as a prime that is only known at run time. The lab runs the same generic code on contexts that count
//! operations or record traces.
//!
//! Every function runs in constant time with respect to its secret inputs. A function whose name ends in `_vartime`
//! must only be given public values.
//!
//! # Notation
//!
//! G is the generator, n is its prime order, and [k]P is a scalar multiple. In formulas, `a b` is a product. Costs
//! count field multiplications (m) and squarings (s). A *sub-scalar* is one of the short parts into which an
//! endomorphism lets a scalar be decomposed, and their number is the curve's *dimension*.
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

pub mod pairing;

pub mod kzg;
