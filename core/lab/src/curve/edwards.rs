//! Converts a Weierstrass curve to twisted Edwards form, by way of Montgomery form (Longa–Sica, section 6).

use super::law::Affine;
use super::{Conventions, Curve, Equation, Model, Point};
use crate::field::Element;
use crate::maps::{Birational, Map};
use crate::{Result, ensure, error};

/// A Weierstrass curve's Edwards form, whose G is the image of the original's.
#[derive(Debug)]
pub struct EdwardsForm {
    pub curve: Curve,
    pub map: Birational,
}

impl EdwardsForm {
    /// The image of a point of `original`, the curve that this form was made from.
    pub fn image(&self, original: &Curve, point: Option<&Point>) -> Result<Point> {
        let image = self.map.to_edwards(original.field(), original.check_on_curve(point)?);
        let at_infinity =
            || error!(InvalidPoint, "the image is one of the Edwards curve's points at infinity");
        image.map(|image| self.curve.point(&image)).ok_or_else(at_infinity)
    }
}

impl Curve {
    /// Returns an Edwards form of the curve. There are up to six. It prefers the one with the most endomorphisms
    /// that have short formulas, and then one with a = -1.
    pub fn to_edwards(&self) -> Result<EdwardsForm> {
        ensure!(!self.equation().is_edwards(), InvalidCurve, "the curve is in Edwards form already");
        let field = self.field();
        let mut forms = Vec::new();
        for x0 in self.roots_of_cubic() {
            let x0 = field.value(x0);
            for beta in field.roots(&(x0.square() * 3 + self.model.law().a).element) {
                let beta = field.value(beta);
                // The paper takes s = 1 / β. Any other s scales a and d by the same square.
                let s = field.sqrt(&(-x0 * 3 - beta * 2).element).unwrap_or(beta.inverse().element);
                forms.extend(self.edwards_form(Birational { x0: x0.element, beta: beta.element, s }));
            }
        }
        let drawbacks = |form: &EdwardsForm| {
            let slow = form.curve.endomorphisms().iter().filter(|own| matches!(own.map, Map::Transported(_)));
            (slow.count(), *form.curve.equation().coefficients()[0] != field.integer(-1))
        };
        let reason =
            "it needs a point (x0, 0) for which 3 x0^2 + a is a square, and so a cofactor divisible by 4";
        forms
            .into_iter()
            .min_by_key(drawbacks)
            .ok_or_else(|| error!(InvalidCurve, "the curve has no Edwards form: {reason}"))
    }

    /// The x of each point of order 2.
    fn roots_of_cubic(&self) -> Vec<Element> {
        let (field, law, order) = (self.field(), self.model.law(), self.order());
        let twos = order.trailing_zeros().unwrap_or(0);
        let of_order_two = |point: Affine| {
            let doublings =
                std::iter::successors(law.multiply(&(&order >> twos), point), |&p| law.add(Some(p), Some(p)));
            doublings.take(twos as usize).last()
        };
        let Some([first, _]) = (twos > 0).then(|| self.model.walk().find_map(of_order_two)).flatten() else {
            return Vec::new();
        };
        let first = field.value(first);
        let others = field.roots(&(-first.square() * 3 - law.a * 4).element);
        let mut roots: Vec<_> =
            others.into_iter().map(|root| ((field.value(root) - first) / 2).element).collect();
        roots.push(first.element);
        crate::short::sort_by_key(&mut roots, |root| field.coordinate(root));
        roots
    }

    /// Builds the Edwards form, with conventions under which each endomorphism keeps its eigenvalue.
    fn edwards_form(&self, map: Birational) -> Option<EdwardsForm> {
        let field = self.field();
        let ([a, d], generator) =
            (map.edwards_coefficients(field), self.point(&map.to_edwards(field, self.base())?));
        let with_psi = |psi| {
            let model = Model::new(field.clone(), Equation::Edwards { a, d });
            let conventions = Conventions { psi, ..self.conventions };
            Self::assemble(model, [self.n.clone(), self.h.clone()], generator.clone(), conventions)
        };
        let eigenvalues =
            |curve: &Self| curve.endomorphisms().iter().map(|own| own.eigenvalue.clone()).collect::<Vec<_>>();
        let curve = (0..4).map(with_psi).find(|curve| eigenvalues(curve) == eigenvalues(self))?;
        Some(EdwardsForm { curve, map })
    }
}
