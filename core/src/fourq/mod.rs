//! FourQ, the curve of Costello and Longa over Fp2 with p = 2^127 - 1: its endomorphisms, SchnorrQ signatures, and
//! the key agreement of Ladd, Longa and Barnes, "Curve4Q".

pub mod curve4q;
mod endo;
mod schnorrq;

pub use endo::FourQMaps;
pub use schnorrq::{Qubic, SchnorrQ};

use crate::curves::Standard;
use crate::curves::generated::FOURQ;
use crate::curves::tuned::{Model, TablesOf, TunedEdwards};
use crate::protocol::Encoding;
use crate::static_tables;

/// The c of p = 2^127 - c.
pub const FOURQ_C: i64 = FOURQ.p[0].wrapping_neg() as i64;

/// FourQ's point encoding, in which the sign of x is its top bit.
pub const ENCODING: Encoding = Encoding { sign_bit: 126 };

/// The type that [`fourq`] returns.
pub type FourQ = Standard<'static, Model<FOURQ_C>, FourQMaps>;

/// Returns FourQ on the fastest field kernel of this build.
#[inline(always)]
pub fn fourq() -> FourQ {
    let (model, endo) = (Model::of(&FOURQ), FourQMaps(FOURQ.endomorphism));
    Standard { model, endo, parameters: &FOURQ, tables: static_tables!(TablesOf<FOURQ_C>) }
}
