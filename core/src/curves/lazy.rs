//! A static table that is built in place on first use. It starts as zeros, so it adds nothing to the size of a
//! binary.

use core::cell::UnsafeCell;
use core::sync::atomic::{AtomicU8, Ordering};

use crate::ct::Words;

const EMPTY: u8 = 0;
const BUILDING: u8 = 1;
const READY: u8 = 2;

pub(crate) struct Lazy<T: ?Sized> {
    state: AtomicU8,
    table: UnsafeCell<T>,
}

// SAFETY: only one thread writes the table, and no thread reads it before the state is `READY`.
unsafe impl<T: ?Sized + Send + Sync> Sync for Lazy<T> {}

impl<T: Words, const N: usize> Lazy<[T; N]> {
    pub(crate) const fn empty() -> Self {
        Self { state: AtomicU8::new(EMPTY), table: UnsafeCell::new(Words::ZEROED) }
    }
}

impl<T> Lazy<[T]> {
    /// Returns the table. The first call fills it with `build`, while other threads wait.
    #[inline(always)]
    pub(crate) fn get(&self, build: impl FnOnce(&mut [T])) -> &[T] {
        if self.state.load(Ordering::Acquire) != READY {
            self.fill(build);
        }
        // SAFETY: the table is never written again.
        unsafe { &*self.table.get() }
    }

    #[cold]
    #[inline(never)]
    fn fill(&self, build: impl FnOnce(&mut [T])) {
        while let Err(state) =
            self.state.compare_exchange(EMPTY, BUILDING, Ordering::Acquire, Ordering::Acquire)
        {
            if state == READY {
                return;
            }
            if !HAS_THREADS {
                panic!("the building of a table was cut short");
            }
            core::hint::spin_loop();
        }
        let mut guard = BuildGuard { state: &self.state, outcome: EMPTY };
        // SAFETY: only the thread that won the compare-and-exchange gets here, and there is no reader yet.
        build(unsafe { &mut *self.table.get() });
        guard.outcome = READY;
        drop(guard);
    }
}

/// Without threads, the state `BUILDING` can only be left over from a trap, so waiting would never end.
const HAS_THREADS: bool = !cfg!(all(target_arch = "wasm32", not(target_feature = "atomics")));

/// Publishes the outcome of building the table. If the build panics, it resets the state so that the next caller
/// tries again.
struct BuildGuard<'a> {
    state: &'a AtomicU8,
    outcome: u8,
}

impl Drop for BuildGuard<'_> {
    fn drop(&mut self) {
        self.state.store(self.outcome, Ordering::Release);
    }
}

#[test]
fn a_panic_leaves_the_table_to_the_next_caller() {
    extern crate std;
    static TABLE: Lazy<[u64; 2]> = Lazy::empty();
    let table: &Lazy<[u64]> = &TABLE;
    assert!(std::thread::spawn(|| table.get(|_| panic!("cut short"))).join().is_err());
    assert_eq!(table.get(|words| words.fill(7)), [7, 7]);
}
