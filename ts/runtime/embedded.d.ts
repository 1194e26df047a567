/** The WebAssembly of a module that scripts/entries.mjs lists. scripts/bundle.mjs writes the file behind this name. */
declare module 'embedded:*' {
  export const embedded: import('./loader.js').Embedded;
}

/** wasm-bindgen's glue for a module. */
declare module 'bindings:*';
