//! Méloni and Hasan's examples and Tables III to VI.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::hint::black_box;
use std::time::Instant;

use num_bigint::BigUint;

use super::{Sampler, Table, Tolerance};
use crate::Result;
use crate::double_base::chain::Chain;
use crate::double_base::cost::{SHAPES, Shape};
use crate::double_base::schedule::Schedule;
use crate::double_base::survey::{Sweep, cheapest};
use crate::double_base::yao::{Order, odd_digits};
use crate::double_base::{Bounds, Greedy, MAX_BITS, Request, Search, Term};

const SIZES: [u32; 3] = [192, 224, 256];

/// The least number of scalars for a mean, at depths 1, 2 and 3.
const SAMPLES: [usize; 3] = [1000, 400, 30];

/// Tables III to V, for each size: b_max and the mean terms at depths 1, 2 and 3, twice; then "db chains".
#[allow(clippy::type_complexity)]
const LENGTHS: [([(u32, [f64; 3]); 2], f64); 3] = [
    ([(192, [25.52, 23.87, 22.95]), (132, [27.65, 26.16, 25.64])], 28.96),
    ([(224, [29.50, 27.61, 26.49]), (164, [31.66, 29.94, 29.23])], 33.78),
    ([(256, [33.38, 31.21, 30.00]), (196, [35.42, 33.51, 32.72])], 38.38),
];

/// Table VI, for each shape and size: the cost and its t_max at depths 1, 2 and 3.
pub(super) const COSTS: [[[(f64, u32); 3]; 3]; 8] = [
    [
        [(1817.6, 38), (1796.2, 37), (1786.2, 35)],
        [(2123.1, 38), (2098.1, 37), (2084.7, 36)],
        [(2428.0, 38), (2397.2, 37), (2382.0, 36)],
    ],
    [
        [(1535.3, 12), (1517.9, 16), (1507.3, 18)],
        [(1783.8, 18), (1762.0, 18), (1748.8, 20)],
        [(2030.0, 20), (2004.1, 22), (1990.6, 20)],
    ],
    [
        [(1466.5, 12), (1453.6, 12), (1447.0, 12)],
        [(1704.1, 12), (1688.4, 12), (1678.6, 16)],
        [(1941.0, 11), (1922.0, 14), (1910.2, 15)],
    ],
    [
        [(1794.8, 36), (1778.5, 36), (1768.3, 33)],
        [(2087.4, 36), (2067.4, 35), (2057.9, 31)],
        [(2379.7, 36), (2356.7, 36), (2345.5, 36)],
    ],
    [
        [(1505.4, 12), (1490.7, 16), (1481.7, 18)],
        [(1750.7, 16), (1731.1, 18), (1719.7, 20)],
        [(1993.0, 20), (1970.1, 22), (1957.5, 20)],
    ],
    [
        [(1550.8, 11), (1535.7, 12), (1525.8, 13)],
        [(1800.2, 11), (1780.6, 12), (1768.5, 12)],
        [(2048.1, 11), (2026.1, 15), (2010.2, 15)],
    ],
    [
        [(1829.3, 30), (1806.9, 29), (1793.7, 30)],
        [(2124.4, 30), (2097.9, 31), (2083.7, 30)],
        [(2417.2, 36), (2387.3, 34), (2369.4, 30)],
    ],
    [
        [(1759.9, 28), (1735.7, 27), (1721.9, 24)],
        [(2043.4, 29), (2014.7, 25), (1998.6, 25)],
        [(2323.3, 37), (2292.4, 30), (2274.8, 29)],
    ],
];

/// Table VI's "DB chain" column, for each shape and size.
const CHAIN_COSTS: [[f64; 3]; 8] = [
    [1810.0, 2101.1, 2393.2],
    [1581.1, 1830.5, 2089.7],
    [1526.3, 1769.3, 2021.2],
    [1825.1, 2121.8, 2420.1],
    [1542.6, 1788.1, 2041.2],
    [1713.3, 1986.8, 2266.1],
    [1859.5, 2157.9, 2466.2],
    [1795.6, 2084.0, 2379.0],
];

const NINE_DIGITS: [u32; 9] = [1, 2, 4, 5, 7, 11, 13, 17, 19];

pub(super) fn tables() -> Result<Vec<Table>> {
    Ok(vec![examples()?, lengths()?, costs()?, best_bounds()?, chains()?])
}

