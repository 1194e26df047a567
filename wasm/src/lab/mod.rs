//! The exports of `fourfold/lab`. Each takes JavaScript values as they come, checks them and returns plain
//! data, so nothing needs freeing. `ts/lab` gives them their types.

mod curves;
mod differential_chains;
mod double_bases;
mod generation;
mod input;
mod lattices;
mod methods;
mod output;

use wasm_bindgen::JsValue;

/// What an export returns. JavaScript sees the error thrown.
type Reply = Result<JsValue, Refusal>;

struct Refusal(fourfold_lab::Error);

impl From<fourfold_lab::Error> for Refusal {
    fn from(error: fourfold_lab::Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        output::object! { code: error.code.as_str(), message: error.message }
    }
}
