//! The endomorphisms of the GLV and GLS curves in Weierstrass form. The GLS endomorphism of a twisted Edwards curve
//! is also here, because it is a [`Scaling`].

use super::Endo;
use crate::ct::Words;
use crate::field::{Arithmetic, Field, Load};
use crate::limbs::U256;
use crate::model::edwards::{self, CoefficientA, Edwards};
use crate::model::projective::{self, Projective};

/// A constant that a [`Scaling`] multiplies by, in the field `F`.
pub trait Factor<F: Arithmetic + ?Sized> {
    /// Multiplies `value` by the constant.
    fn times(&self, f: &F, value: &F::El) -> F::El;
}

/// A constant as canonical words, where `None` means one.
impl<F: Load> Factor<F> for Option<U256> {
    #[inline(always)]
    fn times(&self, f: &F, value: &F::El) -> F::El {
        self.as_ref().map_or(*value, |words| f.mul_coefficient(value, &f.load(words)))
    }
}

/// The map (x, y) -> (cx x, cy y), optionally applied to the conjugate of the point.
///
/// This covers the automorphisms of curves with j = 0 or 1728. It also covers the twisted Frobenius map of
/// Galbraith, Lin and Scott, both on a quadratic twist and, as in Hu, Longa and Xu, on a sextic twist.
#[derive(Clone, Copy, Debug)]
pub struct Scaling<K = Option<U256>> {
    /// Whether the point is conjugated first.
    pub conjugates: bool,
    /// The constant that multiplies x.
    pub cx: K,
    /// The constant that multiplies y.
    pub cy: K,
}

impl<K> Scaling<K> {
    /// Maps affine coordinates, or the X and Y of a projective or Jacobian point. Cost: at most 2m.
    #[inline]
    pub fn affine<F: Arithmetic + ?Sized>(&self, f: &F, [x, y]: [F::El; 2]) -> [F::El; 2]
    where
        K: Factor<F>,
    {
        [self.cx.times(f, &self.conjugate(f, x)), self.cy.times(f, &self.conjugate(f, y))]
    }

    /// Maps a point of a twisted Edwards curve. Cost: 2m if cy is one.
    #[inline]
    pub fn edwards<F: Arithmetic + ?Sized>(&self, f: &F, p: &mut edwards::Point<F::El>)
    where
        K: Factor<F>,
    {
        ([p.x, p.y], p.z) = (self.affine(f, [p.x, p.y]), self.conjugate(f, p.z));
        // T = X Y / Z must be conjugated and scaled by cx cy, so one of its factors takes cx and the other takes
        // cy.
        [p.t_left, p.t_right] = self.affine(f, [p.t_left, p.t_right]);
    }

    /// Conjugates a coordinate if the map does. That is all that happens to Z.
    #[inline]
    pub fn conjugate<F: Arithmetic + ?Sized>(&self, f: &F, coordinate: F::El) -> F::El {
        if self.conjugates { f.conjugate(&coordinate) } else { coordinate }
    }
}

/// An endomorphism of degree two, as in Longa and Sica, appendix A. It is Velu's isogeny followed by the
/// isomorphism back to the curve: (x, y) -> ((x + t / D) / m^2, y (1 - t / D^2) / m^3), where D = x - x0.
#[derive(Clone, Copy, Debug)]
pub struct TwoIsogeny<El = U256> {
    /// The factor by which the map scales the invariant differential dx / y. It is a root of the map's
    /// characteristic polynomial.
    pub m: El,
    /// The cube of `m`.
    pub m_cubed: El,
    /// The x coordinate of the point of order two in the isogeny's kernel.
    pub x0: El,
    /// Velu's constant 3 x0^2 + a.
    pub t: El,
}

impl<El: Copy> TwoIsogeny<El> {
    /// Computes the values that the projective and Jacobian formulas share, for x = X / W: D W, t W^2 and
    /// (x + t / D) D W^2. `w` holds W and W^2, or is `None` if x is affine. Cost: 3m.
    #[inline]
    pub fn parts<F: Arithmetic<El = El> + ?Sized>(&self, f: &F, x: &El, w: Option<[&El; 2]>) -> [El; 3] {
        let [x0, t] = w.map_or([self.x0, self.t], |[w, ww]| {
            [f.mul_coefficient(w, &self.x0), f.mul_coefficient(ww, &self.t)]
        });
        let d = f.carry(&f.sub(x, &x0));
        [d, t, f.add(&f.mul(x, &d), &t)]
    }

    /// Maps a point in homogeneous coordinates. It is correct for every point. Cost: 8m + 2s.
    fn homogeneous<F: Field<El = El>>(&self, f: &F, p: &mut projective::Point<El>)
    where
        El: Words,
    {
        let [d, t, x_over] = self.parts(f, &p.x, Some([&p.z, &f.sqr(&p.z)]));
        let dd = f.sqr(&d);
        p.x = f.mul(&x_over, &f.mul_coefficient(&d, &self.m));
        p.y = f.mul(&p.y, &f.sub(&dd, &t));
        p.z = f.mul(&p.z, &f.mul_coefficient(&dd, &self.m_cubed));
        // D is zero on the kernel and at the identity, where the formula could give (0 : 0 : 0) instead of the
        // identity.
        f.is_zero(&d).assign(&mut p.y, &f.one());
    }
}

impl TwoIsogeny {
    /// Loads the map's constants into the field `f`.
    #[inline(always)]
    pub fn load<F: Load>(&self, f: &F) -> TwoIsogeny<F::El> {
        let [m, m_cubed, x0, t] = [&self.m, &self.m_cubed, &self.x0, &self.t].map(|words| f.load(words));
        TwoIsogeny { m, m_cubed, x0, t }
    }
}

/// An endomorphism of a Weierstrass curve, with its constants as canonical words.
#[derive(Clone, Copy, Debug)]
pub enum Map {
    /// An automorphism, or a twisted Frobenius map.
    Scaling(Scaling),
    /// An endomorphism of degree two.
    TwoIsogeny(TwoIsogeny),
}

/// The endomorphisms of a Weierstrass curve. There is one in dimension 2, and there are two in dimension 4.
#[derive(Clone, Copy, Debug)]
pub struct Maps<'a, const DIMENSION: usize>(pub &'a [Map]);

impl<F: Field + Load, const DIMENSION: usize> Endo<Projective<F>> for Maps<'_, DIMENSION> {
    const DIMENSION: usize = DIMENSION;
    const CHEAP: [bool; 2] = [true; 2];

    #[inline(never)]
    fn apply(&self, g: &Projective<F>, map: usize, p: &mut projective::Point<F::El>) {
        let f = &g.field;
        match &self.0[map] {
            Map::Scaling(scaling) => {
                ([p.x, p.y], p.z) = (scaling.affine(f, [p.x, p.y]), scaling.conjugate(f, p.z));
            }
            Map::TwoIsogeny(isogeny) => isogeny.load(f).homogeneous(f, p),
        }
    }
}

/// A twisted Edwards curve whose only endomorphism is the GLS map.
impl<F: Load, A: CoefficientA<F::El>> Endo<Edwards<F, A>> for Scaling {
    const DIMENSION: usize = 2;
    const CHEAP: [bool; 2] = [true; 2];

    #[inline(never)]
    fn apply(&self, g: &Edwards<F, A>, _: usize, p: &mut edwards::Point<F::El>) {
        self.edwards(&g.field, p);
    }
}
