//! A table that is built in place on first use. It starts as zeros, so it adds nothing to a module's size.

use core::cell::UnsafeCell;
use core::sync::atomic::{AtomicU8, Ordering};

use crate::ct::Words;

const EMPTY: u8 = 0;
const BUILDING: u8 = 1;
const READY: u8 = 2;

pub struct Lazy<T: ?Sized> {
    state: AtomicU8,
    table: UnsafeCell<T>,
}

// SAFETY: one thread writes the table, and only before `READY` lets any read it.
unsafe impl<T: ?Sized + Send + Sync> Sync for Lazy<T> {}

impl<T: Words, const N: usize> Lazy<[T; N]> {
    pub const fn empty() -> Self {
        Self { state: AtomicU8::new(EMPTY), table: UnsafeCell::new(Words::ZEROED) }
    }
}

impl<T> Lazy<[T]> {
    /// The table, after `build` has filled it if this is the first call. Other threads wait meanwhile.
    #[inline(always)]
    pub fn get(&self, build: impl FnOnce(&mut [T])) -> &[T] {
        if self.state.load(Ordering::Acquire) != READY {
            self.fill(build);
        }
        // SAFETY: the table is never written again.
        unsafe { &*self.table.get() }
    }

    #[cold]
    #[inline(never)]
    fn fill(&self, build: impl FnOnce(&mut [T])) {
        if self.state.compare_exchange(EMPTY, BUILDING, Ordering::Acquire, Ordering::Acquire).is_ok() {
            // SAFETY: only the thread that won the exchange is here, and there is no reader yet.
            build(unsafe { &mut *self.table.get() });
            self.state.store(READY, Ordering::Release);
        }
        while self.state.load(Ordering::Acquire) != READY {
            core::hint::spin_loop();
        }
    }
}
