//! Double-base expansions, Yao's method and double-base chains, as integers.

use fourfold_lab::double_base::chain::{Chain, MAX_DIGIT};
use fourfold_lab::double_base::cost::{Operations, SHAPES, Shape};
use fourfold_lab::double_base::schedule::Schedule;
use fourfold_lab::double_base::survey::{self, Survey, Sweep};
use fourfold_lab::double_base::yao::{Order, odd_digits};
use fourfold_lab::double_base::{self as lab, MAX_BITS, Request, Search, checked_bits, value};
use fourfold_lab::{Result, ensure, error};
use num_bigint::BigInt;

use super::reader::Reader;
use super::values::{Record, big, bigint, bigs};

type OperationName = &'static str;
type ShapeName = &'static str;
type Partial<T> = T;

/// How many scalars a sweep averages by default, at depths 1, 2 and 3: some tens of milliseconds of work.
const DEFAULT_SAMPLES: [u32; 3] = [200, 50, 2];

pub fn by_shape<T>(describe: impl Fn(&Shape) -> T) -> Record<ShapeName, T> {
    SHAPES.iter().map(|shape| (shape.name, describe(shape))).collect()
}

/// A term of a double-base expansion: `sign` · 2^`b` · 3^`t`.
#[apply(output)]
#[derive(serde::Deserialize)]
struct Term {
    #[tsify(type = "1 | -1")]
    sign: f64,
    b: u32,
    t: u32,
}

/// A term of a double-base chain: `sign` · `digit` · 2^`b` · 3^`t`, with a positive digit.
#[apply(output)]
struct DigitTerm {
    #[tsify(type = "1 | -1")]
    sign: i32,
    digit: i32,
    b: u32,
    t: u32,
}

fn digit_terms(terms: &[lab::Term]) -> Vec<DigitTerm> {
    terms
        .iter()
        .map(|&lab::Term { digit, b, t }| DigitTerm { sign: digit.signum(), digit: digit.abs(), b, t })
        .collect()
}

/// One step of the greedy algorithm, which subtracts a term from the remainder: `after` = `before` − `value`. All three
/// are signed.
#[apply(output)]
struct TermStep {
    before: bigint,
    value: bigint,
    after: bigint,
}

fn steps(terms: &[lab::Term]) -> Vec<TermStep> {
    let mut remainder: BigInt = terms.iter().map(value).sum();
    let step = |value| {
        let before = big(&remainder);
        remainder -= &value;
        TermStep { before, value: bigint(value), after: big(&remainder) }
    };
    terms.iter().map(value).map(step).collect()
}

/// The cost of one scalar multiplication, by the tables of Méloni and Hasan.
#[apply(output)]
struct Bill {
    /// How often each operation runs; those that do not are left out.
    operations: Partial<Record<OperationName, u32>>,
    /// The total on each shape, in field multiplications with S = 0.8 M.
    costs: Record<ShapeName, f64>,
}

fn bill(operations: Operations) -> Bill {
    Bill { operations: operations.named().collect(), costs: by_shape(|shape| shape.price(&operations)) }
}

#[apply(options)]
struct DoubleBaseOptions {
    /// The largest b. If only one of `bMax` and `tMax` is given, the other is the least that reaches k. With neither,
    /// the exponents are unbounded.
    b_max: Option<u32>,
    /// The largest t; at most 39 at depths 2 and 3.
    t_max: Option<u32>,
    /// Take the nearest term on either side, instead of the largest that fits. Default: true.
    signed: Option<bool>,
    /// How many terms are chosen together. Default: 1.
    #[tsify(type = "1 | 2 | 3")]
    depth: Option<u32>,
    /// How many top bits decide a term, from 2 to 64; 0 for the plain greedy. Default: 64 if `tMax` allows.
    window: Option<u32>,
}

