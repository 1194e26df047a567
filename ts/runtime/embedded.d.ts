/** The WebAssembly of a module in scripts/entries.mjs. The build writes the file that this stands for. */
declare module 'embedded:*' {
  export const embedded: import('./loader.js').Embedded;
}

/** wasm-bindgen's glue for a module. */
declare module 'bindings:*';
