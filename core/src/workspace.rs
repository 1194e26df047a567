//! Room that a caller lends to the calls on many items, since this crate has no heap.

use crate::ct::Words;

/// Sixteen bytes, aligned for a vector.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Block([u64; 2]);

// SAFETY: two words, with no padding.
unsafe impl Words for Block {}

/// Enough for every call on many items, on any curve. Most touch only its first pages.
pub type Workspace = [Block; 96 * 1024];

/// The workspace as values of another type, with whatever bits its last user left.
pub fn as_slice_of<T: Words>(workspace: &mut Workspace) -> &mut [T] {
    const { assert!(size_of::<T>() <= size_of::<Workspace>()) };
    recast_mut(workspace)
}

/// How many values of `T` take the place of `count` of `S`.
const fn fitting<S, T>(count: usize) -> usize {
    const { assert!(align_of::<T>() <= align_of::<S>()) };
    count * size_of::<S>() / size_of::<T>()
}

/// The same bits as values of another type.
pub(crate) fn recast<S: Words, T: Words>(room: &[S]) -> &[T] {
    // SAFETY: the values fit and are aligned, and any bits are a value of either type.
    unsafe { core::slice::from_raw_parts(room.as_ptr().cast(), fitting::<S, T>(room.len())) }
}

/// Likewise.
pub(crate) fn recast_mut<S: Words, T: Words>(room: &mut [S]) -> &mut [T] {
    // SAFETY: the same.
    unsafe { core::slice::from_raw_parts_mut(room.as_mut_ptr().cast(), fitting::<S, T>(room.len())) }
}
