//! Booth's signed windows, for the bucket method. A window's top bit counts as negative, and the next window adds it
//! back, so a digit of w bits is at most 2^(w - 1) in size and needs no carry.

use crate::limbs::{self, U256};

/// The digit of `width` bits that starts at bit `start` of a public integer.
#[inline(always)]
pub fn booth_digit(k: &U256, start: usize, width: usize) -> i64 {
    let below = start.checked_sub(1).map_or(0, |position| limbs::bit(k, position));
    ((limbs::bits_from(k, start) << (64 - width)) as i64 >> (64 - width)) + below as i64
}

/// A cut of an integer into windows whose widths differ by at most one, the wider ones first.
#[derive(Clone, Copy, Debug)]
pub struct Windows {
    /// The number of windows.
    pub count: usize,
    narrow_width: usize,
    wide_count: usize,
}

impl Windows {
    /// `count` windows for integers of at most `bits` bits. They cover one bit more, which the top digit may need.
    pub const fn new(bits: usize, count: usize) -> Self {
        Self { count, narrow_width: (bits + 1) / count, wide_count: (bits + 1) % count }
    }

    /// The cut into at most `most` windows for which `terms` integers of `bits` bits take the fewest additions: one for
    /// each digit, and about one for each bucket. `rows` gives the rows of buckets for a number of windows, and there
    /// is room for `capacity` buckets in all.
    pub fn cheapest(
        bits: usize,
        terms: usize,
        most: usize,
        capacity: usize,
        rows: fn(usize) -> usize,
    ) -> Self {
        let buckets = |windows: &Self| (rows(windows.count) as u64) << (windows.max_width() - 1);
        (bits.div_ceil(24)..=most)
            .map(|count| Self::new(bits, count))
            .filter(|windows| buckets(windows) <= capacity as u64)
            .min_by_key(|windows| (windows.count * terms) as u64 + buckets(windows))
            .expect("room for the buckets of the narrowest windows")
    }

    /// The index and the width of each window, the most significant first.
    pub fn rows(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.count).rev().map(move |window| (window, self.width(window)))
    }

    /// The bits in one window.
    #[inline(always)]
    pub const fn width(&self, window: usize) -> usize {
        self.narrow_width + (window < self.wide_count) as usize
    }

    /// The bits in the widest window.
    pub const fn max_width(&self) -> usize {
        self.width(0)
    }

    /// The digits of `k`, least significant first, up to the last that can be non-zero for an integer of its length.
    #[inline(always)]
    pub fn digits_vartime(self, k: &U256) -> impl Iterator<Item = i32> {
        let length = limbs::bit_length_vartime(k);
        (0..self.count).scan(0, move |start, window| {
            let digit = (*start <= length).then(|| booth_digit(k, *start, self.width(window)) as i32);
            *start += self.width(window);
            digit
        })
    }
}
