//! The core's multiplications, run on a job.

use fourfold::ct::Words;
use fourfold::model::Adds;
use fourfold::model::{Group, Model};
use fourfold::mul::interleave::interleave_vartime;
use fourfold::mul::{columns, comb, regular};
use fourfold::recode::comb::Comb;
use fourfold::recode::regular::Regular;
use fourfold::scalar::SubScalar;
use fourfold_study::mul::joint::joint_sparse_vartime;
use fourfold_study::mul::precompute::Tabulates;
use fourfold_study::mul::windowed::Terms;
use fourfold_study::recode::sparse::Recoding;
use num_integer::Integer;

use super::job::WORDS;
use super::{Job, LabModel, Term, with_model};
use crate::trace::{Tagged, Traced, Value};

/// The largest number of sub-scalars for the fixed point, and also for the variable point.
const MAX_ROWS: usize = 8;

/// Calls `$function::<_, A>(job, g, ...)` with the addend `A` that the option `affine` selects.
macro_rules! with_addend {
    ($job:expr, $affine:expr, $function:ident($($argument:expr),*)) => {
        with_model!($job, g => {
            let sum = match $affine {
                true => $function($job, g, entry_form(g), $($argument),*),
                false => $function($job, g, cached_form(g), $($argument),*),
            };
            $job.finish_point(g, &sum)
        })
    };
}

/// Names a type of addend, and says whether it is the affine one.
struct Form<A> {
    affine: bool,
    addend: std::marker::PhantomData<A>,
}

fn entry_form<M: Model>(_: &Traced<M>) -> Form<M::Entry> {
    Form { affine: true, addend: Default::default() }
}

fn cached_form<M: Model>(_: &Traced<M>) -> Form<M::Cached> {
    Form { affine: false, addend: Default::default() }
}

fn sub_scalars(job: &Job) -> Vec<SubScalar<WORDS>> {
    job.terms.iter().map(Term::sub_scalar).collect()
}

/// Interleaves all terms. The first `fixed_rows` have affine tables that are made in advance.
pub fn interleaved(
    job: &Job,
    affine: bool,
    recoding: Recoding,
    fixed_rows: usize,
    fixed_recoding: Recoding,
) -> Value {
    with_addend!(job, affine, interleave(recoding, fixed_rows, fixed_recoding))
}

fn interleave<M: LabModel + Tabulates<A>, A: Words>(
    job: &Job,
    g: &Traced<M>,
    form: Form<A>,
    recoding: Recoding,
    fixed_rows: usize,
    fixed_recoding: Recoding,
) -> Tagged<M::Point> {
    let fixed_tables = match fixed_rows {
        0 => Vec::new(),
        _ => job
            .recorder
            .in_advance(|| job.tables::<M, M::Entry>(g, 0..fixed_rows, fixed_recoding.table_size(), true)),
    };
    let tables = job.tables::<M, A>(g, fixed_rows..job.terms.len(), recoding.table_size(), form.affine);
    let (scalars, [fixed_zeros, zeros]) = (sub_scalars(job), &mut [[0; 64 * WORDS * MAX_ROWS]; 2]);
    let fixed = Terms { recoding: fixed_recoding, scalars: &scalars[..fixed_rows], tables: &fixed_tables };
    let fresh = Terms { recoding, scalars: &scalars[fixed_rows..], tables: &tables };
    interleave_vartime(
        g,
        &fixed.expand_vartime::<MAX_ROWS>(fixed_zeros)[..fixed_rows],
        &fresh.expand_vartime::<MAX_ROWS>(zeros)[..fresh.scalars.len()],
    )
}

pub fn joint_sparse(job: &Job, affine: bool) -> Value {
    with_addend!(job, affine, joint_sparse_sum())
}

fn joint_sparse_sum<M: LabModel + Tabulates<A>, A: Words>(
    job: &Job,
    g: &Traced<M>,
    _: Form<A>,
) -> Tagged<M::Point> {
    let (scalars, points) = (sub_scalars(job), job.points(g, 0..2));
    joint_sparse_vartime::<_, Tagged<A>, Tagged<M::Cached>, WORDS>(
        g,
        &[scalars[0], scalars[1]],
        &[points[0], points[1]],
        &mut [[0; 2]; 64 * WORDS],
    )
}

pub fn regular_windows(job: &Job, affine: bool, window: usize) -> Value {
    with_addend!(job, affine, regular_sum(Regular::new(job.bits(), window)))
}

fn regular_sum<M: LabModel + Tabulates<A>, A: Words>(
    job: &Job,
    g: &Traced<M>,
    form: Form<A>,
    shape: Regular,
) -> Tagged<M::Point> {
    let tables = job.tables::<M, A>(g, 0..job.terms.len(), shape.table_size(), form.affine);
    regular::multiply(g, &shape, &sub_scalars(job), &tables)
}

pub fn aligned_columns(job: &Job) -> Value {
    with_model!(job, g => job.finish_point(g, &columns_sum(job, g)))
}

fn columns_sum<M: LabModel>(job: &Job, g: &Traced<M>) -> Tagged<M::Point> {
    let mut points = job.points(g, 0..job.terms.len());
    columns::multiply::<_, Tagged<M::Cached>, WORDS>(g, job.bits(), &sub_scalars(job), &mut points)
}

pub fn fixed_base_comb(job: &mut Job, teeth: usize, blocks: usize) -> Value {
    // The comb takes odd integers only, and of k and k - n one is odd.
    let (n, k) = (job.curve.n(), &mut job.terms[0].scalar);
    *k = k.mod_floor(n);
    if k.is_even() {
        *k -= n;
    }
    let shape = Comb { blocks, teeth, spacing: job.bits().div_ceil(blocks * teeth) };
    with_model!(job, g => job.finish_point(g, &comb_sum(job, g, &shape)))
}

fn comb_sum<M: LabModel>(job: &Job, g: &Traced<M>, shape: &Comb) -> Tagged<M::Point> {
    let table: Vec<Tagged<M::Entry>> = job.recorder.in_advance(|| {
        let (mut base, mut points) =
            (job.points(g, 0..1)[0], vec![g.identity(); shape.blocks * shape.block_size()]);
        for block in points.chunks_mut(shape.block_size()) {
            let mut walk = comb::Block::<_, Tagged<M::Cached>>::new(g, shape, &mut base);
            for _ in 0..block.len() {
                let (index, point) = walk.next(g);
                block[index] = point;
            }
        }
        Tabulates::<Tagged<M::Entry>>::prepare_vartime(g, &mut points);
        points.iter().map(|p| g.addend(p)).collect()
    });
    let k = job.terms[0].sub_scalar();
    comb::multiply(g, shape, 1, &[(&table, &k.magnitude, k.negative)], |entries, index, negative| {
        g.look_up(entries, index, negative)
    })
}
