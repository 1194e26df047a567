//! Endomorphisms that cost a few field operations and act on the subgroup of order n as large scalars.
//! Outside that subgroup they are no scalars, so a foreign point is validated first.

pub mod cube_root;
pub mod fourq;
pub mod ted127;
pub mod weierstrass;

use crate::model::Group;
use crate::probe::{Phase, Step};

/// Up to two commuting maps, phi and psi. The images of P are P, phi P, psi P and psi phi P, as far as
/// the dimension goes.
pub trait Endo<G: Group> {
    /// 1, 2 or 4.
    const DIMENSION: usize;

    /// For each map, whether it costs less than an addition. Tables are then mapped, not built anew.
    const CHEAP: [bool; 2];

    /// Applies phi (map 0) or psi (map 1). It has no branch on `p` and no exception in the subgroup.
    fn apply(&self, g: &G, map: usize, p: &mut G::Point);

    /// The images of `p`; places past the dimension hold `p`.
    #[inline(always)]
    fn images(&self, g: &G, p: &G::Point) -> [G::Point; 4] {
        g.note(|| Step::Phase(Phase::Endomorphism));
        let mut images = [*p; 4];
        for j in 1..Self::DIMENSION {
            let (source, map) = origin(j);
            images[j] = images[source];
            self.apply(g, map, &mut images[j]);
        }
        images
    }
}

/// The earlier image, and the map, that image `j > 0` comes from.
#[inline(always)]
pub const fn origin(j: usize) -> (usize, usize) {
    let map = j.ilog2() as usize;
    (j - (1 << map), map)
}

/// No endomorphism: plain multiplication in dimension 1.
#[derive(Clone, Copy, Debug)]
pub struct NoEndo;

impl<G: Group> Endo<G> for NoEndo {
    const DIMENSION: usize = 1;
    const CHEAP: [bool; 2] = [false; 2];

    fn apply(&self, _: &G, _: usize, _: &mut G::Point) {}
}
