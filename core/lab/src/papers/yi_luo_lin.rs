//! Yi, Luo and Lin's examples and Tables 1 to 3.

use num_bigint::BigUint;

use super::{Table, Tolerance};
use crate::Result;
use crate::differential::cost::{GENERAL, Work};
use crate::differential::{Chain, Kind};
use crate::double_base::survey::sample;

/// Example 1, rows 2 to 11.
const EXAMPLE_1: [&str; 10] = [
    "1,1,1 0,0,2 0,1,1 0,1,2 0,0,1",
    "1,1,3 0,2,2 1,2,2 0,1,2 1,1,2",
    "1,3,5 2,2,4 2,3,5 2,3,4 1,3,4",
    "3,5,9 4,6,8 3,6,8 4,5,8 3,5,8",
    "7,11,17 6,10,16 6,11,17 6,11,16 7,11,16",
    "13,21,33 12,20,32 12,21,33 12,21,32 13,21,32",
    "25,41,65 24,42,64 25,42,64 24,41,64 25,41,64",
    "49,83,129 50,82,128 50,83,129 50,83,128 49,83,128",
    "99,165,257 100,166,256 100,165,257 99,166,257 100,166,257",
    "199,331,513 200,332,514 199,332,514 200,331,514 200,332,513",
];

/// Example 2, E_0 to E_4, each sorted.
const EXAMPLE_2: [&str; 5] = [
    "0,1,1 1,0,0 1,0,1 1,1,0",
    "1,1,1 1,1,2 1,2,1 2,1,1",
    "2,2,3 2,3,2 2,3,3 3,2,3",
    "4,5,6 4,6,5 5,5,5 5,5,6",
    "9,10,11 9,10,12 9,11,11 10,10,11",
];

/// Example 3. The end of the third stage follows Definition 2, whereas the paper prints 5,4,5,4 and 5,4,4,3.
const EXAMPLE_3: [&str; 4] = [
    "1,1,1,1 2,2,2,0 2,1,1,1 2,1,2,0 2,2,1,0 2,2,2,1 2,2,1,1 2,1,2,1 2,1,1,0",
    "3,3,3,1 2,2,2,2 3,2,2,2 3,2,3,1 3,3,2,1 3,3,3,2 3,3,2,2 3,2,3,2 3,2,2,1",
    "5,5,5,3 6,4,4,4 5,4,4,4 6,5,4,4 5,5,4,3 5,5,5,4 5,5,4,4 6,5,4,3 6,5,5,4",
    "11,9,9,7 10,10,8,8 10,9,9,7 11,10,9,7 11,9,8,7 11,9,9,8 10,10,9,7 10,9,8,7 10,9,9,8",
];

pub(super) fn tables() -> Result<Vec<Table>> {
    Ok(vec![examples()?, estimates()?])
}

fn written(vector: &[BigUint]) -> String {
    vector.iter().map(BigUint::to_string).collect::<Vec<_>>().join(",")
}

fn examples() -> Result<Table> {
    let mut table = Table::new("Yi–Luo–Lin: examples");
    let chain = |kind, target: &[u32], flags| {
        Chain::new(kind, &target.iter().map(|&scalar| scalar.into()).collect::<Vec<_>>(), flags)
    };
    let second = chain(Kind::NonUniform3, &[9, 10, 11], None)?;
    for (label, chain, printed) in [
        ("1: uniform, (199, 331, 513)", &chain(Kind::Uniform3, &[199, 331, 513], None)?, &EXAMPLE_1[..]),
        ("2: non-uniform, (9, 10, 11)", &second, &EXAMPLE_2),
        ("3: uniform, (10, 9, 8, 7)", &chain(Kind::Uniform4, &[10, 9, 8, 7], Some(&[false; 7]))?, &EXAMPLE_3),
    ] {
        let stage = |index| {
            chain.elements(index).iter().map(|element| written(element)).collect::<Vec<_>>().join(" ")
        };
        let pairs = (0..=chain.rounds()).rev().zip(printed.iter().rev());
        let equal = pairs.filter(|(index, printed)| stage(*index) == **printed).count();
        table.require_equal(label, &format!("{} stages", printed.len()), &format!("{equal} stages"));
    }
    let ((i, j), below) = (second.relations(2)[3].summands, second.elements(1));
    let ours = format!("{} + {}", written(&below[j]), written(&below[i]));
    table.require_equal("2: E2[3] = E1[2] + E1[4]", "2,1,1 + 1,1,2", &ours);
    table.note(
        "Stages count when every element agrees. Corrected: Example 2 prints E1[2] + E1[3], and the last two",
    );
    table.note("elements of Example 3's third stage do not follow Definition 2.");
    Ok(table)
}

fn estimates() -> Result<Table> {
    let mut table =
        Table::new("Yi–Luo–Lin, Table 1: operations for 256 bits, at the paper's rounds and precomputation");
    let table_of = |full_additions, additions| Work { full_additions, doublings: 0.0, additions };
    for (kind, dimension, rounds, precomputed, printed) in [
        (Kind::Ladder, 1, 256, table_of(0.0, 0.0), [3840.0, 1280.0]),
        (Kind::Bernstein, 2, 128, table_of(1.0, 0.0), [3084.0, 898.0]),
        (Kind::Uniform3, 3, 85, table_of(4.0, 5.0), [3663.0, 953.0]),
        (Kind::NonUniform3, 3, 85, table_of(4.0, 5.0), [3153.0, 698.0]),
    ] {
        let (mut doublings, mut additions) = chain_of_rounds(kind, dimension, rounds, 0)?.operations();
        if kind == Kind::NonUniform3 {
            // The paper gives this chain's worst case, in which every operation is an addition.
            (doublings, additions) = (0, doublings + additions);
        }
        let cost = precomputed.then(1.0, doublings as f64, additions as f64).cost(GENERAL);
        for (unit, paper, ours) in [("M", printed[0], cost.mul), ("S", printed[1], cost.sqr)] {
            table.compare(
                &format!("{}, {rounds} rounds, {unit}", kind.name()),
                paper,
                ours,
                0,
                Tolerance::Absolute(0.0),
            );
        }
    }
    let (chains, rounds) = (300, 96);
    let mut doublings = 0;
    for index in 0..chains {
        doublings += chain_of_rounds(Kind::NonUniform3, 3, rounds, index)?.operations().0;
    }
    let share = doublings as f64 / f64::from(chains * rounds);
    table.compare("non_uniform3, share of stages that double", 0.5, share, 3, Tolerance::Absolute(0.02));
    table.note("The paper does not give that share; 1/2 is its limit.");
    Ok(table)
}

/// Chain number `index` on scalars of which the first has exactly `rounds` bits.
fn chain_of_rounds(kind: Kind, dimension: u32, rounds: u32, index: u32) -> Result<Chain> {
    let mut target: Vec<BigUint> =
        (0..dimension).map(|axis| sample(index * dimension + axis, rounds)).collect();
    target[0].set_bit((rounds - 1).into(), true);
    Chain::new(kind, &target, None)
}
