//! A table of comparisons: a paper's figure, ours, and whether the difference is acceptable.

use std::fmt;

use crate::Result;
use crate::compare::Estimate;

/// How far our figure may be from the paper's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tolerance {
    /// Shown for comparison only.
    Unchecked,
    /// At most this many percent above the paper's figure; lower is fine.
    PercentAbove(f64),
    /// Within this many percent, either way.
    Percent(f64),
    /// Within this absolute distance, either way.
    Absolute(f64),
    /// No less than this value.
    AtLeast(f64),
}

impl Tolerance {
    /// The tolerance for an operation count.
    pub const WITHIN_REACH: Self = Self::PercentAbove(5.0);

    /// Whether `ours` is acceptable. A figure that is not a number fails every check.
    pub fn accepts(self, paper: f64, ours: f64) -> bool {
        match self {
            Self::Unchecked => true,
            Self::PercentAbove(percent) => ours <= paper * (1.0 + percent / 100.0),
            Self::Percent(percent) => (ours - paper).abs() <= paper.abs() * percent / 100.0,
            Self::Absolute(distance) => (ours - paper).abs() <= distance,
            Self::AtLeast(least) => ours >= least,
        }
    }

    fn accepts_all(self, paper: f64, (ours, margin): (f64, f64)) -> bool {
        self.accepts(paper, ours - margin) && self.accepts(paper, ours + margin)
    }
}

impl fmt::Display for Tolerance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unchecked => Ok(()),
            Self::PercentAbove(percent) => write!(formatter, "at most +{percent}%"),
            Self::Percent(percent) => write!(formatter, "within {percent}%"),
            Self::Absolute(distance) => write!(formatter, "within {distance}"),
            Self::AtLeast(least) => write!(formatter, "at least {least}"),
        }
    }
}

const STANDARD_ERRORS: f64 = 4.0;
/// A mean fails if it is still inconclusive after this many times its least number of samples.
const MOST_DRAWN: usize = 64;

/// The mean of `samples`, and [`STANDARD_ERRORS`] standard errors.
fn mean_and_margin(samples: &[f64]) -> (f64, f64) {
    let Estimate { mean, error } = Estimate::of(samples);
    (mean, STANDARD_ERRORS * error)
}

const HEADINGS: [&str; 5] = ["", "paper", "ours", "difference", ""];

/// One of a paper's tables. It prints with aligned columns.
pub struct Table {
    title: String,
    rows: Vec<[String; 5]>,
    notes: Vec<String>,
    failures: Vec<String>,
}

impl Table {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), rows: Vec::new(), notes: Vec::new(), failures: Vec::new() }
    }

    /// Adds a row that compares two numbers, shown with `decimals` places.
    pub fn compare(&mut self, label: &str, paper: f64, ours: f64, decimals: usize, tolerance: Tolerance) {
        self.compare_range(label, paper, (ours, 0.0), decimals, tolerance);
    }

    /// Compares the mean of `samples` with the paper's figure. It must be acceptable by a margin of
    /// [`STANDARD_ERRORS`], so that no row passes only because of its seed.
    pub fn compare_mean(
        &mut self,
        label: &str,
        paper: f64,
        samples: &[f64],
        decimals: usize,
        tolerance: Tolerance,
    ) {
        self.compare_range(label, paper, mean_and_margin(samples), decimals, tolerance);
    }

    /// Works like [`Table::compare_mean`], for expensive samples. It draws `least` of them first, and then more
    /// until the row passes.
    pub fn compare_drawn(
        &mut self,
        label: &str,
        paper: f64,
        (least, draw): (usize, &mut dyn FnMut(usize) -> Result<f64>),
        decimals: usize,
        tolerance: Tolerance,
    ) -> Result<()> {
        let mut samples = (0..least).map(&mut *draw).collect::<Result<Vec<_>>>()?;
        while samples.len() < MOST_DRAWN * least && !tolerance.accepts_all(paper, mean_and_margin(&samples)) {
            samples.push(draw(samples.len())?);
        }
        self.compare_mean(label, paper, &samples, decimals, tolerance);
        Ok(())
    }

    fn compare_range(
        &mut self,
        label: &str,
        paper: f64,
        (ours, margin): (f64, f64),
        decimals: usize,
        tolerance: Tolerance,
    ) {
        let passed = tolerance.accepts_all(paper, (ours, margin));
        let difference =
            if paper == 0.0 { String::new() } else { format!("{:+.1}%", 100.0 * (ours / paper - 1.0)) };
        let verdict = match tolerance {
            Tolerance::Unchecked => String::new(),
            _ => format!("{} ({tolerance})", self.judge(label, passed)),
        };
        let (paper, ours) = (format!("{paper:.decimals$}"), format!("{ours:.decimals$}"));
        self.rows.push([label.to_owned(), paper, ours, difference, verdict]);
    }

    /// Adds a row whose two sides must be the same text, such as a worked example.
    pub fn require_equal(&mut self, label: &str, paper: &str, ours: &str) {
        let verdict = self.judge(label, paper == ours).to_owned();
        self.rows.push([label.to_owned(), paper.to_owned(), ours.to_owned(), String::new(), verdict]);
    }

    /// Adds a row that is only shown.
    pub fn show(&mut self, label: &str, paper: &str, ours: &str) {
        self.rows.push([label.to_owned(), paper.to_owned(), ours.to_owned(), String::new(), String::new()]);
    }

    /// Adds a line below the table.
    pub fn note(&mut self, text: impl Into<String>) {
        self.notes.push(text.into());
    }

    /// The rows that are out of tolerance, each with the table's title.
    pub fn failures(&self) -> &[String] {
        &self.failures
    }

    fn judge(&mut self, label: &str, passed: bool) -> &'static str {
        if passed {
            return "ok";
        }
        self.failures.push(format!("{}: {}", self.title, label.trim()));
        "FAILED"
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings = HEADINGS.map(str::to_owned);
        let lines = || std::iter::once(&headings).chain(&self.rows);
        let [first, second, third, fourth] =
            std::array::from_fn(|column| lines().map(|row| row[column].chars().count()).max().unwrap_or(0));
        writeln!(formatter, "{}", self.title)?;
        for [label, paper, ours, difference, verdict] in lines() {
            let line = format!(
                "  {label:<first$}  {paper:>second$}  {ours:>third$}  {difference:>fourth$}  {verdict}"
            );
            writeln!(formatter, "{}", line.trim_end())?;
        }
        self.notes.iter().try_for_each(|note| writeln!(formatter, "  {note}"))
    }
}
