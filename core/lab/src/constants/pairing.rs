//! The pairing-friendly curves as Rust items, with a proof that each subgroup test is sound.

use fourfold::recode::wnaf::{table_size, wnaf_vartime};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::rust::{hex, lattice, lines};
use crate::curve::Curve;
use crate::definitions::PAIRING_CURVES;
use crate::field::{Coordinate, Element, words};
use crate::maps::Map;
use crate::{Result, ensure, error};

const IMPORTS: &str = "
use super::{Encoding, PairingCurve, Parameters, SubgroupTest};
use crate::limbs::hex;
use crate::prime;
use crate::scalar::Order;
use crate::scalar::lattice::Lattice;
";

/// The body of `core/src/pairing/generated.rs`.
pub(super) fn items() -> Result<String> {
    let mut text = String::from(IMPORTS);
    for (name, id, encoding) in PAIRING_CURVES {
        let (g1, g2) = (Curve::named(&format!("{id}-g1"))?, Curve::named(&format!("{id}-g2"))?);
        let (p, n) = (g1.field().p(), g1.n());
        ensure!(
            p.bits() <= 381 && n.bits() <= 255,
            TooLarge,
            "{id}: p must have at most 381 bits, and n 255"
        );
        ensure!(
            g2.field().i_squared() == Some(&BigInt::from(-1)),
            InvalidCurve,
            "{id}: the core needs i^2 = -1"
        );
        let b = g1.field().coordinate(g1.equation().coefficients()[1]).re;
        ensure!(
            b <= BigInt::from(4),
            InvalidCurve,
            "{id}: the bounds of G1's formulas need a b of at most 4"
        );
        // The map of G1 is a cube root of unity. That of G2 is conjugate to the Frobenius map of G1's curve.
        let (for_g1, for_g2) = ([BigInt::from(-1), BigInt::one()], [p + 1 - g1.order(), p.clone()]);
        let (g1, g2) = (group(id, &g1, &for_g1)?, group(id, &g2, &for_g2)?);
        let title = id.to_uppercase();
        text += &format!(
            "
prime! {{
    /// The prime p of {title}'s coordinates.
    {name}Prime = \"{p:x}\"
}}

prime! {{
    /// The prime order n of {title}'s groups.
    {name}Scalars = \"{n:x}\"
}}

/// The curve {title}.
#[derive(Clone, Copy, Debug)]
pub struct {name};

#[rustfmt::skip]
impl PairingCurve for {name} {{
    type Prime = {name}Prime;
    type Scalars = {name}Scalars;
    const ORDER: &Order = &Order::new({order});
    const ENCODING: Encoding = Encoding::{encoding:?};
    const G1: &Parameters = &{g1};
    const G2: &Parameters = &{g2};
}}
",
            order = hex(n)
        );
    }
    Ok(text)
}

/// The `Parameters` of a group whose map M satisfies M^2 - t M + q = 0 on the whole curve, given `[t, q]`.
fn group(id: &str, curve: &Curve, characteristic: &[BigInt; 2]) -> Result<String> {
    ensure!(curve.order().is_odd(), InvalidCurve, "{id}: the formulas are complete only for an odd order");
    let (field, dimension) = (curve.field(), 2 * curve.field().degree());
    let reduced = curve.default_lattice().filter(|lattice| lattice.dimension() == dimension);
    let reduced = reduced.ok_or_else(|| error!(InvalidCurve, "{id}: no lattice of dimension {dimension}"))?;
    let lambda = &reduced.eigenvalues[1];
    let are_powers = reduced.eigenvalues.windows(2).all(|pair| &pair[0] * lambda % curve.n() == pair[1]);
    let [t, q] = characteristic;
    let is_root = ((lambda - t) * lambda + q).is_multiple_of(curve.n());
    let (Map::Scaling(map), true) = (&reduced.images[0].map, are_powers && is_root) else {
        return Err(error!(
            InvalidCurve,
            "{id}: the lattice must be for the powers of phi on G1 and of psi on G2"
        ));
    };

    let parts = |Coordinate { re, im }: &Coordinate| [hex(re), hex(im)];
    let element = |value: &Element, depth| format!("[{}]", lines(parts(&field.coordinate(value)), depth));
    let generator = curve.generator();
    let generator =
        [&generator.x, &generator.y].into_iter().flat_map(|c| parts(c).into_iter().take(field.degree()));
    let padded = generator.chain(std::iter::repeat(hex(&BigInt::zero()))).take(4);
    let subgroup_test = match curve.h().is_one() {
        true => "None".into(),
        false => {
            let (row, width) = subgroup_test(curve, &reduced.split().unsigned().basis, characteristic)
                .ok_or_else(|| error!(InvalidCurve, "{id}: no row of the basis is a sound subgroup test"))?;
            format!("Some(SubgroupTest {{ row: {row}, width: {width} }})")
        }
    };
    let fields = [
        format!("b: {}", element(curve.equation().coefficients()[1], 2)),
        format!("generator: [{}]", lines(padded, 2)),
        format!("map: [{}]", lines([element(&map.cx.value, 3), element(&map.cy.value, 3)], 2)),
        format!("lattice: {}", lattice(curve, Some(reduced), 2)?),
        format!("subgroup_test: {subgroup_test}"),
    ];
    Ok(format!("Parameters {{{}}}", lines(fields, 1)))
}

/// The row of the basis, and the wNAF width, of the cheapest sound subgroup test.
///
/// A row is a polynomial in the map that sends the subgroup to the identity. Modulo the characteristic polynomial it
/// is a + b M, an endomorphism of degree a^2 + a b t + b^2 q. The order of every point in its kernel divides that
/// degree, so if the degree is prime to the cofactor, it sends no other point of the curve to the identity.
fn subgroup_test(curve: &Curve, basis: &[Vec<BigInt>], [t, q]: &[BigInt; 2]) -> Option<(usize, usize)> {
    let is_sound = |row: &usize| {
        let horner = |(a, b): (BigInt, BigInt), c: &BigInt| (c - &b * q, a + b * t);
        let (a, b) = basis[*row].iter().rfold(Default::default(), horner);
        (&a * &a + &a * &b * t + &b * &b * q).gcd(curve.h()).is_one()
    };
    let additions = |&(row, width): &(usize, usize)| {
        let weight = |coefficient: &BigInt| {
            let mut digits = [0; 257];
            wnaf_vartime(&words::<4>(&coefficient.abs()), false, width, &mut digits);
            digits.iter().filter(|&&digit| digit != 0).count()
        };
        table_size(width) + basis[row].iter().map(weight).sum::<usize>()
    };
    let sound = (0..basis.len()).filter(is_sound);
    sound.flat_map(|row| (2..=5).map(move |width| (row, width))).min_by_key(additions)
}