/// A double-base expansion. Its costs are those of Yao's method, with the triplings first.
#[apply(output)]
struct DoubleBaseExpansion {
    /// The terms, in the order in which they were found.
    terms: Vec<Term>,
    /// The steps of the greedy algorithm, one for each term.
    steps: Vec<TermStep>,
    /// The parameters that were used, with the defaults filled in.
    b_max: u32,
    t_max: u32,
    window: u32,
    #[serde(flatten)]
    bill: Bill,
}

#[apply(export)]
fn double_base(k: bigint, options: DoubleBaseOptions) -> Result<DoubleBaseExpansion> {
    let (k, DoubleBaseOptions { b_max, t_max, signed, depth, window }) = (k.natural("k")?, options);
    let greedy = Request { b_max, t_max, unsigned: signed == Some(false), depth, window }
        .resolve(checked_bits(&k)?)?;
    let terms = greedy.expand(&k)?;
    Ok(DoubleBaseExpansion {
        terms: terms.iter().map(|&lab::Term { digit, b, t }| Term { sign: digit.into(), b, t }).collect(),
        steps: steps(&terms),
        b_max: greedy.bounds.b_max,
        t_max: greedy.bounds.t_max,
        window: if let Search::Window { width, .. } = greedy.search { width } else { 0 },
        bill: bill(Order::TriplingsFirst.operations(&terms)),
    })
}

#[derive(serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "snake_case")]
enum ChainSearch {
    MultibaseNaf,
    Tree,
    Optimal,
}

#[apply(options)]
struct DoubleBaseChainOptions {
    /// The algorithm that finds the chain. Default: `optimal`.
    method: Option<ChainSearch>,
    /// The multibase NAF's window, from 2 to 6 (default 5), or the tree's breadth, from 1 to 64 (default 4).
    width: Option<u32>,
    /// The optimal chain's positive digits: 1, and any others up to 31. Default: `[1]`.
    #[tsify(type = "readonly number[]")]
    digits: Option<Vec<u32>>,
    /// The prices that the optimal chain minimises. Without a shape it has the fewest terms.
    #[tsify(type = "ShapeName")]
    shape: Option<String>,
    /// Whether the optimal chain may subtract. Default: true.
    signed: Option<bool>,
}

/// A double-base chain. Its costs are those of Horner's rule, including the table of digits.
#[apply(output)]
struct DoubleBaseChain {
    /// The terms, in an order in which neither b nor t ever increases.
    terms: Vec<DigitTerm>,
    steps: Vec<TermStep>,
    /// The multiples of P that are tabulated.
    digits: Vec<u32>,
    #[serde(flatten)]
    bill: Bill,
}

#[apply(export)]
fn double_base_chain(k: bigint, options: DoubleBaseChainOptions) -> Result<DoubleBaseChain> {
    use ChainSearch::{MultibaseNaf, Optimal, Tree};
    let (k, DoubleBaseChainOptions { method, width, digits, shape, signed }) = (k.natural("k")?, options);
    let signed = signed.unwrap_or(true);
    let count = digits.as_ref().map_or(0, Vec::len);
    ensure!(count <= MAX_DIGIT as usize, TooLarge, "options.digits can have at most {MAX_DIGIT} elements");
    let shape = shape.as_deref().map(Shape::named).transpose()?;
    let chain = match method.unwrap_or(Optimal) {
        Optimal if width.is_some() => Err(error!(InvalidOption, "width does not apply to the optimal chain")),
        Optimal if signed => Chain::optimal(&k, digits.as_deref().unwrap_or(&[1]), shape),
        Optimal => Chain::optimal_unsigned(&k, digits.as_deref().unwrap_or(&[1]), shape),
        _ if !signed => Err(error!(InvalidOption, "only the optimal chain can be unsigned")),
        _ if digits.is_some() || shape.is_some() => {
            Err(error!(InvalidOption, "digits and shape apply only to the optimal chain"))
        }
        MultibaseNaf => Chain::multibase_naf(&k, width.unwrap_or(5)),
        Tree => Chain::tree(&k, width.unwrap_or(4)),
    }?;
    let (terms, steps, bill) = (digit_terms(&chain.terms), steps(&chain.terms), bill(chain.operations()));
    Ok(DoubleBaseChain { terms, steps, digits: chain.digits, bill })
}

