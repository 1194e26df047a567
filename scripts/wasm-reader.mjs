// wasmparser's reader, extended with the four instructions of the wide-arithmetic proposal, which it does not know.

import wasmparser from 'wasmparser';

/** The second byte of each instruction. The first is 0xfc, and none has an immediate. */
const WIDE_ARITHMETIC = { 'i64.add128': 19, 'i64.sub128': 20, 'i64.mul_wide_s': 21, 'i64.mul_wide_u': 22 };

// wasmparser's types declare its enumerations `const` and its internals private, though both exist at run time.
const library = /** @type {any} */ (wasmparser);

/** @type {Record<number, string>} The name of each instruction, by the code that the reader gives it. */
export const OPERATOR_NAMES = {
  ...library.OperatorCodeNames,
  // wasmparser has these under their names in a draft of the SIMD proposal.
  ...Object.fromEntries([8, 16, 32, 64].map((bits, index) => [0xfd007 + index, `v128.load${bits}_splat`])),
  ...Object.fromEntries(Object.entries(WIDE_ARITHMETIC).map(([name, code]) => [0xfc00 | code, name])),
};

export class Reader extends library.BinaryReader {
  /** @param {Uint8Array} bytes A module. */
  constructor(bytes) {
    super();
    this.setData(new Uint8Array(bytes).buffer, 0, bytes.length);
  }

  readCodeOperator_0xfc() {
    if (!Object.values(WIDE_ARITHMETIC).includes(this.data[this.position]))
      return super.readCodeOperator_0xfc();
    /** @type {any} What was last read, whose shape depends on the reader's state. */
    this.result = { code: 0xfc00 | this.readVarUint32() };
    return true;
  }
}
