//! A sorted table of the integers 2^b 3^t that a 64-bit window can need. There are about 1,400.
//!
//! Doche and Imbert look terms up in a sorted table of the powers of 3 (Méloni–Hasan, Remark 5.1). Within a window,
//! the table can hold every 2^b 3^t, so one lookup replaces the search over the pairs (b, t).

use std::sync::OnceLock;

use super::{Bounds, MAX_WINDOW, MAX_WINDOW_T};

/// Algorithm 4 overshoots a window by a factor of at most 3, so no value that it looks up has more bits than this.
const TARGET_BITS: u32 = MAX_WINDOW + 3;

/// How many bits after the leading one select a place to start looking.
const INDEX_BITS: u32 = 5;

/// 2^b 3^t.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub value: u128,
    pub b: u32,
    pub t: u32,
}

pub(super) struct Dictionary {
    entries: Vec<Entry>,
    /// For each [`key`], how many entries have a smaller one.
    starts: Vec<u16>,
}

/// The length and leading bits of `value` > 0, as a number that grows with it.
fn key(value: u128) -> usize {
    let leading = (value << value.leading_zeros() << 1 >> (u128::BITS - INDEX_BITS)) as u32;
    (value.ilog2() << INDEX_BITS | leading) as usize
}

impl Dictionary {
    pub(super) fn get() -> &'static Self {
        static DICTIONARY: OnceLock<Dictionary> = OnceLock::new();
        DICTIONARY.get_or_init(|| {
            let mut entries = Vec::new();
            for t in 0..=MAX_WINDOW_T {
                let row = (0..=MAX_WINDOW).map(|b| Entry { value: 3u128.pow(t) << b, b, t });
                entries.extend(row.take_while(|entry| entry.value >> (TARGET_BITS + 1) == 0));
            }
            entries.sort_unstable_by_key(|entry| entry.value);
            let start = |wanted| entries.partition_point(|entry| key(entry.value) < wanted) as u16;
            let starts = (0..(TARGET_BITS as usize) << INDEX_BITS).map(start).collect();
            Self { entries, starts }
        })
    }

    /// The largest entry within `bounds` that is at most `target` > 0; if `signed`, the nearest one, and the
    /// smaller on a tie.
    pub(super) fn nearest(&self, target: u128, bounds: Bounds, signed: bool) -> Entry {
        let mut split = usize::from(self.starts[key(target)]);
        while self.entries[split].value <= target {
            split += 1;
        }
        let (at_most, above) = self.entries.split_at(split);
        let allowed = |entry: &&Entry| entry.b <= bounds.b_max && entry.t <= bounds.t_max;
        let below = at_most.iter().rfind(allowed).expect("1 is within any bounds");
        let reach = if signed { 2 * target - below.value } else { 0 };
        *above.iter().take_while(|entry| entry.value < reach).find(allowed).unwrap_or(below)
    }
}