/// What Yao's method tabulates: [3^t]P, with a bucket for each b; or [2^b]P, with a bucket for each t.
#[derive(serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
enum YaoOrder {
    TriplingsFirst,
    DoublingsFirst,
}

fn order(choice: Option<YaoOrder>) -> Order {
    if let Some(YaoOrder::DoublingsFirst) = choice { Order::DoublingsFirst } else { Order::TriplingsFirst }
}

/// One step that fills a bucket: ±`table[entry]` is added to `bucket`, which then holds `value`. The first entry of a
/// bucket is copied, at no cost.
#[apply(output)]
struct YaoFill {
    entry: usize,
    bucket: usize,
    operation: Option<OperationName>,
    value: bigint,
}

/// One operation that combines the buckets: it doubles or triples `left`, or adds `left` and `right`.
#[apply(output)]
struct YaoStep {
    operation: OperationName,
    left: bigint,
    right: Option<bigint>,
    value: bigint,
}

/// The steps of Yao's method. Each value is an integer that stands for that multiple of P.
#[apply(output)]
struct YaoSchedule {
    terms: Vec<DigitTerm>,
    /// The sum of the terms.
    value: bigint,
    /// The tabulated multiples: 1, 3, 9, … or 1, 2, 4, …
    table: Vec<bigint>,
    /// The steps that fill the buckets, one for each term.
    fills: Vec<YaoFill>,
    /// The factor of each bucket in the result, by its index.
    weights: Vec<bigint>,
    /// The operations that multiply each bucket by its factor and add up the results.
    weighing: Vec<YaoStep>,
    #[serde(flatten)]
    bill: Bill,
}

fn schedule(terms: &[lab::Term], order: Order) -> YaoSchedule {
    let Schedule { table, fills, weighing } = Schedule::of(terms, order);
    let buckets = fills.iter().map(|fill| fill.bucket + 1).max().unwrap_or(0);
    let fills = fills.into_iter().map(|fill| {
        let operation = fill.operation.map(|operation| operation.name());
        YaoFill { entry: fill.entry, bucket: fill.bucket, operation, value: bigint(fill.value) }
    });
    let weighing = weighing.into_iter().map(|step| {
        let [left, value] = [step.left, step.value].map(bigint);
        YaoStep { operation: step.operation.name(), left, right: step.right.map(bigint), value }
    });
    YaoSchedule {
        terms: digit_terms(terms),
        value: bigint(terms.iter().map(value).sum()),
        table: bigs(&table),
        fills: fills.collect(),
        weights: (0..buckets).map(|bucket| big(&order.weight(bucket))).collect(),
        weighing: weighing.collect(),
        bill: bill(order.operations(terms)),
    }
}

fn read_term(term: &Reader) -> Result<lab::Term> {
    let (Term { sign, b, t }, digit) = (term.read()?, term.get::<Option<u32>>("digit")?.unwrap_or(1));
    ensure!(sign.abs() == 1.0, InvalidOption, "each term's sign must be 1 or -1");
    ensure!(b.max(t) <= MAX_BITS, TooLarge, "each term's b and t must be at most {MAX_BITS}");
    Ok(lab::Term { digit: sign as i32 * digit as i32, b, t })
}

/// Reads terms without checking their digits, which the method that takes them does.
pub fn read_terms(terms: &Reader) -> Result<Vec<lab::Term>> {
    terms.list(MAX_BITS as usize)?.iter().map(read_term).collect()
}

