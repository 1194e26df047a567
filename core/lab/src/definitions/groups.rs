//! The groups of pairings and proof systems, with their usual generators.

use fourfold::pairing::Encoding;

use super::{Conventions, DEFAULTS, Definition, Edwards, Weierstrass};

const BN254_P: &str = "0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47";
const BN254_N: &str = "0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001";
const BLS12_381_P: &str =
    "0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab";
const BLS12_381_N: &str = "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001";
const BLS12_377_P: &str =
    "0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001";
const BLS12_377_N: &str = "0x12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001";
const PALLAS_P: &str = "0x40000000000000000000000000000000224698fc094cf91b992d30ed00000001";
const VESTA_P: &str = "0x40000000000000000000000000000000224698fc0994a8dd8c46eb2100000001";

/// On a G2, `psi` picks the untwist-Frobenius-twist map of the libraries, whose eigenvalue is p modulo n.
const fn g2(psi: usize) -> Conventions {
    Conventions { psi, sextic: true, ..Conventions::DEFAULT }
}

/// The pairing-friendly curves that the core ships: the name of each one's type there, its id, and its encoding. The
/// groups are `<id>-g1` and `<id>-g2`.
pub const PAIRING_CURVES: &[(&str, &str, Encoding)] =
    &[("Bls12_381", "bls12-381", Encoding::Zcash), ("Bn254", "bn254", Encoding::Ethereum)];

pub const GROUPS: &[Definition] = &[
    Definition {
        id: "bn254-g1",
        source: "G1 of BN254, the pairing curve of EIP-196 and EIP-197",
        p: BN254_P,
        equation: Weierstrass { a: ["0", "0"], b: ["3", "0"] },
        n: BN254_N,
        generator: Some([["1", "0"], ["2", "0"]]),
        ..DEFAULTS
    },
    Definition {
        id: "bn254-g2",
        source: "G2 of BN254, the pairing curve of EIP-196 and EIP-197",
        p: BN254_P,
        i_squared: Some(-1),
        equation: Weierstrass {
            a: ["0", "0"],
            b: [
                "0x2b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5",
                "0x9713b03af0fed4cd2cafadeed8fdf4a74fa084e52d1852e4a2bd0685c315d2",
            ],
        },
        n: BN254_N,
        h: "0x30644e72e131a029b85045b68181585e06ceecda572a2489345f2299c0f9fa8d",
        generator: Some([
            [
                "0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed",
                "0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2",
            ],
            [
                "0x12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daa",
                "0x90689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975b",
            ],
        ]),
        conventions: g2(2),
        ..DEFAULTS
    },
    Definition {
        id: "bls12-381-g1",
        source: "G1 of BLS12-381",
        p: BLS12_381_P,
        equation: Weierstrass { a: ["0", "0"], b: ["4", "0"] },
        n: BLS12_381_N,
        h: "0x396c8c005555e1568c00aaab0000aaab",
        generator: Some([
            [
                "0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb",
                "0",
            ],
            [
                "0x8b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1",
                "0",
            ],
        ]),
        ..DEFAULTS
    },
    Definition {
        id: "bls12-381-g2",
        source: "G2 of BLS12-381",
        p: BLS12_381_P,
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["4", "4"] },
        n: BLS12_381_N,
        h: "0x5d543a95414e7f1091d50792876a202cd91de4547085abaa68a205b2e5a7ddfa628f1cb4d9e82ef21537e293a6691ae1616ec6e786f0c70cf1c38e31c7238e5",
        generator: Some([
            [
                "0x24aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8",
                "0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e",
            ],
            [
                "0xce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801",
                "0x606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be",
            ],
        ]),
        conventions: g2(3),
        ..DEFAULTS
    },
    Definition {
        id: "bls12-377-g1",
        source: "G1 of BLS12-377",
        p: BLS12_377_P,
        equation: Weierstrass { a: ["0", "0"], b: ["1", "0"] },
        n: BLS12_377_N,
        h: "0x170b5d44300000000000000000000000",
        generator: Some([
            [
                "0x8848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9ef",
                "0",
            ],
            [
                "0x1914a69c5102eff1f674f5d30afeec4bd7fb348ca3e52d96d182ad44fb82305c2fe3d3634a9591afd82de55559c8ea6",
                "0",
            ],
        ]),
        ..DEFAULTS
    },
    Definition {
        id: "bls12-377-g2",
        source: "G2 of BLS12-377",
        p: BLS12_377_P,
        i_squared: Some(-5),
        equation: Weierstrass {
            a: ["0", "0"],
            b: [
                "0",
                "0x10222f6db0fd6f343bd03737460c589dc7b4f91cd5fd889129207b63c6bf8000dd39e5c1ccccccd1c9ed9999999999a",
            ],
        },
        n: BLS12_377_N,
        h: "0x26ba558ae9562addd88d99a6f6a829fbb36b00e1dcc40c8c505634fae2e189d693e8c36676bd09a0f3622fba094800452217cc900000000000000000000001",
        generator: Some([
            [
                "0x18480be71c785fec89630a2a3841d01c565f071203e50317ea501f557db6b9b71889f52bb53540274e3e48f7c005196",
                "0xea6040e700403170dc5a51b1b140d5532777ee6651cecbe7223ece0799c9de5cf89984bff76fe6b26bfefa6ea16afe",
            ],
            [
                "0x690d665d446f7bd960736bcbb2efb4de03ed7274b49a58e458c282f832d204f2cf88886d8c7c2ef094094409fd4ddf",
                "0xf8169fd28355189e549da3151a70aa61ef11ac3d591bf12463b01acee304c24279b83f5e52270bd9a1cdd185eb8f93",
            ],
        ]),
        conventions: g2(1),
        ..DEFAULTS
    },
    Definition {
        id: "pallas",
        source: "Pallas, of the Pasta cycle",
        p: PALLAS_P,
        equation: Weierstrass { a: ["0", "0"], b: ["5", "0"] },
        n: VESTA_P,
        generator: Some([["-1", "0"], ["2", "0"]]),
        ..DEFAULTS
    },
    Definition {
        id: "vesta",
        source: "Vesta, of the Pasta cycle",
        p: VESTA_P,
        equation: Weierstrass { a: ["0", "0"], b: ["5", "0"] },
        n: PALLAS_P,
        generator: Some([["-1", "0"], ["2", "0"]]),
        ..DEFAULTS
    },
    Definition {
        id: "bandersnatch",
        source: "Masson–Sanso–Zhang, Bandersnatch",
        p: BLS12_381_N,
        equation: Edwards {
            a: ["-5", "0"],
            d: ["0x6389c12633c267cbc66e3bf86be3b6d8cb66677177e54f92b369f2f5188d58e7", "0"],
        },
        n: "0x1cfb69d4ca675f520cce760202687600ff8f87007419047174fd06b52876e7e1",
        h: "4",
        generator: Some([
            ["0x29c132cc2c0b34c5743711777bbe42f32b79c022ad998465e1e71866a252ae18", "0"],
            ["0x2a6c669eda123e0f157d8b50badcd586358cad81eee464605e3167b6cc974166", "0"],
        ]),
        ..DEFAULTS
    },
];
