//! The module of `fourfold/ted127`.

use fourfold::ted127::Ted127;

/// No secret goes deeper into the stack, as `npm run secrets -- ted127 --stacks` shows.
const STACK: usize = 8 * 1024;

/// Returns the curve. If this were inlined, every export would hold a copy of the code that loads the constants.
#[inline(never)]
fn curve() -> Ted127 {
    fourfold::ted127()
}

crate::single_scheme!(with_ted127 = fourfold::Format1::new(&curve()));
crate::export_scheme!(with_ted127, STACK);
crate::export_scalars!(|_| &fourfold::curves::generated::TED127.order, inv_by_power);
