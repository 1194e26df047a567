//! Double-base expansions k = Σ ±2^b 3^t (Méloni–Hasan, "Efficient Double Bases for Scalar Multiplication"),
//! Yao's method on them, their prices, and the double-base chains that they compete with.

mod bounds;
pub mod chain;
pub mod cost;
mod dictionary;
mod greedy;
mod optimal;
pub mod schedule;
pub mod shapes;
pub mod survey;
mod window;
pub mod yao;

pub use bounds::Bounds;
pub use fourfold_study::mul::double_base_chain::Term;
use num_bigint::{BigInt, BigUint};

use crate::{Result, ensure};

/// The longest scalar that an expansion or chain takes, in bits.
pub const MAX_BITS: u32 = 1024;

/// The widest window, a machine word.
pub const MAX_WINDOW: u32 = 64;

/// The largest t_max that fits a window, since 3^39 < 2^63 < 3^40.
pub const MAX_WINDOW_T: u32 = 39;

/// How to look for each term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// Algorithm 1, on the whole remainder.
    Plain,
    /// Algorithm 3, on the remainder's top `width` bits. At `depth` 2 or 3, Algorithm 4 picks that many terms
    /// together.
    Window { width: u32, depth: u32 },
}

/// A greedy algorithm with all its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Greedy {
    pub bounds: Bounds,
    /// Take the nearest 2-3 integer, on either side, instead of the largest that fits.
    pub signed: bool,
    pub search: Search,
}

impl Greedy {
    /// The paper's w-greedy(`depth`) for scalars of `bits` bits: signed, on 64-bit words, with the least b_max.
    pub fn of_paper(bits: u32, t_max: u32, depth: u32) -> Self {
        let search = Search::Window { width: MAX_WINDOW, depth };
        Self { bounds: Bounds::for_t_max(bits, t_max), signed: true, search }
    }

    /// The terms of `k`, in the order found. Equal terms are not merged.
    pub fn expand(&self, k: &BigUint) -> Result<Vec<Term>> {
        checked_bits(k)?;
        self.bounds.check_reach(k)?;
        let Search::Window { width, depth } = self.search else {
            return Ok(greedy::expand(k, self.bounds, self.signed));
        };
        let t_max = self.bounds.t_max;
        ensure!((1..=3).contains(&depth), InvalidOption, "depth must be 1, 2 or 3");
        ensure!(
            (2..=MAX_WINDOW).contains(&width),
            InvalidOption,
            "window must be from 2 to {MAX_WINDOW} bits"
        );
        let limit = widest_t_max(width);
        ensure!(t_max <= limit, InvalidOption, "tMax must be at most {limit} in a window of {width} bits");
        Ok(window::expand(k, self.bounds, self.signed, width, depth))
    }
}

/// A request for an expansion, in which whatever is left out takes a default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub b_max: Option<u32>,
    pub t_max: Option<u32>,
    pub unsigned: bool,
    pub depth: Option<u32>,
    /// The window's width; 0 asks for the plain greedy.
    pub window: Option<u32>,
}

impl Request {
    /// Fills in the defaults for scalars of `bits` bits.
    ///
    /// If only one bound is given, it determines the other. If neither is given, the exponents are unbounded,
    /// except that a window limits t. The search uses a 64-bit window whenever t_max allows.
    pub fn resolve(&self, bits: u32) -> Result<Greedy> {
        for (name, bound) in [("bMax", self.b_max), ("tMax", self.t_max)] {
            ensure!(bound.unwrap_or(0) <= MAX_BITS, TooLarge, "{name} must be at most {MAX_BITS}");
        }
        let depth = self.depth.unwrap_or(1);
        let plain = self.window == Some(0);
        ensure!(!plain || depth == 1, InvalidOption, "depth must be 1 without a window");
        let windowed = !plain && (depth != 1 || self.window.is_some());
        let width = self.window.unwrap_or(MAX_WINDOW);
        let bounds = match (self.b_max, self.t_max) {
            (Some(b_max), Some(t_max)) => Bounds { b_max, t_max },
            (None, Some(t_max)) => Bounds::for_t_max(bits, t_max),
            (Some(b_max), None) => Bounds::for_b_max(bits, b_max),
            (None, None) => {
                let t_limit = if windowed { widest_t_max(width) } else { u32::MAX };
                Bounds { b_max: bits, t_max: Bounds::for_b_max(bits, 0).t_max.min(t_limit) }
            }
        };
        let use_window = windowed || (!plain && bounds.t_max <= MAX_WINDOW_T);
        let search = if use_window { Search::Window { width, depth } } else { Search::Plain };
        Ok(Greedy { bounds, signed: !self.unsigned, search })
    }
}

/// The largest t with 3^t < 2^(width − 1), the paper's condition on a window.
fn widest_t_max(width: u32) -> u32 {
    ((1u64 << (width.clamp(2, MAX_WINDOW) - 1)) - 1).ilog(3)
}

/// The length of `k`, which must be within [`MAX_BITS`].
pub fn checked_bits(k: &BigUint) -> Result<u32> {
    ensure!(k.bits() <= MAX_BITS.into(), TooLarge, "k must have at most {MAX_BITS} bits");
    Ok(k.bits() as u32)
}

/// The integer that a term stands for.
pub fn value(term: &Term) -> BigInt {
    (BigInt::from(3).pow(term.t) * term.digit) << term.b
}
