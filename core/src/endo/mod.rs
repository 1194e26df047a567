//! Endomorphisms that cost a few field operations and act on the subgroup of order n as large scalars.
//! Outside that subgroup they are no scalars, so a foreign point is validated first.

pub mod edwards;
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

    /// The most bits in the order of a curve with these maps.
    const ORDER_BITS: usize = 256;

    /// How many points cost little more to map than one.
    const AT_ONCE: usize = 1;

    /// Applies phi (map 0) or psi (map 1). It has no branch on `p` and no exception in the subgroup.
    fn apply(&self, g: &G, map: usize, p: &mut G::Point);

    /// The same for up to `AT_ONCE` points.
    #[inline(always)]
    fn apply_at_once(&self, g: &G, map: usize, points: &mut [G::Point]) {
        self.apply(g, map, &mut points[0]);
    }

    /// Fills `images`, of which there are 1, 2 or 4, from the first by the maps from `first_map` on.
    #[inline(always)]
    fn extend(&self, g: &G, first_map: usize, images: &mut [G::Point]) {
        for step in 0..images.len().ilog2() as usize {
            let (sources, targets) = images[..2 << step].split_at_mut(1 << step);
            targets.copy_from_slice(sources);
            targets
                .chunks_mut(Self::AT_ONCE)
                .for_each(|points| self.apply_at_once(g, first_map + step, points));
        }
    }

    /// The images of `p`; places past the dimension hold `p`.
    #[inline(always)]
    fn images(&self, g: &G, p: &G::Point) -> [G::Point; 4] {
        g.note(|| Step::Phase(Phase::Endomorphism));
        let mut images = [*p; 4];
        self.extend(g, 0, &mut images[..Self::DIMENSION]);
        images
    }

    /// Of the first `dimension` images, how many get their tables by additions. Cheap maps give the rest.
    #[inline(always)]
    fn costly_images(dimension: usize) -> usize {
        (1..dimension).rfind(|&j| !Self::CHEAP[origin(j).1]).map_or(1, |last| last + 1)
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
