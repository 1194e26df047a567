//! secp256k1 and FourQ on 64-bit limbs, to compare with the papers' curves on equal terms.

use fourfold::curves::generated::{FOURQ, SECP256K1};
use fourfold::curves::{Standard, Tables};
use fourfold::field::Load;
use fourfold::field::limb64::{Baseline, Complex, Fp2, Fp256, Kernels};
use fourfold::fourq::FourQMaps;
use fourfold::model::edwards::{Edwards, Entry, MinusOne};
use fourfold::secp256k1::{Plain, Secp256k1, TablesOf};
use fourfold::static_tables;

pub fn secp256k1<K: Kernels>(kernel: K) -> Secp256k1<'static, Plain<Fp256<K>>> {
    Secp256k1::projective(Fp256::new(kernel, &SECP256K1.p), static_tables!(TablesOf<Plain<Fp256<Baseline>>>))
}

pub fn fourq<K: Kernels>(kernel: K) -> Standard<'static, Edwards<Fp2<K>>, FourQMaps> {
    let (field, [_, d]) = (Fp2::new(kernel, &FOURQ.p), FOURQ.equation.coefficients());
    let (model, endo) = (Edwards::new(field, MinusOne, &field.load(d)), FourQMaps(FOURQ.endomorphism));
    Standard { model, endo, parameters: &FOURQ, tables: static_tables!(Tables<Entry<Complex>>) }
}
