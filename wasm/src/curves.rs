//! The module of `fourfold/curves`: the papers' ten curves on the native build's 64-bit-limb code.

/// No secret goes deeper into the stack, as `npm run secrets -- curves --stacks` shows.
const STACK: usize = 11 * 1024;

macro_rules! with_row {
    ($index:expr, $scheme:ident => $body:expr) => {{
        use fourfold::{curves::CURVES, field::limb64::Baseline};
        fourfold::with_curve!(CURVES[$index].instantiate(Baseline), curve => {
            let $scheme = &fourfold::Format1::new(curve);
            $body
        })
    }};
}

crate::export_scheme!(with_row, STACK);
crate::export_scalars!(|index: usize| &fourfold::curves::CURVES[index].parameters.order);
