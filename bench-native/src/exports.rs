//! The exports of the benchmark's WebAssembly module, which `js/limb64.mjs` calls.

use std::cell::LazyCell;

use crate::case::Case;

thread_local! {
    static CASES: LazyCell<Vec<Case>> = const { LazyCell::new(crate::cases) };
}

/// Returns the address of the list of all cases, as zero-terminated JSON.
#[unsafe(no_mangle)]
extern "C" fn catalogue() -> *const u8 {
    let describe = |case: &Case| serde_json::json!([case.label.id(), case.label, case.operations]);
    let list = CASES.with(|cases| cases.iter().map(describe).collect::<serde_json::Value>());
    format!("{list}\0").leak().as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn run(case: usize, input: usize) {
    CASES.with(|cases| cases[case].work.run(input));
}

#[unsafe(no_mangle)]
extern "C" fn check(case: usize, input: usize) -> bool {
    CASES.with(|cases| cases[case].work.check(input))
}
