//! Endomorphisms that cost a few field operations, and act on the subgroup of order n as multiplication by a large
//! scalar. That does not hold outside the subgroup, so an untrusted point must be validated first.

pub mod edwards;
pub mod weierstrass;

use crate::model::Group;
use crate::probe::{Phase, Step};

/// Up to two commuting endomorphisms, phi and psi. The *images* of a point P are the first `DIMENSION` of P,
/// phi(P), psi(P) and psi(phi(P)).
pub trait Endo<G: Group> {
    /// The number of sub-scalars, which is 1, 2 or 4.
    const DIMENSION: usize;

    /// Whether each of phi and psi costs less than a point addition. If so, an image's table is computed by mapping
    /// an existing table.
    const CHEAP: [bool; 2];

    /// The largest bit length of the order n, among the curves that have these endomorphisms.
    const ORDER_BITS: usize = 256;

    /// The number of points that [`Endo::apply_at_once`] maps in parallel.
    const AT_ONCE: usize = 1;

    /// Applies phi to `p` if `map` is 0, and psi if it is 1. This runs in constant time, and is correct for every
    /// point in the subgroup.
    fn apply(&self, g: &G, map: usize, p: &mut G::Point);

    /// Applies phi (`map` 0) or psi (`map` 1) to up to `AT_ONCE` points.
    #[inline(always)]
    fn apply_at_once(&self, g: &G, map: usize, points: &mut [G::Point]) {
        self.apply(g, map, &mut points[0]);
    }

    /// Fills `images`, whose length is 1, 2 or 4, from its first element. Each map from `first_map` onwards is
    /// applied to all the points so far, which doubles their number.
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

    /// Returns the images of `p`. Positions beyond the dimension hold `p` itself.
    #[inline(always)]
    fn images(&self, g: &G, p: &G::Point) -> [G::Point; 4] {
        g.note(|| Step::Phase(Phase::Endomorphism));
        let mut images = [*p; 4];
        self.extend(g, 0, &mut images[..Self::DIMENSION]);
        images
    }

    /// Returns how many of the first `dimension` images need their tables computed by additions. The tables of the
    /// others come from applying cheap endomorphisms.
    #[inline(always)]
    fn costly_images(dimension: usize) -> usize {
        (1..dimension).rfind(|&j| !Self::CHEAP[origin(j).1]).map_or(1, |last| last + 1)
    }
}

/// For image `j > 0`, returns the index of the earlier image that it is computed from, and the map that is applied.
#[inline(always)]
pub const fn origin(j: usize) -> (usize, usize) {
    let map = j.ilog2() as usize;
    (j - (1 << map), map)
}

/// The absence of endomorphisms, for plain scalar multiplication in dimension 1.
#[derive(Clone, Copy, Debug)]
pub struct NoEndo;

impl<G: Group> Endo<G> for NoEndo {
    const DIMENSION: usize = 1;
    const CHEAP: [bool; 2] = [false; 2];

    fn apply(&self, _: &G, _: usize, _: &mut G::Point) {}
}
