//! The cheapest double-base chain, as a shortest path (after Bernstein, Chuengsatiansup and Lange,
//! "Double-base scalar multiplication revisited").
//!
//! A chain reaches k by steps m → 2m + d and m → 3m + d. Walking back from k, after b halvings and t thirdings
//! m is within the largest digit of ⌊k / 2^b 3^t⌋. So a node is (b, t, offset), and the search needs only that
//! quotient's residue modulo 6, and its value once it is small.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Bounds, Term};

/// What each step costs, in any one unit.
pub(super) struct Prices {
    pub double: u32,
    pub triple: u32,
    /// Adding ±P.
    pub add_one: u32,
    /// Adding any other multiple.
    pub add_other: u32,
}

/// ⌊k / 2^b 3^t⌋, as far as the search needs it.
#[derive(Clone, Copy, Default)]
struct Quotient {
    modulo_6: i32,
    /// The smaller of the value and [`FAR`].
    capped: i32,
}

/// Larger than any digit plus any offset.
const FAR: i32 = 1 << 10;

const UNREACHED: u32 = u32::MAX;

/// Returns ⌊`third` / 2^b⌋ for b = 0, 1, …, and continues for `spare` entries after it reaches zero.
fn quotients(third: &BigUint, spare: u32) -> Vec<Quotient> {
    let mut row = vec![Quotient::default(); third.bits() as usize + spare as usize];
    for b in (0..third.bits() as usize).rev() {
        let (above, bit) = (row[b + 1], i32::from(third.bit(b as u64)));
        row[b] =
            Quotient { modulo_6: (2 * above.modulo_6 + bit) % 6, capped: FAR.min(2 * above.capped + bit) };
    }
    row
}

/// The step m → radix · m + digit by which a path leaves a node on its way to k.
#[derive(Clone, Copy, Default)]
struct Step {
    radix: u8,
    digit: i8,
}

/// The terms of a cheapest chain for `k`. `digits` is increasing, starts at 1 and ends below 128.
pub(super) fn search(k: &BigUint, digits: &[u32], signs: &[i32], prices: &Prices) -> Vec<Term> {
    if k.is_zero() {
        return Vec::new();
    }
    let largest = digits[digits.len() - 1];
    let (reach, width) = (largest as i32, 2 * largest as usize + 1);
    let node = |b: usize, offset: i32| b * width + (offset + reach) as usize;
    let moves = [2, 3].map(|radix| moves_by_residue(radix, digits, signs, prices));

    // A value may exceed its quotient by `reach`, so paths go on a little past the quotient 0.
    let spare = largest.ilog2() + 2;
    let mut rows: Vec<(Vec<Quotient>, Vec<Step>)> = Vec::new();
    let mut third = k.clone();
    for _ in 0..Bounds::for_b_max(k.bits() as u32, 0).t_max + spare {
        let row = quotients(&third, spare);
        let steps = vec![Step::default(); row.len() * width];
        rows.push((row, steps));
        third /= 3u8;
    }

    let mut costs = vec![UNREACHED; rows[0].1.len()];
    costs[node(0, 0)] = 0;
    let mut best = (UNREACHED, 0, 0, 0);
    for t in 0..rows.len() {
        let (row, later) = rows[t..].split_first_mut().expect("row t exists");
        let ((quotients, steps), next_steps) =
            (row, later.first_mut().map_or(&mut [][..], |next| &mut next.1));
        let mut next_costs = vec![UNREACHED; next_steps.len()];
        for (b, quotient) in quotients.iter().enumerate() {
            for offset in -reach..=reach {
                let (cost, value) = (costs[node(b, offset)], quotient.capped + offset);
                if cost >= best.0 || value <= 0 {
                    continue;
                }
                if value <= reach && digits.contains(&(value as u32)) {
                    best = (cost, b, t, offset);
                    continue;
                }
                let targets =
                    [(2, b + 1, &mut costs, &mut steps[..]), (3, b, &mut next_costs, &mut *next_steps)];
                for (moves, (radix, b, costs, steps)) in moves.iter().zip(targets) {
                    let excess = quotient.modulo_6 % radix + offset;
                    for &(digit, price) in &moves[excess.rem_euclid(radix) as usize] {
                        let to = node(b, (excess - digit) / radix);
                        if costs.get(to).is_some_and(|&known| cost + price < known) {
                            costs[to] = cost + price;
                            steps[to] = Step { radix: radix as u8, digit: digit as i8 };
                        }
                    }
                }
            }
        }
        costs = next_costs;
    }

    let (_, mut b, mut t, mut offset) = best;
    let mut terms = vec![Term { digit: rows[t].0[b].capped + offset, b: b as u32, t: t as u32 }];
    while b + t > 0 {
        let step = rows[t].1[node(b, offset)];
        let (radix, digit) = (i32::from(step.radix), i32::from(step.digit));
        (b, t) = if radix == 2 { (b - 1, t) } else { (b, t - 1) };
        offset = radix * offset + digit - rows[t].0[b].modulo_6 % radix;
        if digit != 0 {
            terms.push(Term { digit, b: b as u32, t: t as u32 });
        }
    }
    terms
}

/// For each residue modulo `radix`, the digits (zero included) that have it, with the price of their step.
fn moves_by_residue(radix: i32, digits: &[u32], signs: &[i32], prices: &Prices) -> Vec<Vec<(i32, u32)>> {
    let scale = if radix == 2 { prices.double } else { prices.triple };
    let mut moves = vec![Vec::new(); radix as usize];
    moves[0].push((0, scale));
    for digit in digits.iter().flat_map(|&digit| signs.iter().map(move |sign| sign * digit as i32)) {
        let add = if digit.abs() == 1 { prices.add_one } else { prices.add_other };
        moves[digit.rem_euclid(radix) as usize].push((digit, scale + add));
    }
    moves
}
