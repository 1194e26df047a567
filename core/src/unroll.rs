//! Loops over limbs that are unrolled in the source. LLVM leaves some such loops rolled, which is four times
//! slower.

/// Expands to an unrolled `for i in 0..n { body }`, for a constant `n` of at most 20.
macro_rules! unroll {
    ($i:ident < $n:expr => $body:expr) => {
        unroll!(@ $i, $n, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19)
    };
    (@ $i:ident, $n:expr, $body:expr, $($k:literal)*) => {{
        const { assert!($n <= 20) };
        $(if const { $k < $n } {
            let $i: usize = core::convert::identity($k);
            $body;
        })*
    }};
}

/// Builds the array `[item(0), item(1), ...]` with no loop.
#[inline(always)]
pub(crate) fn array<T: Copy, const N: usize>(item: impl Fn(usize) -> T) -> [T; N] {
    let mut items = [item(0); N];
    unroll!(i < N - 1 => items[i + 1] = item(i + 1));
    items
}
