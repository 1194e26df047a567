//! Generated from `core/lab/src/definitions.rs` by `npm run constants`. Do not edit.

use super::Parameters;
use super::limb64::{EdwardsTables, ExtensionTables, Family, NamedCurve, PrimeTables};
use crate::endo::weierstrass::{Map, Scaling, TwoIsogeny};
use crate::limbs::hex;
use crate::model::Affine;
use crate::model::equation::Equation;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;
use crate::static_tables;

/// The numbers of gls1271.
#[rustfmt::skip]
pub static GLS1271: Parameters = Parameters {
    id: "gls1271",
    p: hex("7fffffffffffffffffffffffffffffff"),
    degree: 2,
    equation: Equation::Weierstrass {
        a: hex("7ffffffffffffffffffffffffffffff37ffffffffffffffffffffffffffffff6"),
        b: hex("1e400000000000000000000000000000058"),
    },
    order: Order::new(hex("3ffffffffffffffffffffffffffffffe09c5f010948d9d930e79156d8ba3caf5")),
    cofactor_exponent: 1,
    generator: Affine {
        x: hex("100000000000000000000000000000001"),
        y: hex("533fdf6e61e24e8633eb51764834edc203db765e0377c35dec0e8fcec4d0ac8"),
    },
    lattice: Lattice {
        bits: 127,
        eigenvalues: [hex("b6f12bde99042c16290b3b18fd545035402b0743bc131f5b775d928bcfbcd7a"), hex("0")],
        basis: [
            [
                hex("3204f5ae088c39a7"),
                hex("7ffffffffffffffffffffffffffffffe"),
                hex("0"),
                hex("0"),
            ],
            [
                hex("7ffffffffffffffffffffffffffffffe"),
                hex("-3204f5ae088c39a7"),
                hex("0"),
                hex("0"),
            ],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
        ],
        rounding: [
            hex("c813d6b82230e69c00000000"),
            hex("200000000000000000000000000000007b1d07f7b"),
            hex("0"),
            hex("0"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of numsp256d1.
#[rustfmt::skip]
pub static NUMSP256D1: Parameters = Parameters {
    id: "numsp256d1",
    p: hex("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff43"),
    degree: 1,
    equation: Equation::Weierstrass {
        a: hex("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff40"),
        b: hex("25581"),
    },
    order: Order::new(hex("ffffffffffffffffffffffffffffffffe43c8275ea265c6020ab20294751a825")),
    cofactor_exponent: 1,
    generator: Affine {
        x: hex("1"),
        y: hex("696f1853c1e466d7fc82c96cceeedd6bd02c2f9375894ec10bf46306c2b56c77"),
    },
    lattice: Lattice {
        bits: 256,
        eigenvalues: [hex("0"), hex("0")],
        basis: [
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
        ],
        rounding: [hex("0"), hex("0"), hex("0"), hex("0")],
    },
    endomorphism: &[],
};

/// The numbers of hlx-e1.
#[rustfmt::skip]
pub static HLX_E1: Parameters = Parameters {
    id: "hlx-e1",
    p: hex("ffffffffffffffffffffffffffff6193"),
    degree: 2,
    equation: Equation::Weierstrass {
        a: hex("0"),
        b: hex("700000000000000000000000000000007"),
    },
    order: Order::new(hex("fffffffffffffffffffffffffffec327ff5bf96f8a8a7fffe37c5e4f5fa9a8cd")),
    cofactor_exponent: 1,
    generator: Affine {
        x: hex("100000000000000000000000000000002"),
        y: hex("80852bd4863da3f7b290a64a3a6034651791d11e9e372119678c798e5b244fc9"),
    },
    lattice: Lattice {
        bits: 64,
        eigenvalues: [
            hex("5e45dc76fad0914ba579d2f5654f4f1b4c78be73f199522d95528def414a940e"),
            hex("159377a58e45d842524cf39227b17c30fcfcd154654024ba9402c40f3edda417"),
        ],
        basis: [
            [hex("fc3906f3aaf96def"), hex("0"), hex("764eed0095c33df"), hex("1")],
            [hex("1"), hex("-fc3906f3aaf96def"), hex("-1"), hex("-764eed0095c33df")],
            [hex("764eed0095c33df"), hex("1"), hex("-1039df5c3b455a1ce"), hex("-1")],
            [hex("1"), hex("764eed0095c33df"), hex("0"), hex("-1039df5c3b455a1ce")],
        ],
        rounding: [
            hex("1039df5c3b455a1ce000000000000a0a8fd93e0e689bbe886f59704d1"),
            hex("ec8ae5d8b931bc43691334012ed6eef30981028"),
            hex("764eed0095c33df00000000000004935b3404c44f3ad69d5986ae67"),
            hex("f849a588ff7bb21dd67595877559fc2d6717dc80"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of hlx-e2.
#[rustfmt::skip]
pub static HLX_E2: Parameters = Parameters {
    id: "hlx-e2",
    p: hex("7fffffffffffffffffffffffffffffff"),
    degree: 2,
    equation: Equation::Edwards {
        a: hex("7ffffffffffffffffffffffffffffffe7ffffffffffffffffffffffffffffffd"),
        d: hex("6d000000000000000000000000000000da"),
    },
    order: Order::new(hex("fffffffffffffffffffffffffffffffa6261414c0dc87d3ce9b68e3b09e01a5")),
    cofactor_exponent: 2,
    generator: Affine {
        x: hex("7a826706de0b7d4cf08cad9549472fd97a34d4e45b107210a87c235134fa7b2a"),
        y: hex("6e2799806036394d1fec4ff3b482d80715c21252c5eb51b651d9d8ee32dd1131"),
    },
    lattice: Lattice {
        bits: 126,
        eigenvalues: [hex("13def7ff97df1e54f56b7f3344bd41cfdfe4f77e247920702a20bcbf3110c16"), hex("0")],
        basis: [
            [
                hex("3fffffffffffffffffffffffffffffff"),
                hex("62d2cf00a287a526"),
                hex("0"),
                hex("0"),
            ],
            [
                hex("62d2cf00a287a526"),
                hex("-3fffffffffffffffffffffffffffffff"),
                hex("0"),
                hex("0"),
            ],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
        ],
        rounding: [
            hex("400000000000000000000000000000006767afad0"),
            hex("62d2cf00a287a526000000000"),
            hex("0"),
            hex("0"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of hlx-e3.
#[rustfmt::skip]
pub static HLX_E3: Parameters = Parameters {
    id: "hlx-e3",
    p: hex("fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9fd"),
    degree: 1,
    equation: Equation::Weierstrass {
        a: hex("0"),
        b: hex("5"),
    },
    order: Order::new(hex("fffffffffffffffffffffffffffffffef95ae576ce7c6cca38e2b32e6fb6214b")),
    cofactor_exponent: 1,
    generator: Affine {
        x: hex("8"),
        y: hex("3a7b7ff553fefca27e9c7c83a0883aea83018ba574c660a5df1c2d92f191054e"),
    },
    lattice: Lattice {
        bits: 128,
        eigenvalues: [
            hex("be636d5144e4743584eb3fd6774ce3e6b32a81144ef8ac8a3c84b4680b594971"),
            hex("0"),
        ],
        basis: [
            [
                hex("fdbf11195d70de2e2754d3a5458c16c5"),
                hex("-47304b7ea095a83cfe43c96255ee0f6"),
                hex("0"),
                hex("0"),
            ],
            [
                hex("47304b7ea095a83cfe43c96255ee0f6"),
                hex("1023215d1477a38b1f739103b6aeaf7bb"),
                hex("0"),
                hex("0"),
            ],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
        ],
        rounding: [
            hex("1023215d1477a38b1f739103b6aeaf7bc08e5c760"),
            hex("47304b7ea095a83cfe43c96255ee0f60490956c"),
            hex("0"),
            hex("0"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of ls-e1.
#[rustfmt::skip]
pub static LS_E1: Parameters = Parameters {
    id: "ls-e1",
    p: hex("7fffffffffffffffffffffffffff1c3b"),
    degree: 2,
    equation: Equation::Weierstrass {
        a: hex("0"),
        b: hex("900000000000000000000000000000009"),
    },
    order: Order::new(hex("3fffffffffffffffffffffffffff1c3bf29c10732bfd1ecf3946e8d0a1faad05")),
    cofactor_exponent: 1,
    generator: Affine {
        x: hex("100000000000000000000000000000001"),
        y: hex("1de59c7c8581f69a834b7bc799363a223cda6326fb9bcd75e544f21240c52d24"),
    },
    lattice: Lattice {
        bits: 63,
        eigenvalues: [
            hex("e68bc2ccfece43fa19ce571e437c9113396fd2c0d1902e442444da5e66d2c7d"),
            hex("39de92c840f4208ac143a5eb97832a25063ed2965e99c14e53b5ec3828291fd7"),
        ],
        basis: [
            [hex("1"), hex("0"), hex("-c389bea7e647101a"), hex("-21cd93c5997befa5")],
            [hex("0"), hex("-1"), hex("-21cd93c5997befa5"), hex("a1bc2ae24ccb2075")],
            [hex("c389bea7e647101a"), hex("21cd93c5997befa5"), hex("1"), hex("0")],
            [hex("21cd93c5997befa5"), hex("-a1bc2ae24ccb2075"), hex("0"), hex("-1")],
        ],
        rounding: [
            hex("186de4c42db441d639fbcf2824b25438dd10e2cd3"),
            hex("bcb3a946f96c4075a5a1be3ac711d43b4a194ca2"),
            hex("1437855c4999640ea0000000000023f978341d6cfcd8530248421a167"),
            hex("439b278b32f7df4a000000000000784bad6de0727260297ce506042e"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of ls-e2.
#[rustfmt::skip]
pub static LS_E2: Parameters = Parameters {
    id: "ls-e2",
    p: hex("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffd22b"),
    degree: 1,
    equation: Equation::Weierstrass {
        a: hex("0"),
        b: hex("2"),
    },
    order: Order::new(hex("fffffffffffffffffffffffffffffffee04b25967f84c306b1494ffd31a2f9c3")),
    cofactor_exponent: 1,
    generator: Affine {
        x: hex("2"),
        y: hex("7083cd49e74fd28f9cb88a4790b8e67025181522017c47b4e49bd7c3f9f06d55"),
    },
    lattice: Lattice {
        bits: 128,
        eigenvalues: [
            hex("c7a7c43a81fde2bdb89d958e5cf5611bb52a86c09d6ec81e653220fc4b640b07"),
            hex("0"),
        ],
        basis: [
            [
                hex("1597f658fca350386a8334c079fb1895"),
                hex("-f484edb787349c8879b04681da66a73d"),
                hex("0"),
                hex("0"),
            ],
            [
                hex("10a1ce41083d7ecc0e4337b425461bfd2"),
                hex("1597f658fca350386a8334c079fb1895"),
                hex("0"),
                hex("0"),
            ],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
        ],
        rounding: [
            hex("1597f658fca350386a8334c079fb189518449e73"),
            hex("f484edb787349c8879b04681da66a73e12cdc496"),
            hex("0"),
            hex("0"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of ted127.
#[rustfmt::skip]
pub static TED127: Parameters = Parameters {
    id: "ted127",
    p: hex("7fffffffffffffffffffffffffffe893"),
    degree: 2,
    equation: Equation::Edwards {
        a: hex("7fffffffffffffffffffffffffffe892"),
        d: hex("57e476b34d697bce9a0d29cb29758dcd7fffffffffffffffffffffffffffe890"),
    },
    order: Order::new(hex("7fffffffffffffffffffffffffffd124e0629e4044517f0bbab79501be55759")),
    cofactor_exponent: 4,
    generator: Affine {
        x: hex("5c8a25adc11e4e4b90926bbddd70b56d62ae3da8ce47f93220acd783cf39c8c8"),
        y: hex("12e0f95e0fad264e8ffd28086767dfe06aa5c23bf348c63b3369647ca9ea2f08"),
    },
    lattice: Lattice {
        bits: 63,
        eigenvalues: [
            hex("6f5c003154d1e8d5039ac7449e231871f5e2c1d6486583de4925e180c2f030c"),
            hex("5bc702f7602dd8a2a991b3adb45519b3ff53fb28058976f875ae0569c620429"),
        ],
        basis: [
            [
                hex("388e0f4dbf771f92"),
                hex("-152f27ec9afea81c"),
                hex("62ec5f26f5746fcb"),
                hex("235ee76124787776"),
            ],
            [
                hex("388e0f4dbf771f93"),
                hex("-152f27ec9afea81c"),
                hex("e2fbf748979cf5a"),
                hex("-4dbd373a5a75c7af"),
            ],
            [
                hex("62ec5f26f5746fcb"),
                hex("235ee76124787776"),
                hex("-388e0f4dbf771f92"),
                hex("152f27ec9afea81c"),
            ],
            [
                hex("e2fbf748979cf5a"),
                hex("-4dbd373a5a75c7af"),
                hex("-388e0f4dbf771f93"),
                hex("152f27ec9afea81c"),
            ],
        ],
        rounding: [
            hex("e2383d36fddc7e49f418d7b95ac8c422381b43ff75414882c712d074"),
            hex("e2383d36fddc7e47b4de1439e36bc239ad8a6e02e9584f70ec3304c4"),
            hex("18bb17c9bd5d1bf2d2b848a0660e62ea6e5198ac16f47f76531816d2d"),
            hex("38befdd225e73d692b848a0660e5f099104fdf42e7b341c00327a9e4"),
        ],
    },
    endomorphism: &[
        hex("7fffffffffffffffffffffffffffe8924a06e2532ca5a10c597cb58d35a28afb"),
        hex("14a06e2532ca5a10c597cb58d35a28afb"),
        hex("140dc4a6594b4218b2f96b1a6b452d637fffffffffffffffffffffffffffe892"),
        hex("140dc4a6594b4218b2f96b1a6b452d6300000000000000000000000000000001"),
        hex("6bf23b59a6b4bde74d0694e594babb3000000000000000000000000000000001"),
    ],
};

/// The numbers of ls-e3.
#[rustfmt::skip]
pub static LS_E3: Parameters = Parameters {
    id: "ls-e3",
    p: hex("7fffffffffffffffffffffffffffe893"),
    degree: 2,
    equation: Equation::Weierstrass {
        a: hex("7fffffffffffffffffffffffffffe88400000000000000000000000000000000"),
        b: hex("7fffffffffffffffffffffffffffe8850000000000000000000000000000000e"),
    },
    order: Order::new(hex("7fffffffffffffffffffffffffffd124e0629e4044517f0bbab79501be55759")),
    cofactor_exponent: 4,
    generator: Affine {
        x: hex("72cbfb9a41fe830ea35bf2fd8a22e9d6704bf6acb6dcdc3aedd2cf0d8c84c927"),
        y: hex("152bfe6cac5b899ce3ff978d2da0943c7a12354dac1f2593f5392596cde4e710"),
    },
    lattice: Lattice {
        bits: 63,
        eigenvalues: [
            hex("6f5c003154d1e8d5039ac7449e231871f5e2c1d6486583de4925e180c2f030c"),
            hex("5bc702f7602dd8a2a991b3adb45519b3ff53fb28058976f875ae0569c620429"),
        ],
        basis: [
            [
                hex("388e0f4dbf771f92"),
                hex("-152f27ec9afea81c"),
                hex("62ec5f26f5746fcb"),
                hex("235ee76124787776"),
            ],
            [
                hex("388e0f4dbf771f93"),
                hex("-152f27ec9afea81c"),
                hex("e2fbf748979cf5a"),
                hex("-4dbd373a5a75c7af"),
            ],
            [
                hex("62ec5f26f5746fcb"),
                hex("235ee76124787776"),
                hex("-388e0f4dbf771f92"),
                hex("152f27ec9afea81c"),
            ],
            [
                hex("e2fbf748979cf5a"),
                hex("-4dbd373a5a75c7af"),
                hex("-388e0f4dbf771f93"),
                hex("152f27ec9afea81c"),
            ],
        ],
        rounding: [
            hex("e2383d36fddc7e49f418d7b95ac8c422381b43ff75414882c712d074"),
            hex("e2383d36fddc7e47b4de1439e36bc239ad8a6e02e9584f70ec3304c4"),
            hex("18bb17c9bd5d1bf2d2b848a0660e62ea6e5198ac16f47f76531816d2d"),
            hex("38befdd225e73d692b848a0660e5f099104fdf42e7b341c00327a9e4"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of ls-e4.
#[rustfmt::skip]
pub static LS_E4: Parameters = Parameters {
    id: "ls-e4",
    p: hex("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff4d6b"),
    degree: 1,
    equation: Equation::Weierstrass {
        a: hex("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa6ae"),
        b: hex("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff4d64"),
    },
    order: Order::new(hex("80000000000000000000000000000000bb0d2ec4d5e7ce8b4e919f347ba09f83")),
    cofactor_exponent: 2,
    generator: Affine {
        x: hex("799999999999999999999999999999999999999999999999999999999999449a"),
        y: hex("f06658a5e8dd2d881f08881c3a5c71138d2ccc2ee1577c87da7ce213031e3fb3"),
    },
    lattice: Lattice {
        bits: 128,
        eigenvalues: [
            hex("31d6b8f65ff03ccdb68c85cac69ca51e359806c0cb453125899c70b4a3235fcb"),
            hex("0"),
        ],
        basis: [
            [
                hex("7b966620c3ff4ec1338a19f1f19ac62f"),
                hex("5d8697626af3e745a748cf9a3dd07c67"),
                hex("0"),
                hex("0"),
            ],
            [
                hex("bb0d2ec4d5e7ce8b4e919f347ba0f8ce"),
                hex("-7b966620c3ff4ec1338a19f1f19ac62f"),
                hex("0"),
                hex("0"),
            ],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
        ],
        rounding: [
            hex("f72ccc4187fe9d82671433e3e3358c5c96cb18bb"),
            hex("bb0d2ec4d5e7ce8b4e919f347ba0f8cceea779fd"),
            hex("0"),
            hex("0"),
        ],
    },
    endomorphism: &[],
};

/// The numbers of secp256k1.
#[rustfmt::skip]
pub static SECP256K1: Parameters = Parameters {
    id: "secp256k1",
    p: hex("fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f"),
    degree: 1,
    equation: Equation::Weierstrass {
        a: hex("0"),
        b: hex("7"),
    },
    order: Order::new(hex("fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141")),
    cofactor_exponent: 1,
    generator: Affine {
        x: hex("79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"),
        y: hex("483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8"),
    },
    lattice: Lattice {
        bits: 128,
        eigenvalues: [
            hex("5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72"),
            hex("0"),
        ],
        basis: [
            [
                hex("3086d221a7d46bcde86c90e49284eb15"),
                hex("-e4437ed6010e88286f547fa90abfe4c3"),
                hex("0"),
                hex("0"),
            ],
            [
                hex("114ca50f7a8e2f3f657c1108d9d44cfd8"),
                hex("3086d221a7d46bcde86c90e49284eb15"),
                hex("0"),
                hex("0"),
            ],
            [hex("0"), hex("0"), hex("0"), hex("0")],
            [hex("0"), hex("0"), hex("0"), hex("0")],
        ],
        rounding: [
            hex("3086d221a7d46bcde86c90e49284eb153daa8a14"),
            hex("e4437ed6010e88286f547fa90abfe4c4221208ad"),
            hex("0"),
            hex("0"),
        ],
    },
    endomorphism: &[hex("7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee")],
};

/// The numbers of fourq.
#[rustfmt::skip]
pub static FOURQ: Parameters = Parameters {
    id: "fourq",
    p: hex("7fffffffffffffffffffffffffffffff"),
    degree: 2,
    equation: Equation::Edwards {
        a: hex("7ffffffffffffffffffffffffffffffe"),
        d: hex("5e472f846657e0fcb3821488f1fc0c8d00000000000000e40000000000000142"),
    },
    order: Order::new(hex("29cbc14e5e0a72f05397829cbc14e5dfbd004dfe0f79992fb2540ec7768ce7")),
    cofactor_exponent: 56,
    generator: Affine {
        x: hex("1e1f553f2878aa9c96869fb360ac77f61a3472237c2fb305286592ad7b3833aa"),
        y: hex("6e1c4af8630e024249a7c344844c8b5c0e3fee9ba120785ab924a2462bcbb287"),
    },
    lattice: Lattice {
        bits: 62,
        eigenvalues: [
            hex("6d9069dc876c883c18f03c13d737624874f0b5e4daa9bcdf0e63ce8997864"),
            hex("18c475353519268c4c2510ab53b51ecb3688ca09ef0e885dc7f2b7cdfd2a88"),
        ],
        basis: [
            [
                hex("906ff27e0a0a196"),
                hex("-1363e862c22a2da0"),
                hex("7426031ecc8030f"),
                hex("-84f739986b9e651"),
            ],
            [hex("1d495bea84fcc2d4"), hex("-1"), hex("1"), hex("25dbc5bc8dd167d0")],
            [
                hex("17abad1d231f0302"),
                hex("2c4211ae388da51"),
                hex("-2e4d21c98927c49f"),
                hex("a9e6f44c02ecd97"),
            ],
            [
                hex("136e340a9108c83f"),
                hex("3122df2dc3e0ff32"),
                hex("-68a49f02aa8a9b5"),
                hex("-18d5087896de0aea"),
            ],
        ],
        rounding: [
            hex("7fc5bb5c5ea2be5dff75682ace6a6bd66259686e09d1a7d4e95da163c"),
            hex("38fd4b04caa6c0f8a2bd235580f468d8dd1ba1d84dd627afb5fb763c9"),
            hex("d038bf8d0bffbaf6c42bd6c965dca9029b291a33678c203c12ea009d"),
            hex("31b073877a22d841081cbdc3714983d8212e5666b77e7fdbfb29eed52"),
        ],
    },
    endomorphism: &[
        hex("c00000000000000121964de2c3afad20c74dcd57cebce74c3"),
        hex("7ffffffffffffff400000000000000114aa740eb230586529ecaa6d9decdf034"),
        hex("2553a0759182c3294f65536cef66f81a0000000000000005fffffffffffffff7"),
        hex("62c8caa0c50c62cf334d90e9e28296f900000000000000050000000000000007"),
        hex("78df262b6c9b5c982c2cb7154f1df391000000000000000f0000000000000015"),
        hex("5084c6491d76342a92440457a7962ea400000000000000020000000000000003"),
        hex("12440457a7962ea4a1098c923aec685500000000000000030000000000000003"),
        hex("459195418a18c59e669b21d3c5052df3000000000000000a000000000000000f"),
        hex("b232a8314318b3ccd3643a78a0a5be700000000000000120000000000000018"),
        hex("3963bc1c99e2ea1a66c183035f48781a00000000000000180000000000000023"),
        hex("1f529f860316cbe544e251582b5d0ef000000000000000aa00000000000000f0"),
        hex("fd52e9cfe00375b014d3e48976e250500000000000008700000000000000bef"),
        hex("de000000000000013a2af99e9a83d54a02edf07f4767e346ef"),
        hex("21b8d07b99a81f034c7deb770e03f37200000000000000e40000000000000143"),
        hex("4cb26f161d7d69063a6e6abe75e73a6100000000000000060000000000000009"),
        hex("334d90e9e28296f9c59195418a18c59e7ffffffffffffff9fffffffffffffff6"),
    ],
};

/// The curves of format 1.
#[rustfmt::skip]
pub static CURVES: [NamedCurve; 10] = [
    NamedCurve {
        parameters: &GLS1271,
        family: Family::Gls([
            Map::Scaling(Scaling {
                conjugates: true,
                cx: Some(hex("4ccccccccccccccccccccccccccccccd1999999999999999999999999999999a")),
                cy: Some(hex("426b94a2ad451f296f755142fe73fb6212b04e814703d49c1afac10f88821962")),
            }),
        ], static_tables!(ExtensionTables)),
    },
    NamedCurve {
        parameters: &NUMSP256D1,
        family: Family::Plain(static_tables!(PrimeTables)),
    },
    NamedCurve {
        parameters: &HLX_E1,
        family: Family::GlvGls([
            Map::Scaling(Scaling {
                conjugates: true,
                cx: Some(hex("ddd7e74b0449e5b91ddc475d38ad054c00000000000000000000000000000000")),
                cy: Some(hex("6b96b7b769b9828747647fe2a4a735df9469484896467d78b89b801d5b4ee36")),
            }),
            Map::Scaling(Scaling {
                conjugates: false,
                cx: Some(hex("ddd7e74b0449e5b91ddc475d38ad054b")),
                cy: Some(hex("ffffffffffffffffffffffffffff6192")),
            }),
        ], static_tables!(ExtensionTables)),
    },
    NamedCurve {
        parameters: &HLX_E2,
        family: Family::EdwardsGls(Scaling {
            conjugates: true,
            cx: Some(hex("4c19e72d62599bcf2d4a964ef843e8ec260cf396b12ccde796a54b277c21f476")),
            cy: None,
        }, static_tables!(EdwardsTables)),
    },
    NamedCurve {
        parameters: &HLX_E3,
        family: Family::Glv([
            Map::Scaling(Scaling {
                conjugates: false,
                cx: Some(hex("e0e4cc8dc1ee905f2649386eccc996246a3418f11920b0fd181cfbd2ec5bf0fc")),
                cy: None,
            }),
        ], static_tables!(PrimeTables)),
    },
    NamedCurve {
        parameters: &LS_E1,
        family: Family::GlvGls([
            Map::Scaling(Scaling {
                conjugates: false,
                cx: Some(hex("124d9ea4fd805bdd8cbeb5752819afe0")),
                cy: None,
            }),
            Map::Scaling(Scaling {
                conjugates: true,
                cx: Some(hex("7fffffffffffffffffffffffffff1c3a00000000000000000000000000000000")),
                cy: Some(hex("65fcba39cc823bb56c9d14f2c1b22df91a0345c6337dc44a9362eb0d3e4cee42")),
            }),
        ], static_tables!(ExtensionTables)),
    },
    NamedCurve {
        parameters: &LS_E2,
        family: Family::Glv([
            Map::Scaling(Scaling {
                conjugates: false,
                cx: Some(hex("2cc7eb7be75a23f4e6072d2829d5f44972e2774871e4a4b5118dfb0bdb971387")),
                cy: None,
            }),
        ], static_tables!(PrimeTables)),
    },
    NamedCurve {
        parameters: &LS_E3,
        family: Family::GlvGls([
            Map::TwoIsogeny(TwoIsogeny {
                m: hex("140dc4a6594b4218b2f96b1a6b452d63"),
                m_cubed: hex("57e476b34d697bce9a0d29cb29758dcd"),
                x0: hex("7fffffffffffffffffffffffffffe8917fffffffffffffffffffffffffffe891"),
                t: hex("900000000000000000000000000000000"),
            }),
            Map::Scaling(Scaling {
                conjugates: true,
                cx: Some(hex("100000000000000000000000000000000")),
                cy: Some(hex("35f91dacd35a5ef3a6834a72ca5d5d9835f91dacd35a5ef3a6834a72ca5d5d98")),
            }),
        ], static_tables!(ExtensionTables)),
    },
    NamedCurve {
        parameters: &LS_E4,
        family: Family::Glv([
            Map::TwoIsogeny(TwoIsogeny {
                m: hex("34bb102227923ddbd005fd53fec752b1c645e3839b9581d9cfdd4264deec4d2b"),
                m_cubed: hex("9689dfbbb0db84485ff4055802715a9c737438f8c8d4fc4c60457b364226b315"),
                x0: hex("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff4d69"),
                t: hex("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa6ba"),
            }),
        ], static_tables!(PrimeTables)),
    },
    NamedCurve {
        parameters: &TED127,
        family: Family::EdwardsGlvGls(static_tables!(EdwardsTables)),
    },
];