#[apply(export)]
fn yao(terms: Reader, options: Reader) -> Result<YaoSchedule> {
    let terms = read_terms(&terms)?;
    Order::TriplingsFirst.check(&terms)?;
    options.check_keys(&["order"])?;
    Ok(schedule(&terms, order(options.get("order")?)))
}

#[apply(export)]
fn yao_original(k: bigint, options: Reader) -> Result<YaoSchedule> {
    options.check_keys(&["window"])?;
    let window = options.get::<Option<u32>>("window")?.unwrap_or(4);
    Ok(schedule(&odd_digits(&k.natural("k")?, window)?, Order::OddDigits))
}

#[apply(options)]
struct DoubleBaseCostOptions {
    /// The size of the scalars. Default: that of `k`, or 256.
    bits: Option<u32>,
    /// Price this scalar alone, instead of a sample.
    k: Option<bigint>,
    /// How many fixed pseudo-random scalars to average. Default: 200, 50 and 2 at depths 1, 2 and 3.
    samples: Option<u32>,
    signed: Option<bool>,
    #[tsify(type = "1 | 2 | 3")]
    depth: Option<u32>,
    order: Option<YaoOrder>,
    /// The last tMax to try. The default, 39, is the most that a window holds; more needs depth 1.
    t_max: Option<u32>,
}

fn sweep(options: DoubleBaseCostOptions) -> Result<Vec<Survey>> {
    let (bits, count, depth) = (options.bits, options.samples, options.depth.unwrap_or(1));
    let (signed, order) = (options.signed.unwrap_or(true), order(options.order));
    let sweep = |bits| Sweep { bits, signed, depth, order, t_max: options.t_max };
    let (scalars, bits) = if let Some(k) = options.k {
        let k = k.natural("options.k")?;
        let (least, bits) = (checked_bits(&k)?, bits.unwrap_or(checked_bits(&k)?));
        ensure!(count.is_none(), InvalidOption, "give k or samples, not both");
        ensure!(bits >= least, InvalidOption, "bits must be at least {least}, the length of k");
        (vec![k], bits)
    } else {
        let (bits, count) =
            (bits.unwrap_or(256), count.unwrap_or(DEFAULT_SAMPLES[depth.clamp(1, 3) as usize - 1]));
        sweep(bits).check(count as usize)?;
        (survey::samples(count, bits), bits)
    };
    sweep(bits).run(&scalars)
}

/// One tMax with its least bMax: the mean number of terms, and the mean costs.
#[apply(output)]
struct SweepPoint {
    b_max: u32,
    t_max: u32,
    terms: f64,
    costs: Record<ShapeName, f64>,
}

#[apply(output)]
struct SweepBest {
    b_max: u32,
    t_max: u32,
    cost: f64,
    /// Whether this optimum is so near the last tMax tried that a cheaper one may lie beyond it.
    at_edge: bool,
}

#[apply(output)]
struct DoubleBaseCosts {
    /// The results for tMax = 0, 1, …, up to the last one or until no doubling is left.
    points: Vec<SweepPoint>,
    /// The cheapest tMax on each shape.
    best: Record<ShapeName, SweepBest>,
}

#[apply(export)]
fn double_base_costs(options: DoubleBaseCostOptions) -> Result<DoubleBaseCosts> {
    let surveys = sweep(options)?;
    let points = surveys.iter().map(|survey @ Survey { bounds, .. }| {
        let costs = by_shape(|shape| survey.mean_cost(shape));
        SweepPoint { b_max: bounds.b_max, t_max: bounds.t_max, terms: survey.mean_terms(), costs }
    });
    let best = by_shape(|shape| {
        let best = survey::cheapest(&surveys, shape);
        let (cost, at_edge) = (best.mean_cost(shape), survey::is_at_edge(&surveys, best));
        SweepBest { b_max: best.bounds.b_max, t_max: best.bounds.t_max, cost, at_edge }
    });
    Ok(DoubleBaseCosts { points: points.collect(), best })
}
