//! The endomorphism phi(x, y) = (beta x, y) of secp256k1, where beta is a cube root of unity. The *orbit* of a
//! point P is P, phi(P) and phi^2(P).

use crate::ct::{Mask, Words};
use crate::endo::Endo;
use crate::field::f64x2::Doubles;
use crate::field::{Arithmetic, Lanes, Load};
use crate::limbs::U256;
use crate::model::projective::{self, J0, Projective};
use crate::model::{Affine, point_form};
use crate::mul::hexagonal::CubeRoot;
use crate::secp256k1::field::f43::{Element, F43};
use crate::secp256k1::model::paired::{self, PairedProjective};

/// The endomorphism for the model without lanes. It holds beta as a field element.
#[derive(Clone, Copy)]
pub struct Beta<El>(El);

point_form! {
    /// The orbit of an affine point: its coordinates, and beta x. Since 1 + beta + beta^2 = 0, the third x
    /// coordinate is -(x + beta x), which needs no multiplication.
    Orbit { x, beta_x, y }
}

impl<El: Words> Beta<El> {
    /// Makes the endomorphism for the cube root of unity `beta`.
    pub fn new<F: Load<El = El>>(f: &F, beta: &U256) -> Self {
        Self(f.load(beta))
    }

    /// Returns phi(P) for an affine point. Cost: 1m.
    pub fn image<F: Arithmetic<El = El>>(&self, f: &F, p: &Affine<El>) -> Affine<El> {
        Affine { x: f.mul(&p.x, &self.0), y: p.y }
    }

    /// Computes the orbit of an affine point. Cost: 1m.
    pub fn orbit<F: Arithmetic<El = El>>(&self, f: &F, p: &Affine<El>) -> Orbit<El> {
        Orbit { x: p.x, beta_x: f.mul(&p.x, &self.0), y: p.y }
    }
}

impl<El: Words> Orbit<El> {
    /// Selects phi(P) if `once` is set, phi^2(P) if `twice` is set, and otherwise P, in constant time. The result's
    /// x may have magnitude 2.
    #[inline(always)]
    pub fn member<F: Arithmetic<El = El>>(&self, f: &F, [once, twice]: [Mask; 2]) -> Affine<El> {
        let mut x = once.select(&self.beta_x, &self.x);
        twice.assign(&mut x, &f.neg(&f.add(&self.x, &self.beta_x)));
        Affine { x, y: self.y }
    }
}

impl<F: Arithmetic, const B: i32> Endo<Projective<F, J0<B>>> for Beta<F::El> {
    const DIMENSION: usize = 2;
    const CHEAP: [bool; 2] = [true; 2];

    fn apply(&self, g: &Projective<F, J0<B>>, _: usize, p: &mut projective::Point<F::El>) {
        p.x = g.field.mul(&p.x, &self.0);
    }
}

/// The endomorphism for the model that spreads a point over two lanes. It holds the lane pair (beta, 1).
#[derive(Clone, Copy)]
pub struct PairedBeta<V>(Element<V>);

point_form! {
    /// The orbit of a projective point, as the lane pairs (beta X, X) and (Y, Z).
    PairedOrbit { xs, yz }
}

impl<V: Doubles> PairedBeta<V> {
    /// Makes the endomorphism for the cube root of unity `beta`.
    pub fn new(lanes: &F43<V>, beta: &U256) -> Self {
        Self(lanes.load_lanes([beta, &[1, 0, 0, 0]]))
    }
}

type PairedPoint<V> = paired::Point<Element<V>>;

impl<V: Doubles, const B: i32> Endo<PairedProjective<V, B>> for PairedBeta<V> {
    const DIMENSION: usize = 2;
    const CHEAP: [bool; 2] = [true; 2];

    #[inline(never)]
    fn apply(&self, g: &PairedProjective<V, B>, _: usize, p: &mut PairedPoint<V>) {
        p.xz = g.lanes().mul(&p.xz, &self.0);
    }
}

impl<V: Doubles, const B: i32> CubeRoot<PairedProjective<V, B>> for PairedBeta<V> {
    type Orbit = PairedOrbit<Element<V>>;

    /// Cost: 1 paired m.
    fn orbit(&self, g: &PairedProjective<V, B>, p: &PairedPoint<V>) -> Self::Orbit {
        let f = g.lanes();
        PairedOrbit { xs: f.mul(&f.lows(&p.xz, &p.xz), &self.0), yz: f.low_high(&p.yy, &p.xz) }
    }

    /// The result's X may have magnitude 2.
    #[inline(always)]
    fn member(
        &self,
        g: &PairedProjective<V, B>,
        orbit: &Self::Orbit,
        [once, twice]: [Mask; 2],
    ) -> PairedPoint<V> {
        let f = g.lanes();
        let kept = Mask::per_lane([once | twice, !once]).select(&orbit.xs, &f.zero());
        let mut x = f.add(&kept, &f.swap(&kept));
        f.negate_if(&mut x, twice);
        paired::Point { xz: f.low_high(&x, &orbit.yz), yy: f.lows(&orbit.yz, &orbit.yz) }
    }
}
