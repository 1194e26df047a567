// Native code beside WebAssembly in Node 24.

import { buildNative } from '../../native.mjs';
import { findRuntime } from '../../setup.mjs';
import { run } from '../../shell.mjs';

/** @param {{ quick: boolean }} options */
export function report({ quick }) {
  const node = findRuntime('node', 24);
  if (node) run(node, ['scripts/bench/beside-native.mjs', buildNative(), quick ? '3' : '12']);
}
