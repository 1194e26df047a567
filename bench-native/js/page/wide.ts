// The builds for WebAssembly's wide arithmetic, which has a 64 × 64 → 128-bit product. A browser bundle does not embed
// them, so each is fetched and loaded into a copy of its entry.

import curvesUrl from 'fourfold/curves/wide.wasm?url';
import fourqUrl from 'fourfold/fourq/wide.wasm?url';
import secp256k1Url from 'fourfold/secp256k1/wide.wasm?url';
import ted127Url from 'fourfold/ted127/wide.wasm?url';

interface Entry {
  init(options: { module: WebAssembly.Module }): Promise<void>;
  backend(): string;
}

async function fetchBytes(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`wide.wasm is not on the server (status ${response.status})`);
  return response.arrayBuffer();
}

async function load<Loaded extends Entry>(url: string, importing: Promise<Loaded>): Promise<Loaded> {
  const entry = await importing;
  await entry.init({ module: await WebAssembly.compile(await fetchBytes(url)) });
  if (entry.backend() !== 'wide') throw new Error(`the entry runs ${entry.backend()} in its place`);
  return entry;
}

/** The entries on `wide`, or undefined if this browser lacks wide arithmetic. */
export async function loadWideEntries() {
  if (!WebAssembly.validate(await fetchBytes(ted127Url))) return undefined;
  return {
    ted127: await load(ted127Url, import('fourfold/ted127?third-copy')),
    secp256k1: await load(secp256k1Url, import('fourfold/secp256k1?third-copy')),
    fourq: await load(fourqUrl, import('fourfold/fourq?third-copy')),
    curves: await load(curvesUrl, import('fourfold/curves?second-copy')),
  };
}
