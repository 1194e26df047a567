//! `fourfold-bindgen MODULE FOLDER` writes `bindings_bg.wasm`, `bindings_bg.js` and `bindings.d.ts` to the folder.
//!
//! It does what `wasm-bindgen --target bundler` does. That program's crate also holds a test runner with an HTTP
//! server and a TLS client, which take most of its compile time.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: fourfold-bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .bundler(true)?
        .typescript(true)
        .out_name("bindings")
        .generate(folder)?;
    Ok(())
}
