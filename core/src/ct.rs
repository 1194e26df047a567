//! Constant-time selection, table scans, declassification and wiping. All optimisation barriers are in this module.
//!
//! Mask arithmetic alone does not give constant time. A compiler that can prove a mask to be all zeros or all ones
//! may turn it back into a branch, and rustc does turn a masked table scan into a jump table on WebAssembly.

use core::ops::{BitAnd, BitOr, BitXor, Not};

/// Returns zero in a way that the compiler cannot see through. This is the crate's optimisation barrier.
///
/// A volatile read survives both LLVM and wasm-opt. `black_box` would cost a store and a dependent load instead.
#[inline(always)]
fn opaque_zero() -> u64 {
    static ZERO: u64 = 0;
    // SAFETY: the pointer refers to a static, which is always valid.
    unsafe { (&raw const ZERO).read_volatile() }
}

/// A secret boolean, held as all zeros or all ones.
///
/// It has one word for the even words of a value and one for the odd words, so that a value made of two-lane SIMD
/// vectors can be selected lane by lane. The two are equal unless the mask comes from [`Mask::per_lane`].
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Mask([u64; 2]);

impl Mask {
    /// The false mask, with no bit set.
    pub const FALSE: Mask = Mask([0; 2]);
    /// The true mask, with every bit set.
    pub const TRUE: Mask = Mask([u64::MAX; 2]);

    /// Returns a mask that is true if the lowest bit of `word` is set.
    #[inline(always)]
    pub fn from_bit(word: u64) -> Mask {
        // The barrier precedes the negation, because LLVM compiles a negated carry to a `select` on WebAssembly.
        Mask([(word & 1 ^ opaque_zero()).wrapping_neg(); 2])
    }

    /// Returns a mask that is true if every word is zero.
    #[inline(always)]
    pub fn all_zero(words: &[u64]) -> Mask {
        // Without the barrier, LLVM recognises this test and compiles it to a comparison and a `select`.
        let any = words.iter().fold(0, |any, word| any | word);
        Mask::from_bit(!(any | (any ^ opaque_zero()).wrapping_neg()) >> 63)
    }

    /// Returns a mask that is true if two integers are equal.
    #[inline(always)]
    pub fn equal<const L: usize>(a: &[u64; L], b: &[u64; L]) -> Mask {
        Mask::all_zero(&crate::unroll::array::<_, L>(|i| a[i] ^ b[i]))
    }

    /// Converts a public condition to a mask. This may branch.
    #[inline(always)]
    pub const fn public(condition: bool) -> Mask {
        if condition { Mask::TRUE } else { Mask::FALSE }
    }

    /// Combines two masks into one that applies the first to SIMD lane 0 and the second to lane 1.
    #[inline(always)]
    pub fn per_lane(masks: [Mask; 2]) -> Mask {
        Mask(masks.map(Mask::word))
    }

    /// Returns the mask as a word of all zeros or all ones. For a per-lane mask, that is lane 0.
    #[inline(always)]
    pub const fn word(self) -> u64 {
        self.0[0]
    }

    /// Computes `if self { when_true } else { when_false }` in constant time.
    #[inline(always)]
    pub fn select<T: Words>(self, when_true: &T, when_false: &T) -> T {
        let mut chosen = *when_false;
        self.assign(&mut chosen, when_true);
        chosen
    }

    /// Performs `if self { *target = *source }` in constant time.
    ///
    /// SIMD instructions are used only for values that already consist of vectors. Packing scalar words into
    /// vectors would stall the processor, and it needs nested shuffles, which Bun 1.3.12 to 1.3.14 miscompile.
    #[inline(always)]
    pub fn assign<T: Words>(self, target: &mut T, source: &T) {
        #[cfg(target_feature = "simd128")]
        if align_of::<T>() == 16 {
            return block::assign(words_mut(target), words(source), self.0);
        }
        for (i, (target, source)) in words_mut(target).iter_mut().zip(words(source)).enumerate() {
            *target ^= (*target ^ source) & self.0[i % 2];
        }
    }

    /// Performs `if self { swap(a, b) }` in constant time.
    #[inline(always)]
    pub fn swap<T: Words>(self, a: &mut T, b: &mut T) {
        let old_a = *a;
        self.assign(a, b);
        self.assign(b, &old_a);
    }

    /// Converts the mask to a `bool`, which makes it public. A comment at each call explains why that is safe.
    #[inline(always)]
    pub fn declassify(self) -> bool {
        declassify(self.word()) != 0
    }
}

