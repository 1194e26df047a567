//! Table building for the papers' methods: the odd multiples of a point and of its images, either affine or
//! projective.

use crate::model::jacobian::{self, Jacobian};
use crate::model::normalize::normalize_vartime;
use fourfold::ct::Words;
use fourfold::endo::{Endo, origin};
use fourfold::field::Field;
use fourfold::model::edwards::{self, CoefficientA, Edwards};
use fourfold::model::{Adds, Affine, Caches, Group};
use fourfold::mul::table;
use fourfold::probe::{Phase, Step};

/// A group that can build tables of addends `A`. An affine `A` costs an inversion and makes additions cheaper, and
/// a projective `A` does neither.
pub trait Tabulates<A: Words>: Adds<A> {
    /// Divides `multiples` into equal parts, and fills each with P, 3P, 5P and so on for one base. The results are
    /// ready for [`Tabulates::addend`].
    fn odd_multiples_of_each_vartime(&self, bases: &[Self::Point], multiples: &mut [Self::Point]);

    /// Prepares points for [`Tabulates::addend`]. For an affine addend, that scales them to Z = 1.
    fn prepare_vartime(&self, _points: &mut [Self::Point]) {}

    fn addend(&self, prepared: &Self::Point) -> A;
}

/// The points P_j of a sum of k_j P_j. The first ones are `bases`, whose tables are built by additions. Each later
/// point is the image of an earlier one under a cheap endomorphism, so its table is computed by mapping each entry.
pub struct Images<'a, P> {
    pub bases: &'a [P],
    /// For each point after the bases, the index of the earlier point that it is the image of.
    pub sources: &'a [usize],
    /// `map(j, p)` turns a multiple of the source of P_j into that multiple of P_j. Unless it keeps Z = 1,
    /// an affine table takes a second inversion.
    pub map: &'a dyn Fn(usize, &mut P),
}

impl<P> Images<'_, P> {
    pub fn count(&self) -> usize {
        self.bases.len() + self.sources.len()
    }
}

/// Calls `work` with the first `dimension` images of `p` under `endo`. The dimension is 1, 2 or 4.
#[inline(always)]
pub fn with_images<G: Group, E: Endo<G>, T>(
    g: &G,
    endo: &E,
    dimension: usize,
    p: &G::Point,
    work: impl FnOnce(&Images<G::Point>) -> T,
) -> T {
    let built = E::costly_images(dimension);
    let (mut bases, mut sources) = ([*p; 4], [0; 4]);
    for j in 1..dimension {
        sources[j] = origin(j).0;
        if j < built {
            bases[j] = bases[sources[j]];
            endo.apply(g, origin(j).1, &mut bases[j]);
        }
    }
    let map = |j: usize, multiple: &mut G::Point| endo.apply(g, origin(j).1, multiple);
    work(&Images { bases: &bases[..built], sources: &sources[built..dimension], map: &map })
}

/// Divides `tables` into one part for each point, and fills it with that point's odd multiples. `multiples` is
/// scratch space of the same length.
pub fn tabulate_vartime<G: Tabulates<A>, A: Words>(
    g: &G,
    images: &Images<G::Point>,
    multiples: &mut [G::Point],
    tables: &mut [A],
) {
    g.note(|| Step::Phase(Phase::Table));
    let size = tables.len() / images.count();
    let built = &mut multiples[..images.bases.len() * size];
    if size == 1 {
        built.copy_from_slice(images.bases);
        g.prepare_vartime(built);
    } else {
        g.odd_multiples_of_each_vartime(images.bases, built);
    }
    for (j, source) in (images.bases.len()..).zip(images.sources) {
        multiples.copy_within(source * size..(source + 1) * size, j * size);
        multiples[j * size..][..size].iter_mut().for_each(|multiple| (images.map)(j, multiple));
    }
    g.prepare_vartime(&mut multiples[images.bases.len() * size..]);
    for (entry, multiple) in tables.iter_mut().zip(multiples) {
        *entry = g.addend(multiple);
    }
}

/// Pairs each base with its equal part of `multiples`.
fn parts<'a, P>(bases: &'a [P], multiples: &'a mut [P]) -> impl Iterator<Item = (&'a P, &'a mut [P])> {
    let size = multiples.len() / bases.len();
    bases.iter().zip(multiples.chunks_exact_mut(size))
}

/// Computes the odd multiples of each base by ordinary additions, for a model that has no faster method.
pub fn odd_multiples_by_additions<G: Caches<A>, A: Words>(
    g: &G,
    bases: &[G::Point],
    multiples: &mut [G::Point],
) {
    for (base, part) in parts(bases, multiples) {
        table::odd_multiples(g, base, part.len(), |i, multiple| part[i] = *multiple);
    }
}

impl<F: Field> Tabulates<jacobian::Cached<F::El>> for Jacobian<F> {
    fn odd_multiples_of_each_vartime(&self, bases: &[Self::Point], multiples: &mut [Self::Point]) {
        parts(bases, multiples).for_each(|(base, part)| self.odd_multiples_vartime(base, part));
    }

    fn addend(&self, p: &Self::Point) -> jacobian::Cached<F::El> {
        self.cache(p)
    }
}

impl<F: Field> Tabulates<Affine<F::El>> for Jacobian<F> {
    fn odd_multiples_of_each_vartime(&self, bases: &[Self::Point], multiples: &mut [Self::Point]) {
        self.affine_odd_multiples_vartime(bases, multiples);
    }

    fn prepare_vartime(&self, points: &mut [Self::Point]) {
        normalize_vartime(self, points);
    }

    fn addend(&self, p: &Self::Point) -> Affine<F::El> {
        if self.field.is_zero_vartime(&p.z) { Affine { x: p.z, y: p.z } } else { Affine { x: p.x, y: p.y } }
    }
}

impl<F: Field, A: CoefficientA<F::El>> Tabulates<edwards::Cached<F::El>> for Edwards<F, A> {
    fn odd_multiples_of_each_vartime(&self, bases: &[Self::Point], multiples: &mut [Self::Point]) {
        odd_multiples_by_additions::<_, edwards::Cached<F::El>>(self, bases, multiples);
    }

    fn addend(&self, p: &Self::Point) -> edwards::Cached<F::El> {
        self.cache(p)
    }
}

impl<F: Field, A: CoefficientA<F::El>> Tabulates<edwards::Entry<F::El>> for Edwards<F, A> {
    fn odd_multiples_of_each_vartime(&self, bases: &[Self::Point], multiples: &mut [Self::Point]) {
        odd_multiples_by_additions::<_, edwards::Cached<F::El>>(self, bases, multiples);
        normalize_vartime(self, multiples);
    }

    fn prepare_vartime(&self, points: &mut [Self::Point]) {
        normalize_vartime(self, points);
    }

    fn addend(&self, p: &Self::Point) -> edwards::Entry<F::El> {
        self.affine_addend(&p.x, &p.y)
    }
}
