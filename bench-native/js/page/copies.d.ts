// The plugin in vite.mjs resolves these names to separate instances of the entries.

declare module 'fourfold/ted127?second-copy' {
  export * from 'fourfold/ted127';
}

declare module 'fourfold/fourq?second-copy' {
  export * from 'fourfold/fourq';
}

declare module 'fourfold/secp256k1?second-copy' {
  export * from 'fourfold/secp256k1';
}

declare module 'fourfold/ted127?third-copy' {
  export * from 'fourfold/ted127';
}

declare module 'fourfold/fourq?third-copy' {
  export * from 'fourfold/fourq';
}

declare module 'fourfold/secp256k1?third-copy' {
  export * from 'fourfold/secp256k1';
}

declare module 'fourfold/curves?second-copy' {
  export * from 'fourfold/curves';
}

// Vite copies the file into the site, and gives its address.
declare module '*.wasm?url' {
  const url: string;
  export default url;
}
