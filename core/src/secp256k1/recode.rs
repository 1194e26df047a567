//! Digits in base 8 for k0 + k1 w, where w is a cube root of unity: both halves of a scalar at once.
//!
//! On a curve with j = 0 the six units 1, w, w^2 and their negatives act on a point almost for free. The
//! smallest member of each of the 64 classes modulo 8 lies in a hexagon, which the units turn onto itself,
//! so twelve multiples of a point serve all 64 digits. Separate windows on k0 and k1 need sixteen multiples
//! of each image for two digits in five bits; here one digit serves three bits of both.

use crate::ct::Mask;
use crate::limbs;
use crate::scalar::SubScalar;

/// The bits of each half that a digit covers.
pub const STEP: usize = 3;
const BASE: i64 = 1 << STEP;

/// One digit (a, b) = a + b w from each orbit of the units. Each is twice an earlier one, or exceeds an
/// earlier one by 1 or by w.
pub const ORBITS: [[i64; 2]; 12] =
    [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [2, 1], [3, 1], [4, 1], [3, 2], [4, 2], [5, 2], [4, 3]];

/// How the multiple for each orbit from 2 on comes from an earlier one: its index, and what is added to it. That
/// is 1 or w, by its power of w, or with `None` the earlier one itself.
pub fn chain() -> impl Iterator<Item = (usize, usize, Option<usize>)> {
    const STEPS: [(usize, Option<usize>); ORBITS.len()] = {
        let mut steps = [(0, None); _];
        unroll!(i < ORBITS.len() => {
            let ([a, b], mut earlier, mut is_double) = (ORBITS[i], 1, false);
            while earlier < i && !is_double {
                let [c, d] = ORBITS[earlier];
                is_double = a == 2 * c && b == 2 * d;
                match (a - c, b - d) {
                    _ if is_double => steps[i] = (earlier, None),
                    (1, 0) | (0, 1) => steps[i] = (earlier, Some((b - d) as usize)),
                    _ => {}
                }
                earlier += 1;
            }
            assert!(i < 2 || steps[i].0 > 0);
        });
        steps
    };
    (2..ORBITS.len()).map(|i| (i, STEPS[i].0, STEPS[i].1))
}

/// The digit w^power `ORBITS[orbit]`, or its negative. All three parts may be secret.
#[derive(Clone, Copy, Default)]
pub struct HexagonalDigit(u8);

impl HexagonalDigit {
    /// The index in [`ORBITS`].
    #[inline(always)]
    pub fn orbit(self) -> u32 {
        u32::from(self.0) & ((1 << POWER) - 1)
    }

    /// Whether the power is 1, and whether it is 2.
    #[inline(always)]
    pub fn power(self) -> [Mask; 2] {
        [POWER, POWER + 1].map(|i| Mask::from_bit(u64::from(self.0) >> i))
    }

    /// Whether the digit is the negative of that.
    #[inline(always)]
    pub fn negative(self) -> Mask {
        Mask::from_bit(u64::from(self.0) >> NEGATIVE)
    }

    /// Whether the digit is zero.
    #[inline(always)]
    pub fn is_zero(self) -> Mask {
        Mask::all_zero(&[self.orbit().into()])
    }
}

/// Where a digit's description keeps what. Its orbit is in the bits below these.
const POWER: usize = 4;
const NEGATIVE: usize = 6;
/// Two bits, set where a and where b is below zero.
const BORROWS: usize = 7;

/// Bit a + 8 b of word i is bit i of the description of the digit for (a, b) modulo 8. Shifting these words
/// looks a digit up without making an address of it.
const DESCRIPTIONS: [u64; BORROWS + 2] = {
    let (mut words, mut covered, mut member) = ([0; _], 0u64, 0);
    while member < 6 * ORBITS.len() {
        let (orbit, power, negative) = (member / 6, member % 3, member % 2);
        let [a, b] = ORBITS[orbit];
        // w^2 = -1 - w.
        let ([a, b], sign) = ([[a, b], [-b, a - b], [b - a, -a]][power], 1 - 2 * negative as i64);
        let (a, b) = (sign * a, sign * b);
        let class = a.rem_euclid(BASE) + BASE * b.rem_euclid(BASE);
        let borrows = (a < 0) as usize | ((b < 0) as usize) << 1;
        let description = orbit | power << POWER | negative << NEGATIVE | borrows << BORROWS;
        // 0, and each of the three classes of order two, is met more than once.
        if covered >> class & 1 == 0 {
            unroll!(i < BORROWS + 2 => words[i] |= (description as u64 >> i & 1) << class);
        }
        covered |= 1 << class;
        member += 1;
    }
    assert!(covered == u64::MAX);
    words
};

/// The N lowest digits of k0 + k1 w, least significant first.
///
/// They are all of it if what is left for the last is itself a digit. That rest lies within sqrt(19) / 7 of
/// k / 8^(N - 1), since no digit is longer than sqrt(19).
#[inline(never)]
pub fn digits<const N: usize>(halves: [&SubScalar; 2]) -> [HexagonalDigit; N] {
    let halves = halves.map(|k| limbs::negate_if(&k.magnitude, k.negative));
    let mut carries = [0; 2];
    core::array::from_fn(|position| {
        let sums = [0, 1].map(|j| (limbs::bits_from(&halves[j], STEP * position) & 7) + carries[j]);
        let class = sums[0] & 7 | (sums[1] & 7) << STEP;
        let bit = |i: usize| DESCRIPTIONS[i] >> class & 1;
        carries = [0, 1].map(|j| (sums[j] >> STEP) + bit(BORROWS + j));
        HexagonalDigit((0..BORROWS).map(|i| bit(i) << i).sum::<u64>() as u8)
    })
}
