//! The module behind `fourfold/kzg`. `ts/operations/kzg.ts` declares its exports.
//!
//! Only one setup is ever accepted, so the instance keeps one copy of its tables for all provers. The host checks the
//! setup's digest, and loads the tables before the first call that reads them.
//!
//! With `is_test`, an export works on a tiny blob and on tables of its own. That is how the self-tests run the very
//! code that makes real proofs, in a few milliseconds and without Ethereum's setup.

use core::ops::Range;

use fourfold::ct::Words;
use fourfold::field::montgomery::prime::Fastest;
use fourfold::kzg::{self, Blob, Compressed, Element, Shape};
use fourfold::mul::affine_buckets::AffineLanes;
use fourfold::pairing::{Bls12_381, Bls12_381Scalars, CombTable, G1, PairingCurve, Subgroup};
use fourfold::protocol::Message;
use fourfold::workspace::{Block, Workspace};

use crate::io::{self, HostMessage, Slot};
use crate::workspace::with_workspace;

type Model = G1<Bls12_381>;
type Entry = <Model as AffineLanes>::Entry;
type Prover<'a> = kzg::Prover<'a, Model, Fastest<Bls12_381Scalars>>;

const TEST: Shape = Shape { blob_length: 16, cell_length: 4 };

/// The engine commits only the pages that a call touches, so the tables for cell proofs cost nothing until they are built.
struct Memory {
    lagrange: [Entry; TEST.lagrange_capacity() + Shape::ETHEREUM.lagrange_capacity()],
    tables: [Entry; TEST.table_capacity() + Shape::ETHEREUM.table_capacity()],
    scratch: [Block; (4 << 20) / size_of::<Block>()],
}

/// What the body of an export works with.
struct Call<'a> {
    prover: Prover<'a>,
    shape: Shape,
    /// The workspace as bytes. It starts with the message, and the host reads a long result from it.
    bytes: &'a mut [u8],
    message_length: usize,
    lagrange: &'a mut [Entry],
    tables: &'a mut [Entry],
    scratch: &'a mut [Block],
}

#[inline(never)]
fn group() -> Subgroup<'static, Model> {
    static COMB: CombTable<Model> = CombTable::new();
    Subgroup::new(G1::new(), &COMB)
}

/// Copies the message to the start of the workspace, where the host can no longer change it. Returns the workspace as
/// bytes, and the length of the message.
#[inline(never)]
fn read_message(workspace: &mut Workspace) -> (&mut [u8], usize) {
    // SAFETY: a block has no padding, and any bits are a valid one.
    let bytes: &mut [u8; size_of::<Workspace>()] = unsafe { &mut *(&raw mut *workspace).cast() };
    let mut length = 0;
    HostMessage.absorb(&mut |piece| {
        bytes[length..][..piece.len()].copy_from_slice(piece);
        length += piece.len();
    });
    (bytes, length)
}

#[inline(never)]
fn with_call(is_test: bool, body: fn(Call, usize) -> Option<usize>, argument: usize) -> Option<usize> {
    static mut MEMORY: Memory =
        Memory { lagrange: Words::ZEROED, tables: Words::ZEROED, scratch: Words::ZEROED };
    let shape = if is_test { TEST } else { Shape::ETHEREUM };
    let part = |size: fn(&Shape) -> usize| -> Range<usize> {
        let start = if is_test { 0 } else { size(&TEST) };
        start..start + size(&shape)
    };
    let (memory, group) = (&raw mut MEMORY, group());
    with_workspace(|workspace| {
        // SAFETY: it is borrowed only together with the workspace, which has one borrower at a time.
        let Memory { lagrange, tables, scratch } = unsafe { &mut *memory };
        let mut scratch = &mut scratch[..];
        let prover = Prover::new(&group, shape, &mut scratch);
        let lagrange = &mut lagrange[part(Shape::lagrange_capacity)];
        let tables = &mut tables[part(Shape::table_capacity)];
        let (bytes, message_length) = read_message(workspace);
        body(Call { prover, shape, bytes, message_length, lagrange, tables, scratch }, argument)
    })
}