macro_rules! mask_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Mask {
            type Output = Mask;
            #[inline(always)]
            fn $method(self, other: Mask) -> Mask {
                Mask([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    };
}
mask_operator!(BitAnd, bitand);
mask_operator!(BitOr, bitor);
mask_operator!(BitXor, bitxor);

impl Not for Mask {
    type Output = Mask;
    #[inline(always)]
    fn not(self) -> Mask {
        self ^ Mask::TRUE
    }
}

/// Marks a value that depends on secrets as public, such as a public key, a signature or a verification result.
///
/// The marker is present in every build, so that the constant-time checks run on exactly the code that ships.
#[inline(always)]
pub fn declassify<T: Words>(mut value: T) -> T {
    mark_public(words_mut(&mut value));
    value
}

/// Passes each word through a static, where the taint tracker of `test/secrets` inspects and clears it.
#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
#[inline(always)]
fn mark_public(words: &mut [u64]) {
    #[unsafe(export_name = "fourfold_declassified")]
    static mut DECLASSIFIED: u64 = 0;
    for word in words {
        // SAFETY: without atomics, WebAssembly has only one thread.
        unsafe {
            (&raw mut DECLASSIFIED).write_volatile(*word);
            *word = (&raw const DECLASSIFIED).read_volatile();
        }
    }
}

/// Sends a client request to Valgrind and returns its answer. Outside Valgrind, this does nothing and returns 0.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn valgrind_request(request: [usize; 6]) -> usize {
    let mut answer = 0;
    // SAFETY: the rotations add up to 128 bits and so leave `rdi` unchanged. Valgrind writes only `rdx`.
    unsafe {
        core::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") request.as_ptr(), inout("rdx") answer, options(nostack),
        );
    }
    answer
}

#[cfg(target_arch = "x86_64")]
pub(crate) fn is_under_valgrind() -> bool {
    const RUNNING_ON_VALGRIND: usize = 0x1001;
    valgrind_request([RUNNING_ON_VALGRIND, 0, 0, 0, 0, 0]) != 0
}

/// Tells Valgrind's memcheck that the words are defined. The native constant-time test marks secrets as undefined.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn mark_public(words: &mut [u64]) {
    const MAKE_MEM_DEFINED: usize = 0x4d43_0002;
    valgrind_request([MAKE_MEM_DEFINED, words.as_mut_ptr().expose_provenance(), size_of_val(words), 0, 0, 0]);
}

#[cfg(not(any(all(target_arch = "wasm32", not(target_feature = "atomics")), target_arch = "x86_64")))]
#[inline(always)]
fn mark_public(_: &mut [u64]) {}

/// Plain data that can be selected, scanned and wiped one 64-bit word at a time.
///
/// # Safety
/// The type must consist of a whole number of aligned 64-bit words with no padding, and every bit pattern must be a
/// valid value.
pub unsafe trait Words: Copy {
    /// The value with all bits zero, used as a placeholder that is later overwritten.
    // SAFETY: every bit pattern is a valid value.
    const ZEROED: Self = unsafe { core::mem::zeroed() };
}

// SAFETY: these are 64-bit integers, and arrays of types that have no padding.
unsafe impl Words for u64 {}
unsafe impl Words for i64 {}
unsafe impl Words for Mask {}
unsafe impl<T: Words, const N: usize> Words for [T; N] {}

#[inline(always)]
pub(crate) fn words<T: Words>(value: &T) -> &[u64] {
    // SAFETY: `Words` guarantees aligned words with no padding.
    unsafe { core::slice::from_raw_parts((&raw const *value).cast(), size_of::<T>() / 8) }
}

#[inline(always)]
fn words_mut<T: Words>(value: &mut T) -> &mut [u64] {
    // SAFETY: `Words` guarantees aligned words with no padding, and that any bits written are a valid value.
    unsafe { core::slice::from_raw_parts_mut((&raw mut *value).cast(), size_of::<T>() / 8) }
}

/// Overwrites a value with zeros, in a way that is not optimised out.
pub fn wipe<T: Words>(value: &mut T) {
    zeroize::Zeroize::zeroize(words_mut(value));
}

/// Zeroes `BYTES` bytes of stack below the caller's frame, where the functions that it called kept their locals.
#[inline(never)]
pub fn wipe_stack<const BYTES: usize>() {
    core::hint::black_box(&mut core::mem::MaybeUninit::<[u8; BYTES]>::zeroed());
}

/// Sets `out` to `table[index]` in constant time, by reading every entry.
///
/// The even words come from entry `index[0]` and the odd words from entry `index[1]`. The two indices differ only
/// for entries that hold an independent value in each SIMD lane.
#[inline(always)]
pub fn scan<T: Words>(out: &mut T, table: &[T], index: [u32; 2]) {
    block::scan(out, table, index);
}

