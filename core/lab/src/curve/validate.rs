//! Validates a user's curve description, and reports why it defines no curve if it is invalid.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::law::Affine;
use super::{Coordinate, Curve, Description, MAX_LISTED_FIELD, Model, Point};
use crate::field::{MAX_P_BITS, RuntimeField};
use crate::integer::{is_prime, is_square_mod};
use crate::{Result, ensure, error};

/// The limit on the bit length of any number in a description. None needs to be longer than the size of Fp2.
const MAX_NUMBER_BITS: u64 = 2 * MAX_P_BITS + 1;
/// The number of points on which h n is tested, if Hasse's bound allows more than one cofactor.
const ORDER_SAMPLES: usize = 12;

/// Refuses a p that is too long, too small or composite.
pub fn check_characteristic(p: &BigInt, max_bits: u64) -> Result<()> {
    ensure!(p.bits() <= max_bits, TooLarge, "p has {} bits; the limit is {max_bits}", p.bits());
    ensure!(p > &BigInt::from(3), InvalidCurve, "p must be a prime above 3");
    ensure!(is_prime(p), InvalidCurve, "p is composite; it must be prime");
    Ok(())
}

impl Curve {
    /// Checks everything that `description` claims, and fills in what it leaves out.
    pub fn new(description: Description) -> Result<Self> {
        let model = checked_model(&description)?;
        let [n, h] = checked_order(&model, &description)?;
        let generator = checked_generator(&model, &n, &h, description.generator)?;
        let curve = Self::assemble(model, [n, h], generator, description.conventions);
        curve.check_cofactor()?;
        curve.check_conventions()?;
        Ok(curve)
    }

    /// Given a correct n, h n is a multiple of n in Hasse's interval. If n > 4 sqrt(q), there is only one such
    /// multiple.
    fn check_cofactor(&self) -> Result<()> {
        if &self.n * &self.n > self.field().size() * 16u32 {
            return Ok(());
        }
        let order = self.order();
        let kills = |point| self.model.law().multiply(&order, point).is_none();
        let is_right = match self.model.count_points() {
            Some(count) => order == count.into(),
            None => self.model.walk().take(ORDER_SAMPLES).all(kills),
        };
        ensure!(is_right, InvalidCurve, "the order is wrong: the curve does not have h * n points");
        Ok(())
    }
}

fn checked_model(description: &Description) -> Result<Model> {
    let Description { p, i_squared, equation, n, h, .. } = description;
    check_characteristic(p, MAX_P_BITS)?;
    let parts = equation.coefficients().into_iter().flat_map(|Coordinate { re, im }| [re, im]);
    ensure!(
        parts.chain([i_squared, n, h].into_iter().flatten()).all(|number| number.bits() <= MAX_NUMBER_BITS),
        TooLarge,
        "the coefficients, iSquared, n and h can have at most {MAX_NUMBER_BITS} bits"
    );
    match i_squared {
        Some(square) => {
            ensure!(
                !is_square_mod(square, p),
                InvalidCurve,
                "iSquared is a square modulo p, so it cannot define Fp2"
            )
        }
        None => ensure!(
            equation.coefficients().iter().all(|coefficient| coefficient.im.is_zero()),
            InvalidCurve,
            "a coefficient has an imaginary part, but the field is Fp: give iSquared"
        ),
    }
    let field = RuntimeField::new(p, i_squared.as_ref());
    let elements = equation.map(|coefficient| field.element(coefficient));
    let model = Model::new(field, elements);
    let rule = if equation.is_edwards() { "a, d and a - d" } else { "4a^3 + 27b^2" };
    ensure!(!model.law().is_singular(), InvalidCurve, "the curve is singular: {rule} must not be zero");
    Ok(model)
}

/// n and h, as far as they can be checked without points.
fn checked_order(model: &Model, description: &Description) -> Result<[BigInt; 2]> {
    let q = model.field.size();
    let in_hasse_interval = |order: &BigInt| (order - &q - 1u32).pow(2) <= &q * 4u32;
    let (n, order) = match &description.n {
        Some(n) => {
            ensure!(n > &BigInt::from(3), InvalidCurve, "n must be a prime above 3");
            ensure!(is_prime(n), InvalidCurve, "the order is wrong: n is composite; it must be prime");
            let is_determined = description.h.is_some() || n * n > &q * 16u32;
            let counted = if is_determined { None } else { model.count_points() };
            ensure!(
                is_determined || counted.is_some(),
                InvalidCurve,
                "h is needed where n is below 4 sqrt(q)"
            );
            (n.clone(), counted.map_or_else(|| &q + 1u32 + (&q * 4u32).sqrt(), BigInt::from))
        }
        None => {
            let too_large = || {
                error!(
                    TooLarge,
                    "n is needed: it can be left out only on a field of up to {MAX_LISTED_FIELD} elements"
                )
            };
            let order = model.count_points().ok_or_else(too_large)?;
            let factors = (5..=order).rev().filter(|factor| order.is_multiple_of(*factor));
            let no_subgroup =
                || error!(InvalidCurve, "the curve has {order} points, and so no prime order above 3");
            (factors.map(BigInt::from).find(is_prime).ok_or_else(no_subgroup)?, order.into())
        }
    };
    let h = description.h.clone().unwrap_or(order / &n);
    ensure!(
        h.is_positive() && in_hasse_interval(&(&h * &n)),
        InvalidCurve,
        "the order is wrong: h * n is not within 2 sqrt(q) of q + 1, for a field of q elements"
    );
    ensure!(
        !h.is_multiple_of(&n),
        InvalidCurve,
        "n = {n} divides the cofactor, so the subgroup may not be unique"
    );
    Ok([n, h])
}

fn checked_generator(model: &Model, n: &BigInt, h: &BigInt, given: Option<Point>) -> Result<Point> {
    let base = match &given {
        Some(point) => model.to_law(model.check_on_curve("G", Some(point))?),
        None => model.first_multiple(h),
    };
    ensure!(base.is_some() || given.is_none(), InvalidPoint, "G is the identity; it must have order n");
    let has_order_n = |point: Affine| point.is_some() && model.law().multiply(n, point).is_none();
    if !has_order_n(base) {
        let is_order_wrong = !has_order_n(model.first_multiple(h));
        ensure!(!is_order_wrong, InvalidCurve, "the order is wrong: the curve does not have h * n points");
        return Err(error!(InvalidPoint, "G is outside the subgroup of order n"));
    }
    Ok(model.point(&model.to_own(base)?.unwrap_or_default()))
}
