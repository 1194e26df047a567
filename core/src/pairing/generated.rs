//! Generated from `core/lab/src/definitions.rs` by `npm run constants`. Do not edit.

use super::{Encoding, PairingCurve, Parameters, SubgroupTest};
use crate::limbs::hex;
use crate::prime;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;

prime! {
    /// The prime p of BLS12-381's coordinates.
    Bls12_381Prime = "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab"
}

prime! {
    /// The prime order n of BLS12-381's groups.
    Bls12_381Scalars = "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001"
}

/// The curve BLS12-381.
#[derive(Clone, Copy, Debug)]
pub struct Bls12_381;

#[rustfmt::skip]
impl PairingCurve for Bls12_381 {
    type Prime = Bls12_381Prime;
    type Scalars = Bls12_381Scalars;
    const ORDER: &Order = &Order::new(hex("73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001"));
    const ENCODING: Encoding = Encoding::Zcash;
    const G1: &Parameters = &Parameters {
        b: [hex("4"), hex("0")],
        generator: [
            hex("17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb"),
            hex("8b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1"),
            hex("0"),
            hex("0"),
        ],
        map: [
            [
                hex("5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe"),
                hex("0"),
            ],
            [hex("1"), hex("0")],
        ],
        lattice: Lattice {
            bits: 127,
            eigenvalues: [
                hex("73eda753299d7d483339d80809a1d804a7780001fffcb7fcfffffffe00000001"),
                hex("0"),
            ],
            basis: [
                [hex("ac45a4010001a4020000000100000000"), hex("1"), hex("0"), hex("0")],
                [hex("1"), hex("-ac45a4010001a40200000000ffffffff"), hex("0"), hex("0")],
                [hex("0"), hex("0"), hex("0"), hex("0")],
                [hex("0"), hex("0"), hex("0"), hex("0")],
            ],
            rounding: [
                hex("17c6becf1e01faadd63f6e522f6cfee2e034eb4b9"),
                hex("2355094ee"),
                hex("0"),
                hex("0"),
            ],
        },
        subgroup_test: Some(SubgroupTest { row: 0, width: 3 }),
    };
    const G2: &Parameters = &Parameters {
        b: [hex("4"), hex("4")],
        generator: [
            hex("24aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8"),
            hex("13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e"),
            hex("ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801"),
            hex("606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be"),
        ],
        map: [
            [
                hex("0"),
                hex("1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"),
            ],
            [
                hex("135203e60180a68ee2e9c448d77a2cd91c3dedd930b1cf60ef396489f61eb45e304466cf3e67fa0af1ee7b04121bdea2"),
                hex("6af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09"),
            ],
        ],
        lattice: Lattice {
            bits: 63,
            eigenvalues: [
                hex("73eda753299d7d483339d80809a1d80553bda402fffe5bfe2dfefffeffff0001"),
                hex("ac45a4010001a4020000000100000000"),
            ],
            basis: [
                [hex("d201000000010000"), hex("1"), hex("0"), hex("0")],
                [hex("0"), hex("-d201000000010000"), hex("-1"), hex("0")],
                [hex("0"), hex("0"), hex("d201000000010000"), hex("1")],
                [hex("1"), hex("0"), hex("-1"), hex("-d201000000010000")],
            ],
            rounding: [
                hex("1381204ca56cd56b533cfcc0d3e76ec2892078a5e8573b29cf77cf78a"),
                hex("17c6becf1e01faadd63f6e522f6cfee2e034eb4b9"),
                hex("1cfbe4f7bd0027db2b2ef66a2"),
                hex("2355094ee"),
            ],
        },
        subgroup_test: Some(SubgroupTest { row: 0, width: 2 }),
    };
}

prime! {
    /// The prime p of BN254's coordinates.
    Bn254Prime = "30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47"
}

prime! {
    /// The prime order n of BN254's groups.
    Bn254Scalars = "30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001"
}

/// The curve BN254.
#[derive(Clone, Copy, Debug)]
pub struct Bn254;

