//! The defining numbers of every named curve. Everything else is derived from them, including the core's constants.
//!
//! After a change, run `npm run constants`.

mod groups;

use num_bigint::BigInt;

pub use self::groups::{GROUPS, PAIRING_CURVES};
use crate::description::Equation::{self, Edwards, Weierstrass};
use crate::description::{Conventions, Description, Point};
use crate::field::Coordinate;
use crate::parse;

/// `[re, im]`, as expressions.
type Pair = [&'static str; 2];

/// Where a curve runs, besides the lab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ships {
    No,
    /// With format 1, in `fourfold/curves`, the C API and the benchmarks.
    InCurves,
    /// In an entry of its own, for which only its constants are generated.
    Alone,
}

/// A [`Description`] that can be written as a constant.
pub struct Definition {
    pub id: &'static str,
    pub source: &'static str,
    pub ships: Ships,
    pub p: &'static str,
    i_squared: Option<i8>,
    equation: Equation<Pair>,
    n: &'static str,
    h: &'static str,
    /// The generator, given only if a standard or another curve fixes it.
    generator: Option<[Pair; 2]>,
    conventions: Conventions,
}

fn number(text: &str) -> BigInt {
    parse::integer(text).expect("a definition holds valid numbers")
}

pub(crate) fn coordinate([re, im]: Pair) -> Coordinate {
    Coordinate { re: number(re), im: number(im) }
}

impl Definition {
    /// n and h.
    pub(crate) fn order(&self) -> [BigInt; 2] {
        [number(self.n), number(self.h)]
    }

    /// Coefficients and coordinates come reduced modulo p.
    pub fn description(&self) -> Description {
        let (p, [n, h]) = (number(self.p), self.order());
        let reduce = |part: &str| (number(part) + &p) % &p;
        let reduced = |&[re, im]: &Pair| Coordinate::new(reduce(re), reduce(im));
        Description {
            equation: self.equation.map(reduced),
            generator: self.generator.map(|[x, y]| Point { x: reduced(&x), y: reduced(&y) }),
            p,
            i_squared: self.i_squared.map(BigInt::from),
            n: Some(n),
            h: Some(h),
            conventions: self.conventions,
        }
    }
}

const DEFAULTS: Definition = Definition {
    id: "",
    source: "",
    ships: Ships::No,
    p: "",
    i_squared: None,
    equation: Weierstrass { a: ["0", "0"], b: ["0", "0"] },
    n: "",
    h: "1",
    generator: None,
    conventions: Conventions::DEFAULT,
};

