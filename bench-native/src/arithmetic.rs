//! Benchmarks of field and point operations. The fast ones run in a dependent chain, each on the result of the
//! previous one.

use fourfold::field::Encoded;
use fourfold::model::Model;

use crate::case::{Kind, Subject, inputs};
use crate::method::{load, store};
use crate::multiplications::Samples;

const CHAIN_BITS: usize = 7;
const CHAIN: usize = 1 << CHAIN_BITS;

/// The benchmark names of a model's doubling, addition and mixed addition, and whether they run in constant time.
pub struct Names([&'static str; 3], bool);

pub const COMPLETE: Names = Names(["double", "add", "mixed-add"], true);
pub const JACOBIAN: Names = Names(["jacobian-double", "jacobian-add", "jacobian-mixed-add"], false);

#[inline(always)]
fn chain<T: Copy>(start: &T, length: usize, step: impl Fn(&mut T)) -> T {
    let mut value = *start;
    for _ in 0..length {
        step(&mut value);
    }
    value
}

pub fn add_field<F: Encoded>(subject: &mut Subject, f: &'static F, samples: Samples) {
    let elements = inputs(move |i| f.sqr(&f.load(&samples[i].point.x)));
    let equal = move |a: &F::El, b: &F::El| f.equal(a, b).declassify();
    // Each chain's result is checked by computing it with a different operation.
    let sum = move |i: usize| chain(&f.zero(), CHAIN, |sum| *sum = f.add(sum, &elements[i]));
    let power = move |i: usize| {
        let factor = elements[i];
        chain(&f.one(), CHAIN, |power| *power = f.mul(power, &factor))
    };
    let squares = move |i: usize| f.sqr_times(&elements[i], CHAIN);
    let is_sum = move |sum, i: usize| equal(&sum, &f.mul_small(&elements[i], CHAIN as i32));
    let is_power = move |power, i: usize| equal(&power, &f.sqr_times(&elements[i], CHAIN_BITS));
    let is_squares = move |power, i: usize| equal(&power, &chain(&elements[i], CHAIN, |a| *a = f.mul(a, a)));
    subject.add(Kind::Field, "add", sum, is_sum).operations = CHAIN;
    subject.add(Kind::Field, "mul", power, is_power).operations = CHAIN;
    subject.add(Kind::Field, "sqr", squares, is_squares).operations = CHAIN;

    let is_inverse = move |inverse, i: usize| equal(&f.mul(&inverse, &elements[i]), &f.one());
    subject.add(Kind::Field, "inv", move |i| f.inv(&elements[i]), is_inverse);
    let is_root =
        move |root: Option<_>, i: usize| root.is_some_and(|root| equal(&f.sqr(&root), &elements[i]));
    subject
        .add(Kind::Field, "sqrt", move |i| f.sqrt_ratio_vartime(&elements[i], &f.one()), is_root)
        .variable_time();
}

pub fn add_points<M: Model<Field: Encoded>>(
    subject: &mut Subject,
    g: &'static M,
    samples: Samples,
    names: Names,
) {
    let Names([double, add, mixed_add], constant_time) = names;
    let addends = inputs(move |i| {
        let point = load(g, &samples[i].point);
        (g.cache(&point), g.entry(&g.to_affine(&point)))
    });
    let doubled = move |i: usize, times| chain(&load(g, &samples[i].point), times, |p| g.double(p));
    let is_doubled = move |p, i: usize| {
        let by_additions = chain(&doubled(i, 0), CHAIN, |p| g.add_point(p, &p.clone()));
        store(g, &p) == store(g, &by_additions)
    };
    let is_sum = move |p, i: usize| store(g, &p) == store(g, &doubled(i, CHAIN_BITS));
    let sum = move |i: usize| chain(&g.identity(), CHAIN, |p| g.add(p, &addends[i].0));
    let mixed_sum = move |i: usize| chain(&g.identity(), CHAIN, |p| g.add(p, &addends[i].1));

    let mark =
        |case: &mut crate::case::Case| (case.operations, case.label.constant_time) = (CHAIN, constant_time);
    mark(subject.add(Kind::Point, double, move |i| doubled(i, CHAIN), is_doubled));
    mark(subject.add(Kind::Point, add, sum, is_sum));
    mark(subject.add(Kind::Point, mixed_add, mixed_sum, is_sum));
}
