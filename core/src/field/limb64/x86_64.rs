//! Kernels for x86-64 processors with BMI2 (`mulx`) and ADX (`adcx`, `adox`).
//!
//! Each block is straight-line code on registers, so the compiler still allocates and schedules around it. A carry
//! is folded in by `cmovc`, or by the mask that `sbb r, r` makes from it. [`Portable`](super::Portable) computes
//! the same results in Rust, and its comments explain why each fold can stop where it does.
//!
//! Safety: every block runs only through an [`Adx`] value, which proves that the instructions exist, and reads no
//! memory other than the arrays that it is given.

use core::arch::asm;

use super::kernel::{Complex, Kernel, Kernels};

cpufeatures::new!(mulx, "bmi2");
cpufeatures::new!(mulx_and_adx, "bmi2", "adx");

/// The assembly kernels. Holding a value proves that the processor can run them.
#[derive(Clone, Copy, Debug)]
pub struct Adx(());

impl Adx {
    /// Returns the kernels if the processor supports them. The result of CPUID is cached.
    ///
    /// Valgrind can run ADX instructions but does not report them, so it is detected separately. Otherwise the
    /// constant-time test would never reach these kernels.
    pub fn detect() -> Option<Self> {
        (mulx_and_adx::get() || crate::ct::is_under_valgrind() && mulx::get()).then_some(Self(()))
    }

