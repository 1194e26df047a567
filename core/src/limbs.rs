//! Multi-word unsigned integers, as little-endian arrays of 64-bit words.

use crate::ct::Mask;

/// A 256-bit value: a scalar, an element of Fp, or an element of Fp2 with its real part in the two low words.
pub type U256 = [u64; 4];

/// Whether the target has a 64 x 64 -> 128-bit product, and additions that yield their carry.
///
/// WebAssembly has them only with the wide-arithmetic proposal. Stable Rust does not expose that target feature to
/// `cfg`, so a build that enables it must also pass `--cfg wide_arithmetic`.
const HAS_WIDE_ARITHMETIC: bool = cfg!(any(not(target_arch = "wasm32"), wide_arithmetic));

/// Returns the low and high words of `a b + c + d`, which always fits in two words.
#[inline(always)]
pub const fn mul_add(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    if !HAS_WIDE_ARITHMETIC {
        // A `u128` product would compile to a call to `__multi3`, and its carry to a `select`.
        const HALF: u64 = u32::MAX as u64;
        let (a0, a1, b0, b1) = (a & HALF, a >> 32, b & HALF, b >> 32);
        let low = a0 * b0 + (c & HALF) + (d & HALF);
        let left = a1 * b0 + (low >> 32) + (c >> 32);
        let right = a0 * b1 + (left & HALF) + (d >> 32);
        ((low & HALF) | right << 32, a1 * b1 + (left >> 32) + (right >> 32))
    } else {
        let wide = a as u128 * b as u128 + c as u128 + d as u128;
        (wide as u64, (wide >> 64) as u64)
    }
}

/// Returns `a + b + carry` and the carry out. Both carries are 0 or 1.
#[inline(always)]
pub(crate) const fn add_carry(a: u64, b: u64, carry: u64) -> (u64, u64) {
    if !HAS_WIDE_ARITHMETIC {
        // WebAssembly has no carry flag, and LLVM may turn a comparison into a `select`. So the carry is computed
        // from the top bits.
        let sum = a.wrapping_add(b).wrapping_add(carry);
        return (sum, ((a | b) ^ (a ^ b) & sum) >> 63);
    }
    if cfg!(wide_arithmetic) {
        // With `overflowing_add`, LLVM would treat the carry as a condition and might emit a `select`.
        let sum = a as u128 + b as u128 + carry as u128;
        return (sum as u64, (sum >> 64) as u64);
    }
    let (sum, first) = a.overflowing_add(b);
    let (sum, second) = sum.overflowing_add(carry);
    (sum, (first | second) as u64)
}

/// Returns `a - b - borrow` and the borrow out. Both borrows are 0 or 1.
#[inline(always)]
pub(crate) const fn sub_borrow(a: u64, b: u64, borrow: u64) -> (u64, u64) {
    // Even with wide arithmetic, the borrow comes from the top bits. LLVM would turn the sign of a 128-bit difference
    // into a comparison, which it compiles to a `select`.
    if cfg!(target_arch = "wasm32") {
        let difference = a.wrapping_sub(b).wrapping_sub(borrow);
        return (difference, (difference ^ (a ^ b) & (difference ^ b)) >> 63);
    }
    let (difference, first) = a.overflowing_sub(b);
    let (difference, second) = difference.overflowing_sub(borrow);
    (difference, (first | second) as u64)
}

/// Returns a + b and the carry out.
#[inline(always)]
pub const fn add<const L: usize>(a: &[u64; L], b: &[u64; L]) -> ([u64; L], u64) {
    let (mut sum, mut carry) = ([0; L], 0);
    unroll!(i < L => (sum[i], carry) = add_carry(a[i], b[i], carry));
    (sum, carry)
}

/// Returns a - b and the borrow out.
#[inline(always)]
pub const fn sub<const L: usize>(a: &[u64; L], b: &[u64; L]) -> ([u64; L], u64) {
    let (mut difference, mut borrow) = ([0; L], 0);
    unroll!(i < L => (difference[i], borrow) = sub_borrow(a[i], b[i], borrow));
    (difference, borrow)
}

/// Returns a b modulo 2^(64 N).
#[inline(always)]
pub fn mul<const A: usize, const B: usize, const N: usize>(a: &[u64; A], b: &[u64; B]) -> [u64; N] {
    let mut product = [0; N];
    for i in 0..A.min(N) {
        let mut carry = 0;
        for j in 0..B.min(N - i) {
            (product[i + j], carry) = mul_add(a[i], b[j], product[i + j], carry);
        }
        if i + B < N {
            product[i + B] = carry;
        }
    }
    product
}

