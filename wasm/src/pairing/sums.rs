//! The exports behind the multi-scalar multiplications of the pairing groups.
//!
//! The terms arrive in chunks, as the items of a list. Each chunk fills the message's slot with as many points as
//! fit, followed by their scalars of 32 bytes each.

use fourfold::ct::Words;
use fourfold::limbs;
use fourfold::mul::affine_buckets::Buckets;
use fourfold::pairing::multi_scalar::{MultiScalar, Preparation, SCRATCH_BYTES, total_vartime};
use fourfold::pairing::{Coordinates, PairingModel, Subgroup};
use fourfold::scalar::Scalar;
use fourfold::workspace::{Block, as_slice_of, recast};

use super::{output_point, point_in};
use crate::io::{self, HostMessage, Slot};
use crate::workspace::with_workspace;

const SCALAR_LENGTH: usize = 32;
type ScalarBytes = [u8; SCALAR_LENGTH];

/// Calls `body` with the memory for the buckets. The engine commits only the pages that a call touches.
fn with_scratch<R>(body: impl FnOnce(&mut [Block]) -> R) -> R {
    static mut SCRATCH: [Block; SCRATCH_BYTES / size_of::<Block>()] = Words::ZEROED;
    let scratch = &raw mut SCRATCH;
    // SAFETY: it is borrowed only together with the workspace, which has one borrower at a time.
    with_workspace(|_| body(unsafe { &mut *scratch }))
}

/// Calls `each` with the points and the scalars of every chunk, until `count` terms have come or it returns false.
/// A point is `length` bytes.
fn for_each_chunk(count: usize, length: usize, each: &mut dyn FnMut(&[Block], &[ScalarBytes]) -> bool) {
    let mut done = 0;
    for chunk in 0.. {
        if done >= count {
            return;
        }
        io::load_item(chunk);
        let terms = HostMessage.with_blocks(|blocks| {
            let terms = size_of_val(blocks) / (length + SCALAR_LENGTH);
            let (points, scalars) = blocks.split_at(terms * length / size_of::<Block>());
            if each(points, Block::as_bytes(scalars).as_chunks().0) { terms } else { count }
        });
        assert!(terms > 0);
        done += terms;
    }
}

/// The sum over points that the host holds, with big-endian scalars that are taken modulo n.
pub fn sum<M: PairingModel>(group: &Subgroup<M>, count: usize) -> usize {
    let length = Subgroup::<M>::POINT_LENGTH;
    with_scratch(|scratch| {
        let mut sum = MultiScalar::in_subgroup(&group.model, scratch, count);
        for_each_chunk(count, length, &mut |points, scalars| {
            for (point, k) in Block::as_bytes(points).chunks_exact(length).zip(scalars) {
                let point = Subgroup::<M>::read_little_endian(point);
                let k = group.order().reduce_vartime(&limbs::from_be_bytes(k));
                if k != Scalar::ZERO && point != Coordinates::ZEROED {
                    sum.push_vartime(&group.model.load(&point), &k);
                }
            }
            true
        });
        output_point(group, &sum.finish_vartime())
    })
}

/// The sum over uncompressed points that are checked against the curve's equation alone, in the same layout. That is
/// the curve's own encoding with big-endian scalars, or snarkjs's with little-endian ones. If a point is invalid, the
/// output is instead its index in four little-endian bytes.
pub fn sum_packed<M: PairingModel>(group: &Subgroup<M>, count: usize, is_montgomery: bool) -> usize {
    let (length, mut index) = (Subgroup::<M>::POINT_LENGTH, 0);
    with_scratch(|scratch| {
        let mut sum = MultiScalar::on_curve(&group.model, scratch, count);
        for_each_chunk(count, length, &mut |points, scalars| {
            Block::as_bytes(points).chunks_exact(length).zip(scalars).all(|(point, k)| {
                let Some(point) = group.read_on_curve_vartime(point, is_montgomery) else { return false };
                if let Some(point) = &point {
                    sum.push_any_vartime(
                        point,
                        &if is_montgomery { limbs::from_le_bytes(k) } else { limbs::from_be_bytes(k) },
                    );
                }
                index += 1;
                true
            })
        });
        if index < count {
            return io::output(&[&index.to_le_bytes()]);
        }
        io::output(&[&group.write_on_curve(&group.store(&sum.finish_vartime()), is_montgomery)])
    })
}

/// Leaves in the workspace the table of one point among `count`, and returns its length in bytes. The table of the
/// identity is all zeros.
pub fn prepare<M: PairingModel>(group: &Subgroup<M>, count: usize) -> usize {
    let preparation = Preparation::new::<M>(count, SCRATCH_BYTES);
    with_workspace(|workspace| {
        let table = &mut as_slice_of(workspace)[..preparation.table_length::<M>()];
        preparation.prepare_vartime(group, &point_in(group, Slot::Point), table);
        size_of_val(table)
    })
}

/// The sum over the tables of `count` points, with big-endian scalars that are taken modulo n.
pub fn sum_prepared<M: PairingModel>(group: &Subgroup<M>, count: usize) -> usize {
    let (g, preparation) = (&group.model, Preparation::new::<M>(count, SCRATCH_BYTES));
    let entries = preparation.table_length::<M>();
    with_scratch(|scratch| {
        let mut buckets = Buckets::new(g, scratch, 1, preparation.width());
        for_each_chunk(count, entries * size_of::<M::Entry>(), &mut |tables, scalars| {
            for (table, k) in recast::<_, M::Entry>(tables).chunks_exact(entries).zip(scalars) {
                preparation.push_vartime(
                    &mut buckets,
                    0,
                    table,
                    &group.order().reduce_vartime(&limbs::from_be_bytes(k)),
                );
            }
            true
        });
        buckets.fold_vartime();
        output_point(group, &total_vartime(g, &buckets, [(0, preparation.width())].into_iter()))
    })
}