fn examples() -> Result<Table> {
    let mut table = Table::new("Méloni–Hasan: examples");
    let buckets = |schedule: &Schedule| {
        let last: BTreeMap<_, _> =
            schedule.fills.iter().map(|fill| (fill.bucket, fill.value.to_string())).collect();
        last.into_values().collect::<Vec<_>>().join(", ")
    };
    let result =
        |schedule: &Schedule| schedule.weighing.last().map(|step| step.value.to_string()).unwrap_or_default();

    let original = Schedule::of(&odd_digits(&314_159u32.into(), 3)?, Order::OddDigits);
    table.require_equal("3.1: d(1), d(3), d(5), d(7)", "264192, 16640, 8, 1", &buckets(&original));
    table.require_equal("3.1: k", "314159", &result(&original));

    let terms = [(7, 7), (4, 4), (2, 3), (1, 2), (4, 1), (0, 1)].map(|(b, t)| Term { digit: 1, b, t });
    let double_base = Schedule::of(&terms, Order::TriplingsFirst);
    table.require_equal("3.2: Q0, Q1, Q2, Q4, Q7", "3, 9, 27, 84, 2187", &buckets(&double_base));
    table.require_equal("3.2: k", "281409", &result(&double_base));

    let greedy = Request { unsigned: true, window: Some(0), ..Request::default() }.resolve(12)?;
    let terms: Vec<_> =
        greedy.expand(&2219u32.into())?.iter().map(|term| format!("2^{} 3^{}", term.b, term.t)).collect();
    table.require_equal("Section IV: 2219", "2^0 3^7 + 2^5 3^0", &terms.join(" + "));
    table.note("The Horner form printed in Example 3.2 lacks its outer doubling and gives 140706.");
    Ok(table)
}

fn lengths() -> Result<Table> {
    let mut table = Table::new("Méloni–Hasan, Tables III to V: mean number of terms, signed, t_max = 38");
    for (bits, (rows, chain_length)) in SIZES.into_iter().zip(LENGTHS) {
        let mut row = |name: &str, paper, least, distance, expand: &dyn Fn(&BigUint) -> Result<Vec<Term>>| {
            let length = &mut |index| Ok(expand(&Sampler::scalar(index, bits))?.len() as f64);
            let label = format!("{bits} bits, {name}");
            table.compare_drawn(&label, paper, (least, length), 2, Tolerance::Absolute(distance))
        };
        for (b_max, printed) in rows {
            let greedy = |search| Greedy { bounds: Bounds { b_max, t_max: 38 }, signed: true, search };
            let name = format!("b_max = {b_max}, greedy");
            row(&name, printed[0], SAMPLES[0], 0.25, &|k| greedy(Search::Plain).expand(k))?;
            for (i, distance) in [0.25, 0.5, 0.7].into_iter().enumerate() {
                let search = Search::Window { width: 64, depth: i as u32 + 1 };
                let name = format!("b_max = {b_max}, w-greedy({})", i + 1);
                row(&name, printed[i], SAMPLES[i], distance, &|k| greedy(search).expand(k))?;
            }
        }
        row("db chains", chain_length, SAMPLES[0], 0.3, &|k| Ok(Chain::multibase_naf(k, 5)?.terms))?;
    }
    table.note(format!(
        "Means over at least {SAMPLES:?} scalars at depths 1, 2 and 3. \"db chains\" is the multibase NAF of width 5."
    ));
    Ok(table)
}

fn costs() -> Result<Table> {
    let mut table = Table::new("Méloni–Hasan, Table VI: multiplications, with S = 0.8 M");
    // Shapes that share a size, depth and t_max share the expansions.
    let mut expansions = BTreeMap::new();
    for (shape, sizes) in SHAPES.iter().zip(COSTS) {
        let mut row = |name: &str, bits, depth: u32, (paper, t_max), order: Order| {
            let price = &mut |index| {
                let terms = match expansions.entry((bits, depth, t_max, index)) {
                    Entry::Occupied(entry) => entry.into_mut(),
                    Entry::Vacant(entry) => entry
                        .insert(Greedy::of_paper(bits, t_max, depth).expand(&Sampler::scalar(index, bits))?),
                };
                Ok(shape.price(&order.operations(terms)))
            };
            let label = format!("{} {bits}, w-greedy({depth}), {name}", shape.name);
            table.compare_drawn(
                &label,
                paper,
                (SAMPLES[depth as usize - 1], price),
                1,
                Tolerance::Percent(0.7),
            )
        };
        for (bits, depths) in SIZES.into_iter().zip(sizes) {
            for (depth, printed) in (1..).zip(depths) {
                row(&format!("t_max = {}", printed.1), bits, depth, printed, Order::TriplingsFirst)?;
            }
        }
        row("doublings first", 256, 1, sizes[2][0], Order::DoublingsFirst)?;
    }
    table.note(
        "ExtJQuartic's tripling is priced at 8M + 6S, which these figures need; Table I prints 8M + 4S.",
    );
    Ok(table)
}

