//! Méloni and Hasan's eight curve shapes: their prices, and their formulas on real points.

use fourfold_lab::Result;
use fourfold_lab::double_base::chain::Chain;
use fourfold_lab::double_base::cost::{OPERATION_NAMES, Shape};
use fourfold_lab::double_base::shapes::{Evaluation, ShapeCurve, Size};
use fourfold_lab::double_base::yao::Order;
use serde::Deserialize;
use tsify::Tsify;

use super::curves::CurveDescription;
use super::double_bases::{by_shape, read_terms};
use super::methods::Counts;
use super::reader::Reader;
use super::values::{Point, Record, big, bigint};

type OperationName = &'static str;
type ShapeName = &'static str;

/// The field multiplications and squarings of one operation.
#[apply(output)]
struct Price {
    mul: u32,
    sqr: u32,
}

fn prices(shape: &Shape) -> Record<OperationName, Price> {
    OPERATION_NAMES.into_iter().zip(shape.costs.map(|(mul, sqr)| Price { mul, sqr })).collect()
}

#[apply(export)]
fn curve_shapes() -> Result<Record<ShapeName, Record<OperationName, Price>>> {
    Ok(by_shape(prices))
}

/// Which of a shape's two curves: over a field of 9 bits or, by default, of 251 or 256.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum ShapeSize {
    Toy,
    Full,
}

fn size(choice: Option<ShapeSize>) -> Size {
    if let Some(ShapeSize::Toy) = choice { Size::Toy } else { Size::Full }
}

#[apply(output)]
struct ShapeDescription {
    /// The shape's equation in x, y and perhaps z, with c for the parameter.
    equation: &'static str,
    parameter: bigint,
    /// The curve's Weierstrass form, in which points are given and returned.
    curve: CurveDescription,
    /// The operations that the formulas execute. Multiplications by the parameter run as additions.
    prices: Record<OperationName, Price>,
}

#[apply(export)]
fn describe_shape(shape: String, options: Reader) -> Result<ShapeDescription> {
    options.check_keys(&["size"])?;
    let curve = ShapeCurve::of(Shape::named(&shape)?, size(options.get("size")?))?;
    Ok(ShapeDescription {
        equation: curve.equation,
        parameter: big(&curve.parameter),
        curve: CurveDescription::new(&curve.weierstrass),
        prices: prices(&curve.counted_prices()),
    })
}

/// Yao's method on an expansion, in either order; its original form, on the terms of `yaoOriginal`; or Horner's
/// rule on a chain.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum ShapeOrder {
    TriplingsFirst,
    DoublingsFirst,
    OddDigits,
    Chain,
}

#[apply(options)]
struct ShapeOptions {
    size: Option<ShapeSize>,
    /// The order in which the terms are evaluated. Default: `triplings-first`.
    order: Option<ShapeOrder>,
}

#[apply(output)]
struct ShapeProduct {
    point: Point,
    /// The field operations from an affine point of the shape to a projective result, tables included.
    counts: Counts,
}

#[apply(export)]
fn multiply_on_shape(
    shape: String,
    terms: Reader,
    point: Point,
    options: ShapeOptions,
) -> Result<ShapeProduct> {
    let (curve, terms) = (ShapeCurve::of(Shape::named(&shape)?, size(options.size))?, read_terms(&terms)?);
    let yao = |order: Order| order.check(&terms).map(|()| Evaluation::Yao(&terms, order));
    let evaluation = match options.order {
        None | Some(ShapeOrder::TriplingsFirst) => yao(Order::TriplingsFirst)?,
        Some(ShapeOrder::DoublingsFirst) => yao(Order::DoublingsFirst)?,
        Some(ShapeOrder::OddDigits) => yao(Order::OddDigits)?,
        Some(ShapeOrder::Chain) => Evaluation::Horner(&Chain::of_terms(terms.clone())?),
    };
    let (product, counts) = curve.multiply(evaluation, point.unchecked().as_ref())?;
    Ok(ShapeProduct { point: Point::new(&curve.weierstrass, product), counts: counts.into() })
}
