//! Scratch space for batch operations. The caller provides it, because this crate does not allocate.

use crate::ct::Words;

/// The unit of a [`Workspace`]: sixteen bytes, aligned for a SIMD vector.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Block([u64; 2]);

// SAFETY: the type is two words with no padding.
unsafe impl Words for Block {}

impl Block {
    /// The bytes of some blocks.
    pub fn as_bytes(blocks: &[Block]) -> &[u8] {
        // SAFETY: a block has no padding.
        unsafe { core::slice::from_raw_parts(blocks.as_ptr().cast(), size_of_val(blocks)) }
    }
}

/// Scratch space that is large enough for every batch operation on any curve. Most operations touch only its first
/// pages.
pub type Workspace = [Block; 96 * 1024];

/// Reinterprets the workspace as a slice of `T`. The contents are whatever its last user left there.
pub fn as_slice_of<T: Words>(workspace: &mut Workspace) -> &mut [T] {
    const { assert!(size_of::<T>() <= size_of::<Workspace>()) };
    recast_mut(workspace)
}

/// Takes room for `count` values of `T` off the front of some scratch space, in whole blocks.
pub fn split_off<'a, T: Words>(scratch: &mut &'a mut [Block], count: usize) -> &'a mut [T] {
    let blocks = (count * size_of::<T>()).div_ceil(size_of::<Block>());
    &mut recast_mut(scratch.split_off_mut(..blocks).expect("enough scratch space"))[..count]
}

/// Returns how many values of `T` fit in the memory of `count` values of `S`.
const fn fitting<S, T>(count: usize) -> usize {
    const { assert!(align_of::<T>() <= align_of::<S>()) };
    count * size_of::<S>() / size_of::<T>()
}

/// Reinterprets a slice as a slice of another type.
pub fn recast<S: Words, T: Words>(storage: &[S]) -> &[T] {
    // SAFETY: `fitting` checks size and alignment, and any bits are a valid value of a `Words` type.
    unsafe { core::slice::from_raw_parts(storage.as_ptr().cast(), fitting::<S, T>(storage.len())) }
}

/// Reinterprets a mutable slice as a slice of another type.
pub(crate) fn recast_mut<S: Words, T: Words>(storage: &mut [S]) -> &mut [T] {
    // SAFETY: `fitting` checks size and alignment, and any bits are a valid value of both types.
    unsafe { core::slice::from_raw_parts_mut(storage.as_mut_ptr().cast(), fitting::<S, T>(storage.len())) }
}
