//! The twofold Cornacchia algorithm (Longa–Sica, Algorithms 1 to 3).
//!
//! Psi acts as i, so a vector (x1, x2, x3, x4) over 1, phi, psi, phi psi is the pair of Gaussian integers
//! (x1 + i x3, x2 + i x4), and Euclid's algorithm in Z\[i\] reduces two such pairs. Quotients are rounded to
//! nearest, as in Algorithm 2: with the floors that Algorithm 3 prints, the remainders cycle for ever.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::basis::{Basis, Observer, Operation};
use super::lll;
use crate::integer::divide_to_nearest;

/// A line of the extended Euclidean algorithm on n and λ: `remainder` = `cofactor` λ mod n.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Division {
    pub quotient: BigInt,
    pub remainder: BigInt,
    pub cofactor: BigInt,
}

/// The main loop of Algorithm 1: divides until the remainder is below sqrt(n). Needs 0 < `lambda` < n.
pub fn euclid(n: &BigInt, lambda: &BigInt) -> Vec<Division> {
    let [mut r0, mut r1, mut t0, mut t1] = [n.clone(), lambda.clone(), BigInt::zero(), BigInt::one()];
    let mut divisions = Vec::new();
    loop {
        let (quotient, remainder) = r0.div_rem(&r1);
        let cofactor = t0 - &quotient * &t1;
        (r0, r1, t0, t1) = (r1, remainder.clone(), t1, cofactor.clone());
        divisions.push(Division { quotient, remainder, cofactor });
        if &(&r1 * &r1) < n {
            return divisions;
        }
    }
}

/// Algorithm 1: returns the Gaussian prime ν of norm n that maps the subgroup to the identity, where `mu`^2 = -1
/// mod n.
pub fn gaussian_prime(n: &BigInt, mu: &BigInt) -> [BigInt; 2] {
    let last = euclid(n, mu).pop().expect("the loop divides at least once");
    [last.remainder, -last.cofactor]
}

/// The basis at the start of Algorithms 2 and 3: (λ, -1), (ν, 0) and their multiples by i.
pub fn start(n: &BigInt, lambda: &BigInt, mu: &BigInt) -> Basis {
    let [re, im] = gaussian_prime(n, mu);
    let r0 = if lambda * lambda >= n * 2u32 { lambda.clone() } else { lambda + n };
    let zero = BigInt::zero;
    let [v1, v2] = [vec![r0, -BigInt::one(), zero(), zero()], vec![re, zero(), im, zero()]];
    let times_i = |v: &[BigInt]| vec![-&v[2], -&v[3], v[0].clone(), v[1].clone()];
    let [v3, v4] = [times_i(&v1), times_i(&v2)];
    vec![v1, v2, v3, v4]
}

/// Algorithms 2 and 3, from [`start`], for a phi that satisfies X^2 + rX + s.
pub fn reduce(mut basis: Basis, n: &BigInt, [r, s]: [i8; 2], observe: Observer) -> Basis {
    let weight = 1 + r.abs() + s;
    let norm = |v: &[BigInt]| &v[0] * &v[0] + &v[2] * &v[2];
    loop {
        let (v1, v2) = (&basis[0], &basis[1]);
        let re = divide_to_nearest(&(&v1[0] * &v2[0] + &v1[2] * &v2[2]), &norm(v2));
        let im = divide_to_nearest(&(&v1[2] * &v2[0] - &v1[0] * &v2[2]), &norm(v2));
        // Rows 2 and 3 are i times rows 0 and 1.
        for (row, other, quotient) in [(0, 1, &re), (0, 3, &im), (2, 3, &re), (2, 1, &-&im)] {
            lll::subtract(&mut basis, row, other, quotient);
        }
        basis.swap(0, 1);
        basis.swap(2, 3);
        observe(Operation::Divide { quotient: [re, im] }, &basis);
        if &(norm(&basis[1]) * weight).pow(2) < n {
            return basis;
        }
    }
}