/// Calls `body` with the blob at the start of `bytes`, and with the bytes after it. If an element is out of range, the
/// output is instead its index in four little-endian bytes.
#[inline(always)]
fn with_blob(
    bytes: &mut [u8],
    shape: Shape,
    body: impl FnOnce(Blob, &mut [u8]) -> Option<usize>,
) -> Option<usize> {
    let (blob, rest) = bytes.split_at_mut(shape.blob_length * size_of::<Element>());
    match Blob::new(blob.as_chunks().0) {
        Ok(blob) => body(blob, rest),
        Err(index) => Some(io::output(&[&index.to_le_bytes()])),
    }
}

fn digest() -> Option<usize> {
    with_workspace(|workspace| {
        let (bytes, length) = read_message(workspace);
        Some(io::output(&[&kzg::digest(bytes[..length].as_chunks().0)]))
    })
}

/// The compressed form of an uncompressed point of the curve.
fn compress() -> Option<usize> {
    let (group, point) = (group(), Slot::Point.bytes());
    let coordinates = group.decompress_vartime([&point, &[]])[0]?;
    group.on_curve_vartime(&coordinates)?;
    Some(io::output(&[&group.encode(&coordinates, true)]))
}

/// [k]G, from which the self-tests make their setup.
fn generator_multiple(k: usize, compressed: bool) -> Option<usize> {
    let group = group();
    let k = group.order().reduce(&[k as u64, 0, 0, 0]);
    let product = group.multiply_vartime(&group.load_trusted(&Bls12_381::G1.generator), &k);
    Some(io::output(&[&group.encode(&group.store(&product), compressed)]))
}

fn prepare_lagrange(call: Call, first: usize) -> Option<usize> {
    call.prover.prepare_lagrange_vartime(
        first,
        call.bytes[..call.message_length].as_chunks().0,
        call.lagrange,
    );
    Some(1)
}

fn prepare_column(call: Call, column: usize) -> Option<usize> {
    let monomials = call.bytes[..call.message_length].as_chunks().0;
    call.prover.prepare_column_vartime(column, monomials, call.tables, call.scratch);
    Some(1)
}

fn sample_column(call: Call, column: usize) -> Option<usize> {
    Some(io::output(&[&call.prover.sample_column(column, call.tables)]))
}

fn commit(Call { prover, shape, bytes, lagrange, scratch, .. }: Call, _: usize) -> Option<usize> {
    with_blob(bytes, shape, |blob, _| Some(io::output(&[&prover.commit_vartime(lagrange, blob, scratch)])))
}

fn prove_blob(Call { prover, shape, bytes, lagrange, scratch, .. }: Call, _: usize) -> Option<usize> {
    with_blob(bytes, shape, |blob, _| {
        Some(io::output(&[&prover.prove_blob_vartime(lagrange, blob, &Slot::Point.array(), scratch)?]))
    })
}

/// Leaves in the workspace the extended blob, followed by the proofs of its cells if `with_proofs` is 1.
fn extend(Call { prover, shape, bytes, tables, scratch, .. }: Call, with_proofs: usize) -> Option<usize> {
    with_blob(bytes, shape, |blob, rest| {
        let (extension, rest) = rest.split_at_mut(size_of_val(blob.elements()));
        let proofs: &mut [Compressed] = &mut rest.as_chunks_mut().0[..with_proofs * shape.cell_count()];
        let length = 2 * extension.len() + size_of_val(proofs);
        let proving = (with_proofs == 1).then_some((&*tables, proofs));
        prover.extend_vartime(blob, extension.as_chunks_mut().0, proving, scratch);
        Some(length)
    })
}

crate::export! {
    fn setup_digest() wiping 0 => digest();
    fn setup_compress() wiping 0 => compress();
    fn test_point(k: usize, compressed: bool) wiping 0 => generator_multiple(k, compressed);
    fn lagrange_prepare(is_test: bool, first: usize) wiping 0 => with_call(is_test, prepare_lagrange, first);
    fn column_prepare(is_test: bool, column: usize) wiping 0 => with_call(is_test, prepare_column, column);
    fn column_sample(is_test: bool, column: usize) wiping 0 => with_call(is_test, sample_column, column);
    fn blob_commit(is_test: bool) wiping 0 => with_call(is_test, commit, 0);
    fn blob_prove(is_test: bool) wiping 0 => with_call(is_test, prove_blob, 0);
    fn cells_compute(is_test: bool) wiping 0 => with_call(is_test, extend, 0);
    fn cells_prove(is_test: bool) wiping 0 => with_call(is_test, extend, 1);
}
