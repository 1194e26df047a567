//! A group that reports each operation to a [`Recorder`].

use fourfold::ct::{self, Mask, Words};
use fourfold::model::{Adds, Caches, Group};
use fourfold::probe;
use fourfold_study::mul::precompute::Tabulates;

use super::{Node, Operation, Phase, Position, Recorder, TracedDigit};

/// A group whose points can be shown.
pub trait Locates: Group {
    fn position(&self, p: &Self::Point) -> Position;
}

/// A point or an addend, with its place in the record.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Tagged<T> {
    pub value: T,
    pub node: Node,
}

// SAFETY: a node is two words, so it leaves no padding after words or vectors, and any two words are a node.
unsafe impl<T: Words> Words for Tagged<T> {}

/// The group `G`, recorded.
pub struct Traced<'a, G> {
    pub inner: G,
    pub recorder: &'a Recorder,
}

impl<G: Locates> Traced<'_, G> {
    /// Records that `p` has just become this sum of earlier points.
    pub fn record(&self, operation: Operation, terms: &[(i32, Node)], p: &mut Tagged<G::Point>) {
        p.node = self.recorder.record(operation, terms, self.inner.position(&p.value));
    }
}

impl<G: Locates> Group for Traced<'_, G> {
    type Point = Tagged<G::Point>;

    fn identity(&self) -> Self::Point {
        Tagged { value: self.inner.identity(), node: Node::IDENTITY }
    }

    fn double(&self, p: &mut Self::Point) {
        self.inner.double(&mut p.value);
        self.record(Operation::Double, &[(2, p.node)], p);
    }

    fn negate_if(&self, p: &mut Self::Point, mask: Mask) {
        self.inner.negate_if(&mut p.value, mask);
        // Nothing in the lab is secret.
        if mask.declassify() {
            p.node = self.recorder.negate(p.node, self.inner.position(&p.value));
        }
    }

    fn note(&self, step: impl FnOnce() -> probe::Step) {
        match step() {
            probe::Step::Digit { row, position, digit } => {
                self.recorder.digit(TracedDigit { row, position, digit })
            }
            probe::Step::Phase(phase) => self.recorder.enter(match phase {
                probe::Phase::Endomorphism => Phase::Setup,
                probe::Phase::Table => Phase::Table,
                probe::Phase::Loop => Phase::Loop,
                probe::Phase::Correction => Phase::Correction,
            }),
        }
    }
}

impl<G: Locates + Adds<A>, A: Words> Adds<Tagged<A>> for Traced<'_, G> {
    fn add(&self, p: &mut Self::Point, q: &Tagged<A>) {
        self.inner.add(&mut p.value, &q.value);
        if q.node.is_negated() {
            self.record(Operation::Subtract, &[(1, p.node), (-1, q.node.negated())], p);
        } else {
            self.record(Operation::Add, &[(1, p.node), (1, q.node)], p);
        }
    }

    fn negate_addend_if(&self, q: &mut Tagged<A>, mask: Mask) {
        self.inner.negate_addend_if(&mut q.value, mask);
        if mask.declassify() {
            q.node = q.node.negated();
        }
    }

    fn look_up(&self, table: &[Tagged<A>], index: [u32; 2], negative: Mask) -> Tagged<A> {
        self.recorder.count_lookup();
        let mut entry = Tagged::ZEROED;
        ct::scan(&mut entry, table, index);
        self.negate_addend_if(&mut entry, negative);
        entry
    }

    fn start(&self, q: &Tagged<A>) -> Self::Point {
        let mut p = Tagged { value: self.inner.start(&q.value), node: q.node };
        self.record(Operation::Load, &[(1, q.node)], &mut p);
        p
    }
}

impl<G: Locates + Caches<A>, A: Words> Caches<Tagged<A>> for Traced<'_, G> {
    fn cache(&self, p: &Self::Point) -> Tagged<A> {
        if self.recorder.phase() == Some(Phase::Table) {
            self.recorder.table_entry(p.node);
        }
        Tagged { value: self.inner.cache(&p.value), node: p.node }
    }
}

impl<G: Locates + Tabulates<A>, A: Words> Tabulates<Tagged<A>> for Traced<'_, G> {
    fn odd_multiples_of_each_vartime(&self, bases: &[Self::Point], multiples: &mut [Self::Point]) {
        let (size, mut results) = (multiples.len() / bases.len(), values(multiples));
        self.inner.odd_multiples_of_each_vartime(&values(bases), &mut results);
        for (i, (multiple, value)) in multiples.iter_mut().zip(results).enumerate() {
            multiple.value = value;
            self.record(
                Operation::Precompute,
                &[(2 * (i % size) as i32 + 1, bases[i / size].node)],
                multiple,
            );
        }
    }

    fn prepare_vartime(&self, points: &mut [Self::Point]) {
        let mut prepared = values(points);
        self.inner.prepare_vartime(&mut prepared);
        points.iter_mut().zip(prepared).for_each(|(p, value)| p.value = value);
    }

    fn addend(&self, p: &Self::Point) -> Tagged<A> {
        self.recorder.table_entry(p.node);
        Tagged { value: self.inner.addend(&p.value), node: p.node }
    }
}

fn values<T: Copy>(points: &[Tagged<T>]) -> Vec<T> {
    points.iter().map(|p| p.value).collect()
}
