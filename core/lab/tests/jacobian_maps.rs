//! The shipped maps, in the coordinates that the papers count.

use fourfold::curves::limb64::AnyCurve;
use fourfold::curves::{CURVES, Curve, Standard};
use fourfold::endo::Endo;
use fourfold::field::Encoded;
use fourfold::field::limb64::Baseline;
use fourfold::model::equation::Equation;
use fourfold::model::projective::Projective;
use fourfold::model::{Group, Model};
use fourfold_study::model::jacobian::Jacobian;

/// The comb, which uses no map, gives the expected points.
fn check_jacobian_maps<F: Encoded + Copy, E: Endo<Projective<F>> + Endo<Jacobian<F>>>(
    curve: &Standard<Projective<F>, E>,
) {
    let (f, parameters) = (curve.model.field, curve.parameters);
    let Equation::Weierstrass { a, .. } = parameters.equation.map(|c| f.load(c)) else { unreachable!() };
    let (jacobian, generator) = (Jacobian::new(f, &a), curve.load_trusted(&parameters.generator));
    for map in 0..<E as Endo<Jacobian<F>>>::DIMENSION.ilog2() as usize {
        let eigenvalue = curve.order().checked_vartime(&parameters.lattice.eigenvalues[map]).unwrap();
        let expected = curve.store(&curve.times_small(&curve.multiply_base(&eigenvalue.into()), 2));

        // The doubling gives the point a Z other than one.
        let mut p = jacobian.lift(&curve.model.to_affine(&generator));
        jacobian.double(&mut p);
        curve.endo.apply(&jacobian, map, &mut p);
        let image = jacobian.to_affine(&p);
        assert_eq!((f.store(&image.x), f.store(&image.y)), (expected.x, expected.y), "{}", parameters.id);

        let mut identity = jacobian.identity();
        curve.endo.apply(&jacobian, map, &mut identity);
        assert!(jacobian.is_identity(&identity).declassify());
    }
}

#[test]
fn maps_act_as_their_eigenvalues_in_jacobian_coordinates() {
    for row in &CURVES {
        match &row.instantiate(Baseline) {
            AnyCurve::Glv(curve) => check_jacobian_maps(curve),
            AnyCurve::Gls(curve) => check_jacobian_maps(curve),
            AnyCurve::GlvGls(curve) => check_jacobian_maps(curve),
            AnyCurve::Plain(_) | AnyCurve::EdwardsGls(_) | AnyCurve::EdwardsGlvGls(_) => {}
        }
    }
}
