//! Times cases against each other. They take turns in short rounds, so that noise affects all of them equally.

use std::time::{Duration, Instant};

use fourfold_bench::case::{Case, INPUTS, Label};
use fourfold_bench::thread_pool::SPIN_TIME;
use serde::Serialize;

const MIN_ROUNDS: usize = 5;
const TURN: Duration = Duration::from_millis(1);
/// The scheduler takes some milliseconds to give each thread a core.
const TURN_WITH_THREADS: Duration = Duration::from_millis(6);

/// The name of the cycle counter, where the processor has one that a program may read.
pub const COUNTER: Option<&str> = if cfg!(target_arch = "x86_64") { Some("rdtsc") } else { None };

fn read_counter() -> u64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction.
    return unsafe { std::arch::x86_64::_rdtsc() };
    #[cfg(not(target_arch = "x86_64"))]
    0
}

#[derive(Debug, Serialize)]
pub struct Timing {
    pub id: String,
    #[serde(flatten)]
    pub label: Label,
    /// The median time of one operation over all rounds.
    pub nanoseconds: f64,
    /// The time of one operation in the fastest round, in nanoseconds.
    pub fastest: f64,
    /// Half the interquartile range, as a fraction of the median.
    pub spread: f64,
    /// The median in ticks of [`COUNTER`].
    pub cycles: Option<f64>,
}

struct Runner<'a> {
    case: &'a Case,
    calls: usize,
    next_input: usize,
    nanoseconds: Vec<f64>,
    cycles: Vec<f64>,
}

impl<'a> Runner<'a> {
    fn warmed_up(case: &'a Case) -> Self {
        let mut runner = Self { case, calls: 1, next_input: 0, nanoseconds: Vec::new(), cycles: Vec::new() };
        let turn = if case.label.threads > 1 { TURN_WITH_THREADS } else { TURN };
        // One slow turn must not end the search early.
        while runner.turn().0.min(runner.turn().0) < turn / 2 {
            runner.calls *= 2;
        }
        runner
    }

    fn call(&mut self) {
        self.case.work.run(self.next_input);
        self.next_input = (self.next_input + 1) % INPUTS;
    }

    fn turn(&mut self) -> (Duration, u64) {
        // An untimed call warms the caches and wakes any worker threads.
        self.call();
        let (start, first_tick) = (Instant::now(), read_counter());
        (0..self.calls).for_each(|_| self.call());
        let taken = (start.elapsed(), read_counter().wrapping_sub(first_tick));
        // Workers that are still spinning would slow the next case.
        while self.case.label.threads > 1 && start.elapsed() < taken.0 + 3 * SPIN_TIME {
            std::thread::yield_now();
        }
        taken
    }

    fn sample(&mut self) {
        let (elapsed, ticks) = self.turn();
        let operations = (self.calls * self.case.operations) as f64;
        self.nanoseconds.push(elapsed.as_secs_f64() * 1e9 / operations);
        self.cycles.push(ticks as f64 / operations);
    }

    fn summary(mut self) -> Timing {
        let [fastest, lower, median, upper] = quartiles(&mut self.nanoseconds);
        Timing {
            id: self.case.label.id(),
            label: self.case.label,
            nanoseconds: rounded(median, 2),
            fastest: rounded(fastest, 2),
            spread: rounded((upper - lower) / 2.0 / median, 3),
            cycles: COUNTER.map(|_| rounded(quartiles(&mut self.cycles)[2], 1)),
        }
    }
}

/// The least value and the three quartiles.
fn quartiles(samples: &mut [f64]) -> [f64; 4] {
    samples.sort_by(f64::total_cmp);
    std::array::from_fn(|quarter| samples[((samples.len() - 1) * quarter + 2) / 4])
}

fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10f64.powi(decimals)).round() / 10f64.powi(decimals)
}

/// Checks each case on its first `count` inputs.
pub fn check(cases: &[Case], count: usize) -> Result<(), String> {
    cases.iter().try_for_each(|case| match (0..count).find(|&index| !case.work.check(index)) {
        Some(index) => Err(format!("{} is wrong on input {index}", case.label.id())),
        None => Ok(()),
    })
}

/// Returns the timings, and the number of rounds that each is based on.
pub fn measure(cases: &[Case], duration: Duration) -> (Vec<Timing>, usize) {
    let mut runners: Vec<Runner> = cases.iter().map(Runner::warmed_up).collect();
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < MIN_ROUNDS || start.elapsed() < duration {
        runners.iter_mut().for_each(Runner::sample);
        rounds += 1;
    }
    (runners.into_iter().map(Runner::summary).collect(), rounds)
}

#[test]
fn quartiles_ignore_order_and_an_outlier() {
    assert_eq!(quartiles(&mut [5.0, 900.0, 1.0, 3.0, 2.0]), [1.0, 2.0, 3.0, 5.0]);
}

#[test]
fn a_wrong_result_stops_the_run() {
    use fourfold_bench::case::{Kind, Subject};
    let mut cases = Vec::new();
    Subject::new(&mut cases, "toy", "portable").add(Kind::Field, "mul", |i| i * i, |square, i| square == i);
    assert_eq!(check(&cases, 9), Err("toy/field/mul/portable is wrong on input 2".to_owned()));
}
