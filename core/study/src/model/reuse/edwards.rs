//! Tripling on twisted Edwards curves, and points that cache their addend form for a readdition.

use super::Reusing;
use fourfold::ct::Mask;
use fourfold::field::Arithmetic;
use fourfold::model::edwards::{Cached, CoefficientA, Edwards, Entry, Point};
use fourfold::model::{Adds, Caches, Group};

#[derive(Clone, Copy, Debug)]
enum Addend<El> {
    Affine(Entry<El>),
    Projective(Cached<El>),
}

/// A point, with its addend form cached once an addition has computed it.
#[derive(Clone, Copy, Debug)]
pub struct Operand<El> {
    pub point: Point<El>,
    affine: bool,
    addend: Option<Addend<El>>,
}

impl<El> Operand<El> {
    pub fn new(point: Point<El>) -> Self {
        Self { point, affine: false, addend: None }
    }

    /// Makes an operand from a point with Z = 1, so that adding it is a mixed addition.
    pub fn affine(point: Point<El>) -> Self {
        Self { point, affine: true, addend: None }
    }
}

/// Adds or subtracts `q` from `sum`, and caches the addend form in `q`.
fn add_keeping<F: Arithmetic, A: CoefficientA<F::El>>(
    g: &Edwards<F, A>,
    sum: &mut Point<F::El>,
    q: &mut Operand<F::El>,
    subtract: bool,
) {
    let addend = q.addend.get_or_insert_with(|| match q.affine {
        true => Addend::Affine(g.affine_addend(&q.point.x, &q.point.y)),
        false => Addend::Projective(g.cache(&q.point)),
    });
    match (addend, subtract) {
        (Addend::Affine(entry), false) => g.add(sum, entry),
        (Addend::Affine(entry), true) => g.subtract(sum, entry),
        (Addend::Projective(cached), false) => g.add(sum, cached),
        (Addend::Projective(cached), true) => g.subtract(sum, cached),
    }
}

/// Given (a x² : y² : 1), returns the factors by which a tripling multiplies x and y, each as a numerator and a
/// denominator (Bernstein, Chuengsatiansup and Lange). Cost: 3m.
pub(crate) fn tripling_factors<F: Arithmetic>(f: &F, [axx, yy, zz]: [F::El; 3]) -> [F::El; 4] {
    let sum = f.add(&yy, &axx);
    let b = f.mul_small(&f.sub(&f.twice(&zz), &sum), 2);
    let (xb, yb, aa) = (f.mul(&axx, &b), f.mul(&yy, &b), f.mul(&sum, &f.sub(&yy, &axx)));
    [f.add(&yb, &aa), f.add(&aa, &xb), f.sub(&xb, &aa), f.sub(&aa, &yb)]
}

/// These formulas have the same exceptional cases as the unified addition, so none in the subgroup of order n.
impl<F: Arithmetic, A: CoefficientA<F::El>> Reusing for Edwards<F, A> {
    type Operand = Operand<F::El>;

    fn double_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let mut doubled = p.point;
        self.double(&mut doubled);
        Operand::new(doubled)
    }

    /// Cost: 10m + 3s, and a product by a general a.
    fn triple_vartime(&self, p: &mut Self::Operand) -> Self::Operand {
        let (f, Point { x, y, z, .. }) = (&self.field, p.point);
        let xx = f.sqr(&x);
        let axx = self.a.general().map_or_else(|| f.carry(&f.neg(&xx)), |a| a.times(f, &xx));
        let [x_over, x_under, y_over, y_under] = tripling_factors(f, [axx, f.sqr(&y), f.sqr(&z)]);
        let (x_over, x_under) = (f.mul(&x, &x_over), f.mul(&z, &x_under));
        let (y_over, y_under) = (f.mul(&y, &y_over), f.mul(&z, &y_under));
        let mut tripled = p.point;
        self.set_fractions(&mut tripled, x_over, &x_under, y_over, &y_under);
        Operand::new(tripled)
    }

    /// Cost where a = −1: 10m; 8m for a readdition; 1m less for an affine operand.
    fn add_vartime(&self, p: &mut Self::Operand, q: &mut Self::Operand, subtract: bool) -> Self::Operand {
        let readiness = |operand: &Self::Operand| (operand.addend.is_some(), operand.affine);
        let mut sum;
        if readiness(p) > readiness(q) {
            sum = if subtract { self.negated(q).point } else { q.point };
            add_keeping(self, &mut sum, p, false);
        } else {
            sum = p.point;
            add_keeping(self, &mut sum, q, subtract);
        }
        Operand::new(sum)
    }

    fn negated(&self, p: &Self::Operand) -> Self::Operand {
        let mut negated = Operand { addend: None, ..*p };
        self.negate_if(&mut negated.point, Mask::TRUE);
        negated
    }
}
