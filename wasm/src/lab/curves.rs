//! Curves in and out, and their points.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use fourfold_lab::curve::{Conventions, Curve, Description, Endomorphism, Equation};
use fourfold_lab::family::Family;
use fourfold_lab::{Result, ensure, parse};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{self, ToJs, if_present, list, object};
use super::{Reply, lattices};

const DEFINING_KEYS: [&str; 10] = ["p", "iSquared", "model", "a", "b", "d", "n", "h", "G", "conventions"];
/// A description can be passed back as a curve. These keys of it are derived again, not read.
const DERIVED_KEYS: [&str; 11] = [
    "id",
    "source",
    "degree",
    "family",
    "cofactorExponent",
    "complete",
    "rhoBits",
    "endomorphisms",
    "dimensions",
    "lattices",
    "defaultLattice",
];
const KEPT_CURVES: usize = 8;

thread_local! {
    /// The user's latest curves, so that each is checked and derived once.
    static KEPT: RefCell<VecDeque<(Description, Rc<Curve>)>> = RefCell::default();
}

/// The argument `curve`: an id, or defining numbers.
pub fn read(value: JsValue) -> Result<Rc<Curve>> {
    let input = Input::new("curve", value);
    if input.is_text() {
        return Curve::named(&input.text()?);
    }
    if !input.is_object() {
        return Err(input.wrong_type("a curve id or an object of defining numbers"));
    }
    let description = read_description(&input)?;
    if let Some(named) = input.get("id")?.text().and_then(|id| Curve::named(&id)).ok().filter(|named| {
        let mut own = named.description();
        own.conventions.lll4_ties = &[];
        own == description
    }) {
        return Ok(named);
    }
    if let Some(kept) = KEPT.with_borrow(|kept| kept.iter().find(|(key, _)| *key == description).cloned()) {
        return Ok(kept.1);
    }
    let curve = Rc::new(Curve::new(description.clone())?);
    KEPT.with_borrow_mut(|kept| {
        kept.truncate(KEPT_CURVES - 1);
        kept.push_front((description, curve.clone()));
    });
    Ok(curve)
}

/// Whether `model` is `edwards`.
pub fn read_model(input: &Input) -> Result<Option<bool>> {
    input.optional("model", |model| model.choice(&[("weierstrass", false), ("edwards", true)]))
}

fn read_description(input: &Input) -> Result<Description> {
    input.check_keys(&[&DEFINING_KEYS[..], &DERIVED_KEYS].concat())?;
    let has = |key| input.get(key).map(|value| !value.is_absent());
    ensure!(!(has("b")? && has("d")?), InvalidCurve, "a curve has b (Weierstrass) or d (Edwards), not both");
    let coefficient = |key| input.get(key)?.coordinate();
    Ok(Description {
        p: input.get("p")?.integer()?,
        i_squared: input.optional("iSquared", Input::integer)?,
        equation: if read_model(input)?.unwrap_or(has("d")?) {
            Equation::Edwards { a: coefficient("a")?, d: coefficient("d")? }
        } else {
            Equation::Weierstrass { a: coefficient("a")?, b: coefficient("b")? }
        },
        n: input.optional("n", Input::integer)?,
        h: input.optional("h", Input::integer)?,
        generator: input.optional("G", Input::point)?.flatten(),
        conventions: input.optional("conventions", read_conventions)?.unwrap_or_default(),
    })
}

fn read_conventions(input: &Input) -> Result<Conventions> {
    input.check_keys(&["phi", "psi", "sextic", "dimension"])?;
    Ok(Conventions {
        phi: input.optional("phi", Input::count)?.unwrap_or(0),
        psi: input.optional("psi", Input::count)?.unwrap_or(0),
        sextic: input.optional("sextic", Input::boolean)?.unwrap_or(false),
        dimension: input.optional("dimension", Input::count)?,
        ..Conventions::DEFAULT
    })
}

pub fn describe(curve: &Curve) -> JsValue {
    let Description { p, i_squared, equation, conventions, .. } = curve.description();
    let [a, second] = equation.coefficients().map(|coefficient| output::coordinate(curve, coefficient));
    let is_edwards = equation.is_edwards();
    let Conventions { phi, psi, sextic, dimension, .. } = conventions;
    object! {
        id: if_present(curve.id()),
        source: if_present(curve.source()),
        p: p,
        degree: curve.field().degree(),
        iSquared: if_present(i_squared),
        model: if is_edwards { "edwards" } else { "weierstrass" },
        a: a,
        b: if_present((!is_edwards).then_some(&second)),
        d: if_present(is_edwards.then_some(&second)),
        n: curve.n(),
        h: curve.h(),
        G: output::point(curve, Some(curve.generator())),
        conventions: object! { phi: phi, psi: psi, sextic: sextic, dimension: if_present(dimension) },
        family: curve.family().map(Family::name),
        cofactorExponent: curve.cofactor_exponent(),
        complete: if_present(is_edwards.then(|| curve.is_complete())),
        rhoBits: curve.rho_bits(),
        endomorphisms: list(curve.endomorphisms().iter().map(|map| describe_endomorphism(curve, map))),
        dimensions: curve.dimensions(),
        lattices: list(curve.lattices().map(lattices::describe)),
        defaultLattice: curve.default_lattice().map(|lattice| lattice.name),
    }
}

fn describe_endomorphism(curve: &Curve, endomorphism: &Endomorphism) -> JsValue {
    let formula = endomorphism.map.formula(curve.field());
    let values: Vec<_> =
        formula.constants.iter().map(|(name, c)| (*name, output::element(curve, c))).collect();
    let constants: Vec<_> = values.iter().map(|(name, value)| (*name, value as &dyn ToJs)).collect();
    object! {
        name: endomorphism.name,
        polynomial: endomorphism.polynomial,
        eigenvalue: endomorphism.eigenvalue,
        steps: list(formula.steps.iter().map(|[x, y]| object! { x: x, y: y })),
        constants: output::record(&constants),
    }
}

#[wasm_bindgen(js_name = describeCurve)]
pub fn describe_curve(curve: JsValue) -> Reply {
    Ok(describe(&*read(curve)?))
}

#[wasm_bindgen(js_name = curvePoints)]
pub fn curve_points(curve: JsValue) -> Reply {
    let curve = read(curve)?;
    let coordinate = |coordinate| output::coordinate(&curve, coordinate);
    let points = curve.points()?;
    Ok(list(points.iter().map(|(point, k)| {
        object! { x: coordinate(&point.x), y: coordinate(&point.y), k: k.map(num_bigint::BigInt::from) }
    })))
}

#[wasm_bindgen(js_name = applyEndomorphism)]
pub fn apply_endomorphism(curve: JsValue, name: JsValue, point: JsValue) -> Reply {
    let curve = read(curve)?;
    let image =
        curve.apply(&Input::new("name", name).text()?, Input::new("point", point).point()?.as_ref())?;
    Ok(output::point(&curve, image.as_ref()))
}

#[wasm_bindgen(js_name = addPoints)]
pub fn add_points(curve: JsValue, first: JsValue, second: JsValue) -> Reply {
    let curve = read(curve)?;
    let [first, second] = [Input::new("first", first).point()?, Input::new("second", second).point()?];
    Ok(output::point(&curve, curve.add(first.as_ref(), second.as_ref())?.as_ref()))
}

#[wasm_bindgen(js_name = parseInteger)]
pub fn parse_integer(text: JsValue) -> Reply {
    Ok(parse::integer(&Input::new("text", text).text()?)?.to_js())
}