pub const CURVES: &[Definition] = &[
    Definition {
        id: "gls1271",
        source: "Galbraith–Lin–Scott, section 6.1",
        ships: Ships::InCurves,
        p: "2^127 - 1",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["-9", "-12"], b: ["88", "484"] },
        n: "0x3ffffffffffffffffffffffffffffffe09c5f010948d9d930e79156d8ba3caf5",
        ..DEFAULTS
    },
    Definition {
        id: "numsp256d1",
        source: "NUMS; it stands in for the unnamed curve of Galbraith–Lin–Scott, section 6.2",
        ships: Ships::InCurves,
        p: "2^256 - 189",
        equation: Weierstrass { a: ["-3", "0"], b: ["152961", "0"] },
        n: "0xffffffffffffffffffffffffffffffffe43c8275ea265c6020ab20294751a825",
        ..DEFAULTS
    },
    Definition {
        id: "hlx-e1",
        source: "Hu–Longa–Xu, section 6.1, E'1",
        ships: Ships::InCurves,
        p: "2^128 - 40557",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["7", "7"] },
        n: "0xfffffffffffffffffffffffffffec327ff5bf96f8a8a7fffe37c5e4f5fa9a8cd",
        conventions: Conventions { sextic: true, psi: 3, ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "hlx-e2",
        source: "Hu–Longa–Xu, section 6.1, E'2",
        ships: Ships::InCurves,
        p: "2^127 - 1",
        i_squared: Some(-1),
        equation: Edwards { a: ["-2", "-1"], d: ["218", "109"] },
        n: "0xfffffffffffffffffffffffffffffffa6261414c0dc87d3ce9b68e3b09e01a5",
        h: "4",
        ..DEFAULTS
    },
    Definition {
        id: "hlx-e3",
        source: "Hu–Longa–Xu, section 6.1, E3",
        ships: Ships::InCurves,
        p: "2^256 - 1539",
        equation: Weierstrass { a: ["0", "0"], b: ["5", "0"] },
        n: "0xfffffffffffffffffffffffffffffffef95ae576ce7c6cca38e2b32e6fb6214b",
        conventions: Conventions { phi: 1, ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "ls-e1",
        source: "Longa–Sica, section 8, E'1",
        ships: Ships::InCurves,
        p: "2^127 - 58309",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["9", "9"] },
        n: "0x3fffffffffffffffffffffffffff1c3bf29c10732bfd1ecf3946e8d0a1faad05",
        ..DEFAULTS
    },
    Definition {
        id: "ls-e2",
        source: "Longa–Sica, section 8, E2",
        ships: Ships::InCurves,
        p: "2^256 - 11733",
        equation: Weierstrass { a: ["0", "0"], b: ["2", "0"] },
        n: "0xfffffffffffffffffffffffffffffffee04b25967f84c306b1494ffd31a2f9c3",
        ..DEFAULTS
    },
    Definition {
        id: "ted127",
        source: "Longa–Sica, sections 6 and 8, E'T3",
        ships: Ships::InCurves,
        p: "2^127 - 5997",
        i_squared: Some(-1),
        equation: Edwards { a: ["-1", "0"], d: ["-3", "0x57e476b34d697bce9a0d29cb29758dcd"] },
        n: "0x7fffffffffffffffffffffffffffd124e0629e4044517f0bbab79501be55759",
        h: "8",
        conventions: Conventions { psi: 1, ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "ls-e3",
        source: "Longa–Sica, section 8, E'3",
        ships: Ships::InCurves,
        p: "2^127 - 5997",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "-15"], b: ["14", "-14"] },
        n: "0x7fffffffffffffffffffffffffffd124e0629e4044517f0bbab79501be55759",
        h: "8",
        generator: Some([
            ["0x704bf6acb6dcdc3aedd2cf0d8c84c927", "0x72cbfb9a41fe830ea35bf2fd8a22e9d6"],
            ["0x7a12354dac1f2593f5392596cde4e710", "0x152bfe6cac5b899ce3ff978d2da0943c"],
        ]),
        ..DEFAULTS
    },
    Definition {
        id: "ls-e4",
        source: "Longa–Sica, section 8, E4",
        ships: Ships::InCurves,
        p: "2^256 - 45717",
        equation: Weierstrass { a: ["2^255 - 22866", "0"], b: ["-7", "0"] },
        n: "0x80000000000000000000000000000000bb0d2ec4d5e7ce8b4e919f347ba09f83",
        h: "2",
        ..DEFAULTS
    },
    Definition {
        id: "ls-j1728",
        source: "An instance of Longa–Sica, Appendix B",
        p: "2^127 - 17371",
        i_squared: Some(2),
        equation: Weierstrass { a: ["0", "2"], b: ["0", "0"] },
        n: "0x1fffffffffffffffffffffffffffde127da30fc946b49a6b476a4691e8017009",
        h: "2",
        conventions: Conventions {
            psi: 1,
            lll4_ties: &[(3, 1, -1), (3, 2, 1), (1, 0, 1), (2, 0, 1)],
            ..Conventions::DEFAULT
        },
        ..DEFAULTS
    },
    Definition {
        id: "yll-e1-64",
        source: "An instance of Yi–Luo–Lin, section 5.2, E'1",
        p: "2^63 - 1561",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["-105", "-140"], b: ["-196", "-1078"] },
        n: "0xffffffffffffe79c4c5e79688a37139",
        h: "4",
        conventions: Conventions { phi: 1, dimension: Some(3), ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "yll-e1-128",
        source: "An instance of Yi–Luo–Lin, section 5.2, E'1",
        p: "2^127 - 46569",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["-525", "-280"], b: ["-5096", "-4606"] },
        n: "0xfffffffffffffffffffffffffffd285d65dbe35bf3bded1b4f729a80e5dc8b9",
        h: "4",
        conventions: Conventions { psi: 1, dimension: Some(3), ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "yll-e1-192",
        source: "An instance of Yi–Luo–Lin, section 5.2, E'1",
        p: "2^191 - 31885",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "-70"], b: ["196", "-196"] },
        n: "0xfffffffffffffffffffffffffffffffffffffffffffe0dcfcd282cb36c49de532e4c6e597203861445547f28235c555",
        h: "4",
        conventions: Conventions { psi: 1, dimension: Some(3), ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "yll-e2-64",
        source: "An instance of Yi–Luo–Lin, section 5.2, E'2",
        p: "2^63 - 1561",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["4", "22"] },
        n: "0x3ffffffffffff9e7fd6779b70d6ccc5d",
        conventions: Conventions { dimension: Some(3), ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "yll-e2-128",
        source: "An instance of Yi–Luo–Lin, section 5.2, E'2",
        p: "2^127 - 18961",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["4", "22"] },
        n: "0x3fffffffffffffffffffffffffffb5ee04aed77a583e53411b4bef8287d764dd",
        conventions: Conventions { psi: 1, dimension: Some(3), ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "yll-e2-192",
        source: "An instance of Yi–Luo–Lin, section 5.2, E'2",
        p: "2^191 - 13417",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["104", "94"] },
        n: "0x3fffffffffffffffffffffffffffffffffffffffffffcb960fdd29c526971026b266e80522c1b369fc5e243dc578d985",
        conventions: Conventions { dimension: Some(3), ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "secp256k1",
        source: "SEC 2",
        ships: Ships::Alone,
        p: "2^256 - 2^32 - 977",
        equation: Weierstrass { a: ["0", "0"], b: ["7", "0"] },
        n: "0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141",
        generator: Some([
            ["0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798", "0"],
            ["0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8", "0"],
        ]),
        ..DEFAULTS
    },
    Definition {
        id: "fourq",
        source: "Costello–Longa, FourQ",
        ships: Ships::Alone,
        p: "2^127 - 1",
        i_squared: Some(-1),
        equation: Edwards {
            a: ["-1", "0"],
            d: ["0xe40000000000000142", "0x5e472f846657e0fcb3821488f1fc0c8d"],
        },
        n: "0x29cbc14e5e0a72f05397829cbc14e5dfbd004dfe0f79992fb2540ec7768ce7",
        h: "392",
        generator: Some([
            ["0x1a3472237c2fb305286592ad7b3833aa", "0x1e1f553f2878aa9c96869fb360ac77f6"],
            ["0xe3fee9ba120785ab924a2462bcbb287", "0x6e1c4af8630e024249a7c344844c8b5c"],
        ]),
        ..DEFAULTS
    },
];

