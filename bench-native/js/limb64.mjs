// The cases of bench-native as WebAssembly, in Node, a page or a worker. `buildBenchModule` in
// native.mjs makes the module.

/**
 * @typedef {object} Label What a case times.
 * @property {string} id `curve/kind/name/implementation`, and `/N-threads` where there are several.
 * @property {string} curve
 * @property {'field' | 'point' | 'method' | 'protocol'} kind
 * @property {string} name
 * @property {string} implementation `assembly`, `portable`, `limb64` or a peer.
 * @property {boolean} constantTime
 * @property {number} threads
 *
 * @typedef {Label & { cell: import('./harness.mjs').Cell }} Case
 */

/**
 * Instantiates the module and lists its cases. A case makes its inputs on its first call.
 * @param {BufferSource} bytes The module.
 * @returns {Promise<Case[]>}
 */
export async function loadCases(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes);
  const { catalogue, run, check, memory } = /** @type {any} */ (instance.exports);
  const start = catalogue();
  const text = new Uint8Array(memory.buffer, start);
  /** @type {[string, Omit<Label, 'id'>, number][]} */
  const list = JSON.parse(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
  return list.map(([id, label, operations], number) => ({
    id,
    ...label,
    // A result stays in the module, so a check repeats the operation there.
    cell: {
      id,
      run: (input) => run(number, input),
      check: (_, input) => check(number, input) === 1,
      operations,
    },
  }));
}