/// Looks up public indices directly, with the same meaning of the two indices as in [`scan`].
#[inline(always)]
pub(crate) fn pick_vartime<T: Words>(table: &[T], [even, odd]: [u32; 2], lanes: usize) -> T {
    let first = &table[even as usize];
    if lanes == 1 { *first } else { Mask([0, u64::MAX]).select(&table[odd as usize], first) }
}

#[cfg(target_arch = "x86_64")]
mod sse2;

#[cfg(any(target_feature = "simd128", target_arch = "x86_64"))]
mod block {
    #[cfg(target_arch = "x86_64")]
    use super::sse2::*;
    use super::{Words, opaque_zero, words, words_mut};
    #[cfg(target_feature = "simd128")]
    use core::arch::wasm32::*;

    /// The number of vectors that a scan keeps in registers. x86-64 has sixteen vector registers.
    const ACCUMULATORS: usize = 12;

    /// Loads words 2i and 2i + 1 as a vector. A word past the end is read as zero.
    #[inline(always)]
    fn load(words: &[u64], i: usize) -> v128 {
        match words.get(2 * i..2 * i + 2) {
            // SAFETY: the slice holds sixteen bytes.
            Some(pair) => unsafe { v128_load(pair.as_ptr().cast()) },
            None => u64x2(words[2 * i], 0),
        }
    }

    #[inline(always)]
    fn store(words: &mut [u64], i: usize, vector: v128) {
        match words.get_mut(2 * i..2 * i + 2) {
            // SAFETY: the slice holds sixteen bytes.
            Some(pair) => unsafe { v128_store(pair.as_mut_ptr().cast(), vector) },
            None => words[2 * i] = u64x2_extract_lane::<0>(vector),
        }
    }

    /// The relaxed lane select is one instruction on x86-64, where `v128.bitselect` takes three. They agree
    /// whenever each lane of the mask is all zeros or all ones.
    #[cfg(target_feature = "relaxed-simd")]
    use i64x2_relaxed_laneselect as blend;
    #[cfg(not(target_feature = "relaxed-simd"))]
    use v128_bitselect as blend;

    /// Returns `candidate` where the mask is set, and otherwise `found`. Only one entry matches, so `found` is
    /// still zero when the mask is set.
    #[inline(always)]
    fn gather(found: v128, candidate: v128, mask: v128) -> v128 {
        if cfg!(target_feature = "relaxed-simd") {
            blend(candidate, found, mask)
        } else {
            v128_or(found, v128_and(mask, candidate))
        }
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    pub(crate) fn assign(target: &mut [u64], source: &[u64], mask: [u64; 2]) {
        let mask = u64x2(mask[0], mask[1]);
        for i in 0..target.len().div_ceil(2) {
            store(target, i, blend(load(source, i), load(target, i), mask));
        }
    }

    #[inline(always)]
    pub(crate) fn scan<T: Words>(out: &mut T, table: &[T], index: [u32; 2]) {
        let vectors = size_of::<T>().div_ceil(16);
        let passes = vectors.div_ceil(ACCUMULATORS);
        let per_pass = vectors.div_ceil(passes);
        // The index counts down by an opaque step, so that the compiler cannot turn the scan into an indexed load.
        let step = u32x4_splat(1 ^ opaque_zero() as u32);
        unroll!(pass < size_of::<T>().div_ceil(16 * ACCUMULATORS) => {
            let first = pass * per_pass;
            let count = per_pass.min(vectors - first);
            let mut distance = u32x4(index[0], index[0], index[1], index[1]);
            let mut found = [u64x2_splat(0); ACCUMULATORS];
            // An opaque length keeps the loop rolled. If it were unrolled, all loads would be hoisted and spilled.
            for entry in table.iter().take(table.len() ^ opaque_zero() as usize) {
                let mask = u32x4_eq(distance, u32x4_splat(0));
                distance = u32x4_sub(distance, step);
                unroll!(i < ACCUMULATORS => if i < count {
                    found[i] = gather(found[i], load(words(entry), first + i), mask);
                });
            }
            unroll!(i < ACCUMULATORS => if i < count {
                store(words_mut(out), first + i, found[i]);
            });
        });
    }
}

#[cfg(not(any(target_feature = "simd128", target_arch = "x86_64")))]
mod block {
    use super::{Mask, Words, words, words_mut};

    #[inline(always)]
    pub(crate) fn scan<T: Words>(out: &mut T, table: &[T], index: [u32; 2]) {
        let mut found = T::ZEROED;
        for (position, entry) in (0u32..).zip(table) {
            // Subtracting one sets the top bit only if the difference was zero.
            let mask = index.map(|i| Mask::from_bit(u64::from(i ^ position).wrapping_sub(1) >> 63).word());
            for (i, (found, word)) in words_mut(&mut found).iter_mut().zip(words(entry)).enumerate() {
                *found |= word & mask[i % 2];
            }
        }
        *out = found;
    }
}