pub const TOYS: &[Definition] = &[
    Definition {
        id: "toy-plain",
        source: "A toy curve with no efficient endomorphism",
        p: "97",
        equation: Weierstrass { a: ["-3", "0"], b: ["6", "0"] },
        n: "107",
        ..DEFAULTS
    },
    Definition {
        id: "toy-j0",
        source: "A toy like secp256k1: j = 0",
        p: "199",
        equation: Weierstrass { a: ["0", "0"], b: ["3", "0"] },
        n: "211",
        ..DEFAULTS
    },
    Definition {
        id: "toy-d8",
        source: "A toy like ls-e4: phi has degree 2",
        p: "163",
        equation: Weierstrass { a: ["-30", "0"], b: ["-56", "0"] },
        n: "83",
        h: "2",
        ..DEFAULTS
    },
    Definition {
        id: "toy-d11",
        source: "A toy whose phi has degree 3",
        p: "157",
        equation: Weierstrass { a: ["43", "0"], b: ["50", "0"] },
        n: "181",
        ..DEFAULTS
    },
    Definition {
        id: "toy-edwards",
        source: "A toy Edwards curve over Fp, with a complete addition law",
        p: "163",
        equation: Edwards { a: ["-1", "0"], d: ["58", "0"] },
        n: "43",
        h: "4",
        ..DEFAULTS
    },
    Definition {
        id: "toy-gls",
        source: "A toy from Galbraith–Lin–Scott, Algorithm 1",
        p: "29",
        i_squared: Some(2),
        equation: Weierstrass { a: ["-3", "0"], b: ["0", "7"] },
        n: "809",
        ..DEFAULTS
    },
    Definition {
        id: "toy-glv-gls",
        source: "A toy like ls-e1: phi and psi with j = 0",
        p: "43",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["7", "7"] },
        n: "1933",
        ..DEFAULTS
    },
    Definition {
        id: "toy-sextic",
        source: "A toy like hlx-e1: a sextic twist",
        p: "31",
        i_squared: Some(-1),
        equation: Weierstrass { a: ["0", "0"], b: ["20", "5"] },
        n: "1021",
        conventions: Conventions { sextic: true, ..Conventions::DEFAULT },
        ..DEFAULTS
    },
    Definition {
        id: "toy-quartic",
        source: "A toy like ls-j1728: a quartic twist",
        p: "29",
        i_squared: Some(2),
        equation: Weierstrass { a: ["0", "2"], b: ["0", "0"] },
        n: "401",
        h: "2",
        ..DEFAULTS
    },
    Definition {
        id: "toy-ted",
        source: "A toy like ted127: phi and psi on an Edwards curve",
        p: "107",
        i_squared: Some(-1),
        equation: Edwards { a: ["-1", "0"], d: ["-3", "-62"] },
        n: "1409",
        h: "8",
        ..DEFAULTS
    },
];

