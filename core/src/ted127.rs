//! ted127, the twisted Edwards GLV-GLS curve of Longa and Sica, over Fp2 with p = 2^127 - 5997.
//!
//! It needs no code of its own: its endomorphisms are those of its family ([`GlvGls`]), and its protocols are
//! [`Format1`](crate::Format1).

use crate::curves::Standard;
use crate::curves::generated::TED127;
use crate::curves::tuned::{Model, TablesOf, TunedEdwards};
use crate::endo::edwards::GlvGls;
use crate::static_tables;

/// The c of p = 2^127 - c.
pub const TED127_C: i64 = TED127.p[0].wrapping_neg() as i64;

/// The type that [`ted127`] returns.
pub type Ted127 = Standard<'static, Model<TED127_C>, GlvGls>;

/// Returns ted127 on the fastest field kernel of this build.
#[inline(always)]
pub fn ted127() -> Ted127 {
    let (model, endo) = (Model::of(&TED127), GlvGls(TED127.endomorphism));
    Standard { model, endo, parameters: &TED127, tables: static_tables!(TablesOf<TED127_C>) }
}