    #[inline(always)]
    fn product_2(self, a: &[u64; 2], b: &[u64; 2]) -> [u64; 4] {
        let mut t = [0; 4];
        unsafe {
            asm!(
                "mulx {t1}, {t0}, {b0}",
                "mulx {t2}, {low}, {b1}",
                "mov rdx, {a1}",
                "add {t1}, {low}",
                "mulx {t3}, {low}, {b1}",
                "adc {t2}, {low}",
                "adc {t3}, 0",
                "mulx rdx, {low}, {b0}",
                "add {t1}, {low}",
                "adc {t2}, rdx",
                "adc {t3}, 0",
                inout("rdx") a[0] => _, a1 = in(reg) a[1], b0 = in(reg) b[0], b1 = in(reg) b[1],
                t0 = out(reg) t[0], t1 = out(reg) t[1], t2 = out(reg) t[2], t3 = out(reg) t[3],
                low = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        t
    }

    #[inline(always)]
    fn square_2(self, a: &[u64; 2]) -> [u64; 4] {
        let mut t = [0; 4];
        unsafe {
            asm!(
                "mulx {high}, {low}, {t2}",
                "mulx {t1}, {t0}, rdx",
                "mov rdx, {t2}",
                "mulx {t3}, {t2}, rdx",
                "add {low}, {low}",
                "adc {high}, {high}",
                "adc {t3}, 0",
                "add {t1}, {low}",
                "adc {t2}, {high}",
                "adc {t3}, 0",
                inout("rdx") a[0] => _,
                t0 = out(reg) t[0], t1 = out(reg) t[1], t2 = inout(reg) a[1] => t[2], t3 = out(reg) t[3],
                low = out(reg) _, high = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        t
    }

    /// Folds the high half of `t` into the low half. The third word of the result is at most d.
    #[inline(always)]
    fn fold_half_2(self, mut t: [u64; 4], d: u64) -> ([u64; 2], u64) {
        unsafe {
            asm!(
                "mulx {t2}, {low}, {t2}",
                "add {t0}, {low}",
                "mulx {t3}, {low}, {t3}",
                "adc {t1}, {t2}",
                "adc {t3}, 0",
                "add {t1}, {low}",
                "adc {t3}, 0",
                in("rdx") d,
                t0 = inout(reg) t[0], t1 = inout(reg) t[1], t2 = inout(reg) t[2] => _, t3 = inout(reg) t[3],
                low = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        ([t[0], t[1]], t[3])
    }

    /// Reduces `t + top 2^128` to two words. `top d` must be below 2^63.
    #[inline(always)]
    fn fold_word_2(self, mut t: [u64; 2], top: u64, d: u64) -> [u64; 2] {
        unsafe {
            asm!(
                "imul {top}, {d}",
                "add {t0}, {top}",
                "adc {t1}, 0",
                "lea {top}, [{t0} + {d}]",
                "cmovc {t0}, {top}",
                t0 = inout(reg) t[0], t1 = inout(reg) t[1], top = inout(reg) top => _, d = in(reg) d,
                options(pure, nomem, nostack),
            );
        }
        t
    }

    /// Reduces `t + top 2^128` to two words, for a signed `top` in two's complement.
    #[inline(always)]
    fn fold_signed_word_2(self, mut t: [u64; 2], top: u64, d: u64) -> [u64; 2] {
        unsafe {
            asm!(
                "imul {top}, {d}",
                "mov {sign}, {top}",
                "sar {sign}, 63",
                "add {t0}, {top}",
                "adc {t1}, {sign}",
                "adc {sign}, 0",
                "imul {sign}, {d}",
                "add {t0}, {sign}",
                t0 = inout(reg) t[0], t1 = inout(reg) t[1], top = inout(reg) top => _, d = in(reg) d,
                sign = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        t
    }

    #[inline(always)]
    fn reduce_2(self, t: [u64; 4], d: u64) -> [u64; 2] {
        let (low, top) = self.fold_half_2(t, d);
        self.fold_word_2(low, top, d)
    }

    #[inline(always)]
    fn reduce_4(self, mut t: [u64; 8], d: u64) -> [u64; 4] {
        unsafe {
            asm!(
                "xor {zero:e}, {zero:e}",
                "mulx {t4}, {low}, {t4}", "adcx {t0}, {low}", "adox {t1}, {t4}",
                "mulx {t5}, {low}, {t5}", "adcx {t1}, {low}", "adox {t2}, {t5}",
                "mulx {t6}, {low}, {t6}", "adcx {t2}, {low}", "adox {t3}, {t6}",
                "mulx {t7}, {low}, {t7}", "adcx {t3}, {low}", "adox {t7}, {zero}",
                "adcx {t7}, {zero}",
                in("rdx") d,
                t0 = inout(reg) t[0], t1 = inout(reg) t[1], t2 = inout(reg) t[2], t3 = inout(reg) t[3],
                t4 = inout(reg) t[4] => _, t5 = inout(reg) t[5] => _, t6 = inout(reg) t[6] => _,
                t7 = inout(reg) t[7],
                low = out(reg) _, zero = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        self.fold_word_4([t[0], t[1], t[2], t[3]], t[7], d)
    }

    /// Reduces `t + top 2^256` to four words.
    #[inline(always)]
    fn fold_word_4(self, mut t: [u64; 4], top: u64, d: u64) -> [u64; 4] {
        unsafe {
            asm!(
                "mulx {top}, {low}, {top}",
                "add {t0}, {low}", "adc {t1}, {top}", "adc {t2}, 0", "adc {t3}, 0",
                "sbb {top}, {top}",
                "and {top}, rdx",
                "add {t0}, {top}", "adc {t1}, 0",
                in("rdx") d,
                t0 = inout(reg) t[0], t1 = inout(reg) t[1], t2 = inout(reg) t[2], t3 = inout(reg) t[3],
                top = inout(reg) top => _, low = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        t
    }
}

/// Generates a modular addition or subtraction, which folds the carry in twice.
macro_rules! sum_or_difference {
    (add, $($operands:tt)+) => {
        sum_or_difference!("add", "adc", ["lea {mask}, [{t0} + {d}]", "cmovc {t0}, {mask}"], $($operands)+)
    };
    (sub, $($operands:tt)+) => {
        sum_or_difference!("sub", "sbb", ["sbb {mask}, {mask}", "and {mask}, {d}", "sub {t0}, {mask}"], $($operands)+)
    };
    ($first:literal, $next:literal, [$($last_fold:literal),+], $a:ident, $b:ident, $d:ident, $($t:ident $u:ident $word:literal),+) => {{
        let mut t = *$a;
        unsafe {
            asm!(
                "xor {mask:e}, {mask:e}",
                concat!($first, " {t0}, {u0}"),
                $(concat!($next, " {", stringify!($t), "}, {", stringify!($u), "}"),)+
                "cmovc {mask}, {d}",
                concat!($first, " {t0}, {mask}"),
                $(concat!($next, " {", stringify!($t), "}, 0"),)+
                $($last_fold,)+
                t0 = inout(reg) t[0], u0 = in(reg) $b[0],
                $($t = inout(reg) t[$word], $u = in(reg) $b[$word],)+
                d = in(reg) $d, mask = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        t
    }};
}

/// Generates the unreduced sum or difference of two products. It also yields d if that carried or borrowed, else 0.
macro_rules! combine_products {
    ($first:literal, $next:literal, $left:expr, $right:expr, $d:ident) => {{
        let (mut t, mut u): ([u64; 4], [u64; 4]) = ($left, $right);
        unsafe {
            asm!(
                concat!($first, " {t0}, {u0}"),
                concat!($next, " {t1}, {u1}"),
                concat!($next, " {t2}, {u2}"),
                concat!($next, " {t3}, {u3}"),
                "sbb {u0}, {u0}",
                t0 = inout(reg) t[0], t1 = inout(reg) t[1], t2 = inout(reg) t[2], t3 = inout(reg) t[3],
                u0 = inout(reg) u[0], u1 = in(reg) u[1], u2 = in(reg) u[2], u3 = in(reg) u[3],
                options(pure, nomem, nostack),
            );
        }
        (t, u[0] & $d)
    }};
}

/// Generates one row of a product: it adds `b` times the word of `a` at a byte offset to four words, and starts a
/// fifth. The low halves are added through the carry flag, and the high halves through the overflow flag.
#[rustfmt::skip]
macro_rules! product_row {
    ($offset:literal, $t0:literal, $t1:literal, $t2:literal, $t3:literal, $t4:literal) => {
        concat!(
            "mov rdx, [{a} + ", $offset, "]\n",
            "xor ", $t4, ", ", $t4, "\n",
            "mulx {high}, {low}, [{b}]\n",      "adcx ", $t0, ", {low}\n", "adox ", $t1, ", {high}\n",
            "mulx {high}, {low}, [{b} + 8]\n",  "adcx ", $t1, ", {low}\n", "adox ", $t2, ", {high}\n",
            "mulx {high}, {low}, [{b} + 16]\n", "adcx ", $t2, ", {low}\n", "adox ", $t3, ", {high}\n",
            "mulx {high}, {low}, [{b} + 24]\n", "adcx ", $t3, ", {low}\n", "adox ", $t4, ", {high}\n",
            "adc ", $t4, ", 0",
        )
    };
}

impl Kernel<2> for Adx {
    #[inline(always)]
    fn add(self, a: &[u64; 2], b: &[u64; 2], d: u64) -> [u64; 2] {
        sum_or_difference!(add, a, b, d, t1 u1 1)
    }

    #[inline(always)]
    fn sub(self, a: &[u64; 2], b: &[u64; 2], d: u64) -> [u64; 2] {
        sum_or_difference!(sub, a, b, d, t1 u1 1)
    }

    #[inline(always)]
    fn mul(self, a: &[u64; 2], b: &[u64; 2], d: u64) -> [u64; 2] {
        self.reduce_2(self.product_2(a, b), d)
    }

    #[inline(always)]
    fn sqr(self, a: &[u64; 2], d: u64) -> [u64; 2] {
        self.reduce_2(self.square_2(a), d)
    }

    #[inline(always)]
    fn mul_small(self, a: &[u64; 2], factor: u32, d: u64) -> [u64; 2] {
        let (low, top) = super::schoolbook::scale(a, factor.into(), &[0; _]);
        self.fold_word_2(low, top, d)
    }
}

impl Kernel<4> for Adx {
    #[inline(always)]
    fn add(self, a: &[u64; 4], b: &[u64; 4], d: u64) -> [u64; 4] {
        sum_or_difference!(add, a, b, d, t1 u1 1, t2 u2 2, t3 u3 3)
    }

    #[inline(always)]
    fn sub(self, a: &[u64; 4], b: &[u64; 4], d: u64) -> [u64; 4] {
        sum_or_difference!(sub, a, b, d, t1 u1 1, t2 u2 2, t3 u3 3)
    }

    #[inline(always)]
    fn mul(self, a: &[u64; 4], b: &[u64; 4], d: u64) -> [u64; 4] {
        let mut t = [0; 8];
        unsafe {
            asm!(
                "mov rdx, [{a}]",
                "mulx {t1}, {t0}, [{b}]",
                "mulx {t2}, {low}, [{b} + 8]", "add {t1}, {low}",
                "mulx {t3}, {low}, [{b} + 16]", "adc {t2}, {low}",
                "mulx {t4}, {low}, [{b} + 24]", "adc {t3}, {low}",
                "adc {t4}, 0",
                product_row!(8, "{t1}", "{t2}", "{t3}", "{t4}", "{t5}"),
                product_row!(16, "{t2}", "{t3}", "{t4}", "{t5}", "{t6}"),
                // The last row no longer needs the address of `a`, so its top word goes there.
                product_row!(24, "{t3}", "{t4}", "{t5}", "{t6}", "{a}"),
                a = inout(reg) a.as_ptr().expose_provenance() as u64 => t[7], b = in(reg) b.as_ptr(),
                t0 = out(reg) t[0], t1 = out(reg) t[1], t2 = out(reg) t[2], t3 = out(reg) t[3],
                t4 = out(reg) t[4], t5 = out(reg) t[5], t6 = out(reg) t[6],
                low = out(reg) _, high = out(reg) _, out("rdx") _,
                options(pure, readonly, nostack),
            );
        }
        self.reduce_4(t, d)
    }

    #[inline(always)]
    fn sqr(self, a: &[u64; 4], d: u64) -> [u64; 4] {
        let mut t = [0; 8];
        unsafe {
            asm!(
                // First compute the six cross products.
                "mov rdx, [{a}]",
                "mulx {t2}, {t1}, [{a} + 8]",
                "mulx {t3}, {low}, [{a} + 16]", "add {t2}, {low}",
                "mulx {t4}, {low}, [{a} + 24]", "adc {t3}, {low}",
                "mov rdx, [{a} + 24]",
                "mulx {t5}, {low}, [{a} + 8]", "adc {t4}, {low}",
                "mulx {t6}, {low}, [{a} + 16]", "adc {t5}, {low}",
                "adc {t6}, 0",
                "mov rdx, [{a} + 8]",
                "mulx rdx, {low}, [{a} + 16]", "add {t3}, {low}", "adc {t4}, rdx",
                "adc {t5}, 0", "adc {t6}, 0",
                // The carry flag chain doubles the cross products, while the overflow flag chain adds the four
                // squares.
                "xor {t7:e}, {t7:e}",
                "mov rdx, [{a}]", "mulx rdx, {t0}, rdx",
                "adcx {t1}, {t1}", "adox {t1}, rdx",
                "mov rdx, [{a} + 8]", "mulx rdx, {low}, rdx",
                "adcx {t2}, {t2}", "adox {t2}, {low}", "adcx {t3}, {t3}", "adox {t3}, rdx",
                "mov rdx, [{a} + 16]", "mulx rdx, {low}, rdx",
                "adcx {t4}, {t4}", "adox {t4}, {low}", "adcx {t5}, {t5}", "adox {t5}, rdx",
                "mov rdx, [{a} + 24]", "mulx rdx, {low}, rdx",
                "adcx {t6}, {t6}", "adox {t6}, {low}", "adcx {t7}, {t7}", "adox {t7}, rdx",
                a = in(reg) a.as_ptr(),
                t0 = out(reg) t[0], t1 = out(reg) t[1], t2 = out(reg) t[2], t3 = out(reg) t[3],
                t4 = out(reg) t[4], t5 = out(reg) t[5], t6 = out(reg) t[6], t7 = out(reg) t[7],
                low = out(reg) _, out("rdx") _,
                options(pure, readonly, nostack),
            );
        }
        self.reduce_4(t, d)
    }

    #[inline(always)]
    fn mul_small(self, a: &[u64; 4], factor: u32, d: u64) -> [u64; 4] {
        let (low, top) = super::schoolbook::scale(a, factor.into(), &[0; _]);
        self.fold_word_4(low, top, d)
    }
}

impl Adx {
    #[inline(always)]
    fn reduce_sum(self, left: [u64; 4], right: [u64; 4], d: u64) -> [u64; 2] {
        let (sum, carried) = combine_products!("add", "adc", left, right, d);
        let (low, top) = self.fold_half_2(sum, d);
        self.fold_word_2(low, top.wrapping_add(carried), d)
    }

    #[inline(always)]
    fn reduce_difference(self, left: [u64; 4], right: [u64; 4], d: u64) -> [u64; 2] {
        let (difference, borrowed) = combine_products!("sub", "sbb", left, right, d);
        let (low, top) = self.fold_half_2(difference, d);
        self.fold_signed_word_2(low, top.wrapping_sub(borrowed), d)
    }
}

/// On two words, a reduced addition costs about as much as a product. So these use the schoolbook formulas, and not
/// Karatsuba's method or (re + im)(re - im).
impl Kernels for Adx {
    #[inline(always)]
    fn mul_complex(self, [a_re, a_im]: &Complex, [b_re, b_im]: &Complex, d: u64) -> Complex {
        [
            self.reduce_difference(self.product_2(a_re, b_re), self.product_2(a_im, b_im), d),
            self.reduce_sum(self.product_2(a_re, b_im), self.product_2(a_im, b_re), d),
        ]
    }

    #[inline(always)]
    fn sqr_complex(self, [re, im]: &Complex, d: u64) -> Complex {
        let real = self.reduce_difference(self.square_2(re), self.square_2(im), d);
        let product = self.product_2(re, im);
        [real, self.reduce_sum(product, product, d)]
    }
}
