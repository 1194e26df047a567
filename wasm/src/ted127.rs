//! The module of `fourfold/ted127`.

/// The deepest that a secret goes into the stack.
const STACK: usize = 12 * 1024;

crate::single_curve!(with_ted127 = fourfold::curves::tuned::ted127());
crate::export_scheme!(with_ted127, STACK);