fn best_bounds() -> Result<Table> {
    let mut table = Table::new("Méloni–Hasan, Table VI: the best t_max and its cost, 256 bits, w-greedy(1)");
    let request = Sweep { bits: 256, signed: true, depth: 1, order: Order::default(), t_max: Some(MAX_BITS) };
    let surveys = request.run(&Sampler::scalars(100, 256))?;
    for (shape, sizes) in SHAPES.iter().zip(COSTS) {
        let (cost, t_max) = sizes[2][0];
        let best = cheapest(&surveys, shape);
        let ours = format!("{:.1} ({})", best.mean_cost(shape), best.bounds.t_max);
        table.show(shape.name, &format!("{cost:.1} ({t_max})"), &ours);
    }
    table.note("Every t_max is tried, past the 39 that a window allows. A minimum is flat, so its place depends on the sample.");
    Ok(table)
}

fn chains() -> Result<Table> {
    let mut table = Table::new("Méloni–Hasan, Table VI: the \"DB chain\" column");
    for (size, bits) in SIZES.into_iter().enumerate() {
        for (shape, paper) in SHAPES.iter().zip(CHAIN_COSTS) {
            let mut row = |name: &str, least, tolerance, search: &dyn Fn(&BigUint) -> Result<Chain>| {
                let price =
                    &mut |index| Ok(shape.price(&search(&Sampler::scalar(index, bits))?.operations()));
                let label = format!("{} {bits}, {name}", shape.name);
                table.compare_drawn(&label, paper[size], (least, price), 0, tolerance)
            };
            let optimal = |k: &BigUint, digits: &[u32]| Chain::optimal(k, digits, Some(shape));
            row("multibase NAF, width 5", 200, Tolerance::Unchecked, &|k| Chain::multibase_naf(k, 5))?;
            row("tree search, width 4", 20, Tolerance::Unchecked, &|k| Chain::tree(k, 4))?;
            row("optimal, digits ±1", 6, Tolerance::Unchecked, &|k| optimal(k, &[1]))?;
            row("optimal, nine digits", 6, Tolerance::PercentAbove(0.0), &|k| optimal(k, &NINE_DIGITS))?;
        }
    }
    table.note("The paper does not give its chains' digits. Means over 200, 20 and, for an optimal chain, at least 6 scalars.");
    Ok(table)
}

pub(super) fn times() -> Result<Vec<Table>> {
    let mut table =
        Table::new("Méloni–Hasan, Table V: microseconds to expand 256 bits, b_max = 196, t_max = 38");
    let scalars = Sampler::scalars(200, 256);
    let window = |depth| Greedy::of_paper(256, 38, depth);
    let plain = Greedy { search: Search::Plain, ..window(1) };
    // The two that are compared take turns, and each keeps its best pass.
    let (mut slow, mut fast) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..10 {
        slow = slow.min(microseconds(&scalars, |k| plain.expand(k))?);
        fast = fast.min(microseconds(&scalars, |k| window(1).expand(k))?);
    }
    for (name, paper, ours) in [
        ("greedy", 216.96, slow),
        ("w-greedy(1)", 14.01, fast),
        ("w-greedy(2)", 254.62, microseconds(&scalars, |k| window(2).expand(k))?),
        ("db chains", 10.3, microseconds(&scalars, |k| Chain::multibase_naf(k, 5))?),
    ] {
        table.compare(name, paper, ours, 1, Tolerance::Unchecked);
    }
    let deepest = microseconds(&scalars[..20], |k| window(3).expand(k))?;
    table.compare("w-greedy(3)", 11269.38, deepest, 1, Tolerance::Unchecked);
    table.compare("greedy / w-greedy(1)", 216.96 / 14.01, slow / fast, 1, Tolerance::AtLeast(10.0));
    let shape = Shape::named("Jacobian-3")?;
    let optimal = microseconds(&scalars[..5], |k| Chain::optimal(k, &NINE_DIGITS, Some(shape)))?;
    table.note("The paper's times are from C with GMP on a 3.3 GHz Core i5-2500.");

    let mut limits =
        Table::new("Double bases: milliseconds for the slowest searches at 256 bits, beside our limit");
    for (name, time) in [("w-greedy(3)", deepest), ("optimal chain, nine digits", optimal)] {
        limits.compare(name, 1000.0, time / 1000.0, 1, Tolerance::PercentAbove(0.0));
    }
    Ok(vec![table, limits])
}

fn microseconds<T>(scalars: &[BigUint], work: impl Fn(&BigUint) -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    for k in scalars {
        black_box(work(k)?);
    }
    Ok(start.elapsed().as_secs_f64() * 1e6 / scalars.len() as f64)
}