#[rustfmt::skip]
impl PairingCurve for Bn254 {
    type Prime = Bn254Prime;
    type Scalars = Bn254Scalars;
    const ORDER: &Order = &Order::new(hex("30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001"));
    const ENCODING: Encoding = Encoding::Ethereum;
    const G1: &Parameters = &Parameters {
        b: [hex("3"), hex("0")],
        generator: [hex("1"), hex("2"), hex("0"), hex("0")],
        map: [
            [hex("59e26bcea0d48bacd4f263f1acdb5c4f5763473177fffffe"), hex("0")],
            [hex("1"), hex("0")],
        ],
        lattice: Lattice {
            bits: 126,
            eigenvalues: [hex("b3c4d79d41a917585bfc41088d8daaa78b17ea66b99c90dd"), hex("0")],
            basis: [
                [
                    hex("6f4d8248eeb859fd0be4e1541221250b"),
                    hex("89d3256894d213e3"),
                    hex("0"),
                    hex("0"),
                ],
                [
                    hex("89d3256894d213e3"),
                    hex("-6f4d8248eeb859fc8211bbeb7d4f1128"),
                    hex("0"),
                    hex("0"),
                ],
                [hex("0"), hex("0"), hex("0"), hex("0")],
                [hex("0"), hex("0"), hex("0"), hex("0")],
            ],
            rounding: [
                hex("24ccef014a773d2cf7a7bd9d4391eb18da5e38cfb"),
                hex("2d91d232ec7e0b3d76eb9c714"),
                hex("0"),
                hex("0"),
            ],
        },
        subgroup_test: None,
    };
    const G2: &Parameters = &Parameters {
        b: [
            hex("2b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5"),
            hex("9713b03af0fed4cd2cafadeed8fdf4a74fa084e52d1852e4a2bd0685c315d2"),
        ],
        generator: [
            hex("1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed"),
            hex("198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2"),
            hex("12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daa"),
            hex("90689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975b"),
        ],
        map: [
            [
                hex("2fb347984f7911f74c0bec3cf559b143b78cc310c2c3330c99e39557176f553d"),
                hex("16c9e55061ebae204ba4cc8bd75a079432ae2a1d0b7c9dce1665d51c640fcba2"),
            ],
            [
                hex("63cf305489af5dcdc5ec698b6e2f9b9dbaae0eda9c95998dc54014671a0135a"),
                hex("7c03cbcac41049a0704b5a7ec796f2b21807dc98fa25bd282d37f632623b0e3"),
            ],
        ],
        lattice: Lattice {
            bits: 64,
            eigenvalues: [
                hex("6f4d8248eeb859fbf83e9682e87cfd46"),
                hex("30644e72e131a029048b6e193fd84104cc37a73fec2bc5e9b8ca0b2d36636f24"),
            ],
            basis: [
                [
                    hex("89d3256894d213e2"),
                    hex("44e992b44a6909f2"),
                    hex("-44e992b44a6909f1"),
                    hex("44e992b44a6909f1"),
                ],
                [
                    hex("44e992b44a6909f1"),
                    hex("-44e992b44a6909f1"),
                    hex("44e992b44a6909f1"),
                    hex("89d3256894d213e3"),
                ],
                [
                    hex("44e992b44a6909f2"),
                    hex("44e992b44a6909f1"),
                    hex("44e992b44a6909f1"),
                    hex("-89d3256894d213e2"),
                ],
                [
                    hex("89d3256894d213e3"),
                    hex("-44e992b44a6909f1"),
                    hex("-44e992b44a6909f2"),
                    hex("-44e992b44a6909f1"),
                ],
            ],
            rounding: [
                hex("9e80318ab0d92b9308e5da66fc7184ae46f4bda995d51bb17d1fff2e"),
                hex("9e80318ab0d92b9555b4ca7ba3e5577f2dff291532e42728353ccca1"),
                hex("9e80318ab0d92b9555b4ca7ba3e55782071c4c43fac4daffa3f693b5"),
                hex("9e80318ab0d92b9555b4ca7ba3e5577dc170977dcef3cd3f23038c2a"),
            ],
        },
        subgroup_test: Some(SubgroupTest { row: 0, width: 5 }),
    };
}
