//! The core's generated constants.

use fourfold::curves::generated::*;
use fourfold_lab::constants;
use fourfold_lab::curve::Curve;
use fourfold_lab::family::Family;
use fourfold_lab::field::words;
use fourfold_lab::generate::{CmSearch, Search, Size};
use num_bigint::{BigInt, Sign};

#[test]
fn the_checked_in_file_is_what_the_generator_writes() {
    let checked_in = std::fs::read_to_string(constants::PATH).unwrap().replace("\r\n", "\n");
    assert!(checked_in == constants::source().unwrap(), "run `cargo run -p fourfold-lab --bin constants`");
}

#[test]
fn the_cores_rounding_stays_within_its_bits_on_the_worst_cases() {
    let all =
        [&GLS1271, &HLX_E1, &HLX_E2, &HLX_E3, &LS_E1, &LS_E2, &LS_E3, &LS_E4, &TED127, &SECP256K1, &FOURQ];
    for parameters in all {
        let curve = Curve::named(parameters.id).unwrap();
        let lattice = curve.default_lattice().unwrap();
        assert_eq!(parameters.lattice.bits as u64, lattice.bits, "{}", parameters.id);
        for case in lattice.worst_cases() {
            let scalars = parameters.lattice.decompose(lattice.dimension(), &words(&case.k)).map(|scalar| {
                let sign = if scalar.negative.declassify() { Sign::Minus } else { Sign::Plus };
                BigInt::from_bytes_le(sign, scalar.magnitude.map(u64::to_le_bytes).as_flattened())
            });
            assert_eq!(lattice.recombine(&scalars), case.k, "{}", parameters.id);
            assert!(scalars.iter().all(|scalar| scalar.bits() <= lattice.bits), "{}", parameters.id);
        }
    }
}

#[test]
fn a_new_curve_needs_only_its_numbers_and_an_unfit_one_is_named() {
    let curve = CmSearch::new(Family::J0, Size::Bits(160), 1).run().unwrap();
    let item = constants::parameters("new-j0", &curve).unwrap();
    assert!(
        item.contains("pub static NEW_J0")
            && item.contains(&format!("{:x}", curve.endomorphisms()[0].eigenvalue))
    );
    for (id, cause) in
        [("yll-e2-192", "256 bits"), ("ls-j1728", "i^2 = -1"), ("yll-e2-128", "2 or 4 dimensions")]
    {
        assert!(constants::parameters(id, &Curve::named(id).unwrap()).unwrap_err().message.contains(cause));
    }
}