/// The constants of FourQ's maps, in the order of [`fourfold::fourq::FourQMaps`].
pub(crate) const FOURQ_CONSTANTS: [Pair; 16] = [
    ["0x1964de2c3afad20c74dcd57cebce74c3", "0xc0000000000000012"],
    ["0x4aa740eb230586529ecaa6d9decdf034", "0x7ffffffffffffff40000000000000011"],
    ["0x5fffffffffffffff7", "0x2553a0759182c3294f65536cef66f81a"],
    ["0x50000000000000007", "0x62c8caa0c50c62cf334d90e9e28296f9"],
    ["0xf0000000000000015", "0x78df262b6c9b5c982c2cb7154f1df391"],
    ["0x20000000000000003", "0x5084c6491d76342a92440457a7962ea4"],
    ["0x30000000000000003", "0x12440457a7962ea4a1098c923aec6855"],
    ["0xa000000000000000f", "0x459195418a18c59e669b21d3c5052df3"],
    ["0x120000000000000018", "0xb232a8314318b3ccd3643a78a0a5be7"],
    ["0x180000000000000023", "0x3963bc1c99e2ea1a66c183035f48781a"],
    ["0xaa00000000000000f0", "0x1f529f860316cbe544e251582b5d0ef0"],
    ["0x8700000000000000bef", "0xfd52e9cfe00375b014d3e48976e2505"],
    ["0x2af99e9a83d54a02edf07f4767e346ef", "0xde000000000000013a"],
    ["0xe40000000000000143", "0x21b8d07b99a81f034c7deb770e03f372"],
    ["0x60000000000000009", "0x4cb26f161d7d69063a6e6abe75e73a61"],
    ["0x7ffffffffffffff9fffffffffffffff6", "0x334d90e9e28296f9c59195418a18c59e"],
];