/// Tests whether `a < b`, in constant time.
#[inline(always)]
pub(crate) fn less_than<const L: usize>(a: &[u64; L], b: &[u64; L]) -> Mask {
    Mask::from_bit(sub(a, b).1)
}

/// Negates `a` in two's complement if the mask is set, in constant time.
#[inline(always)]
pub fn negate_if<const L: usize>(a: &[u64; L], mask: Mask) -> [u64; L] {
    sub(&a.map(|word| word ^ mask.word()), &[mask.word(); L]).0
}

/// Converts `a` to N words, by truncating it or padding it with zeros.
#[inline(always)]
pub const fn resize<const N: usize>(a: &[u64]) -> [u64; N] {
    let mut resized = [0; N];
    unroll!(i < N => resized[i] = word(a, i));
    resized
}

#[inline(always)]
const fn word(a: &[u64], i: usize) -> u64 {
    if i < a.len() { a[i] } else { 0 }
}

/// Returns the 64 bits that begin at the public position `start`. Bits past the end are zero.
#[inline(always)]
pub const fn bits_from(a: &[u64], start: usize) -> u64 {
    let (i, shift) = (start / 64, start % 64);
    word(a, i) >> shift | word(a, i + 1) << 1 << (63 - shift)
}

/// Returns the bit at a public position. Bits past the end are zero.
#[inline(always)]
pub const fn bit(a: &[u64], position: usize) -> u64 {
    word(a, position / 64) >> (position % 64) & 1
}

/// Returns the low N words of `a >> shift`.
#[inline(always)]
pub(crate) const fn shift_right<const N: usize>(a: &[u64], shift: usize) -> [u64; N] {
    let mut shifted = [0; N];
    unroll!(i < N => shifted[i] = bits_from(a, shift + 64 * i));
    shifted
}

/// Returns the position of the highest set bit plus one, or 0 if no bit is set.
pub const fn bit_length_vartime(a: &[u64]) -> usize {
    let mut used = a.len();
    while used > 0 && a[used - 1] == 0 {
        used -= 1;
    }
    if used == 0 { 0 } else { 64 * used - a[used - 1].leading_zeros() as usize }
}

/// Reads an integer from the first 8 L bytes, which are little-endian.
#[inline(always)]
pub fn from_le_bytes<const L: usize>(bytes: &[u8]) -> [u64; L] {
    let words = bytes.as_chunks().0;
    crate::unroll::array(|i| u64::from_le_bytes(words[i]))
}

/// Writes an integer as 32 little-endian bytes.
#[inline(always)]
pub fn to_le_bytes(a: &U256) -> [u8; 32] {
    let mut bytes = [0; 32];
    unroll!(i < 4 => bytes.as_chunks_mut().0[i] = a[i].to_le_bytes());
    bytes
}

/// Reads an integer from 32 big-endian bytes. WebAssembly has no byte-swap instruction, so this is too large to inline.
#[inline(never)]
pub fn from_be_bytes(bytes: &[u8; 32]) -> U256 {
    let mut reversed = *bytes;
    reversed.reverse();
    from_le_bytes(&reversed)
}

/// Writes an integer as 32 big-endian bytes.
#[inline(never)]
pub fn to_be_bytes(words: &U256) -> [u8; 32] {
    let mut bytes = to_le_bytes(words);
    bytes.reverse();
    bytes
}

/// Parses a hexadecimal constant at compile time. A leading `-` gives the two's complement.
pub const fn hex<const L: usize>(text: &str) -> [u64; L] {
    let (negative, digits) = match text.as_bytes() {
        [b'-', digits @ ..] => (true, digits),
        digits => (false, digits),
    };
    let (mut value, mut i) = ([0; L], 0);
    while i < digits.len() {
        let digit = (digits[digits.len() - 1 - i] as char).to_digit(16).expect("a hexadecimal digit");
        value[i / 16] |= (digit as u64) << (i % 16 * 4);
        i += 1;
    }
    if negative { sub(&[0; L], &value).0 } else { value }
}

/// Performs `a |= value << start`. Bits past the end are dropped.
#[inline(always)]
pub const fn insert(a: &mut [u64], start: usize, value: u64) {
    let (i, shift) = (start / 64, start % 64);
    if i < a.len() {
        a[i] |= value << shift;
    }
    if i + 1 < a.len() {
        a[i + 1] |= value >> 1 >> (63 - shift);
    }
}
