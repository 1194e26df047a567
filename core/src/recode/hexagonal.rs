//! The hexagonal recoding, which writes both halves of a GLV-decomposed scalar as one number k0 + k1 w in base 8.
//! Here w is a cube root of unity, so the digits are Eisenstein integers.
//!
//! On a curve with j = 0, multiplying a point by one of the six units 1, w, w^2, -1, -w and -w^2 is almost free.
//! The smallest representatives of the 64 residue classes modulo 8 form a hexagon, which the units rotate onto
//! itself. So a table of twelve multiples, one for each orbit under the units, serves all 64 digits.
//!
//! One addition then covers three bits of both halves. Separate windows on k0 and k1 would take two additions for
//! five bits, and sixteen multiples of each of P and phi(P).

use crate::ct::Mask;
use crate::limbs;
use crate::scalar::SubScalar;

/// The number of bits of each half that one digit covers.
pub const STEP: usize = 3;
const BASE: i64 = 1 << STEP;

/// One digit a + b w from each orbit under the units, as `[a, b]`. From the third on, each is twice an earlier one,
/// or an earlier one plus 1 or plus w.
pub const ORBITS: [[i64; 2]; 12] =
    [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [2, 1], [3, 1], [4, 1], [3, 2], [4, 2], [5, 2], [4, 3]];

/// Returns the addition chain that builds the table, as a triple `(orbit, source, step)` for each orbit from 2 on.
/// The entry `orbit` is the entry `source` plus w^power if `step` is `Some(power)`, and twice that entry if it is
/// `None`.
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

/// A hexagonal digit: plus or minus w^power times `ORBITS[orbit]`. The sign, the power and the orbit may all be
/// secret.
#[derive(Clone, Copy, Default)]
pub struct HexagonalDigit(u8);

impl HexagonalDigit {
    /// Returns the digit's index in [`ORBITS`].
    #[inline(always)]
    pub fn orbit(self) -> u32 {
        u32::from(self.0) & ((1 << POWER) - 1)
    }

    /// Returns two masks. The first is set if the power of w is 1, and the second if it is 2.
    #[inline(always)]
    pub fn power(self) -> [Mask; 2] {
        [POWER, POWER + 1].map(|i| Mask::from_bit(u64::from(self.0) >> i))
    }

    /// Returns a mask that is set if the digit's sign is negative.
    #[inline(always)]
    pub fn negative(self) -> Mask {
        Mask::from_bit(u64::from(self.0) >> NEGATIVE)
    }

    /// Returns a mask that is set if the digit is zero.
    #[inline(always)]
    pub fn is_zero(self) -> Mask {
        Mask::all_zero(&[self.orbit().into()])
    }
}

/// A digit is described by a few bits: the orbit in the lowest four, the power from bit `POWER`, and the sign in
/// bit `NEGATIVE`.
const POWER: usize = 4;
const NEGATIVE: usize = 6;
/// Two more bits say whether the digit's a and b are negative, which causes a carry into the next digit.
const BORROWS: usize = 7;

/// The descriptions of the 64 digits, bit-sliced: bit a + 8 b of word i is bit i of the description for the class
/// (a, b) modulo 8. A digit is then looked up by shifts, with no secret-dependent address.
const DESCRIPTIONS: [u64; BORROWS + 2] = {
    let (mut words, mut covered, mut member) = ([0; _], 0u64, 0);
    while member < 6 * ORBITS.len() {
        let (orbit, power, negative) = (member / 6, member % 3, member % 2);
        let [a, b] = ORBITS[orbit];
        // Multiplying by w uses w^2 = -1 - w.
        let ([a, b], sign) = ([[a, b], [-b, a - b], [b - a, -a]][power], 1 - 2 * negative as i64);
        let (a, b) = (sign * a, sign * b);
        let class = a.rem_euclid(BASE) + BASE * b.rem_euclid(BASE);
        let borrows = (a < 0) as usize | ((b < 0) as usize) << 1;
        let description = orbit | power << POWER | negative << NEGATIVE | borrows << BORROWS;
        // Zero and the three classes of order two each occur more than once. The first occurrence is used.
        if covered >> class & 1 == 0 {
            unroll!(i < BORROWS + 2 => words[i] |= (description as u64 >> i & 1) << class);
        }
        covered |= 1 << class;
        member += 1;
    }
    assert!(covered == u64::MAX);
    words
};

/// Returns the N lowest digits of k0 + k1 w, least significant first.
///
/// They represent the whole number k if what remains after N - 1 digits is itself a digit. That remainder lies
/// within sqrt(19) / 7 of k / 8^(N - 1), because no digit has an absolute value above sqrt(19).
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
