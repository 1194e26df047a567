// Reads the functions of a WebAssembly module, and writes it back with other bodies.

import wasmparser from 'wasmparser';

const { BinaryReader, BinaryReaderState: State, NameType, OperatorCodeNames, SectionCode } = wasmparser;

const TYPE_CODES = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
const NO_RESULT = 0x40;
/** Of the two opcodes named `select` the first wins, which takes no type. */
const OPCODES = new Map(
  Object.entries(OperatorCodeNames)
    .map(([code, name]) => [name, Number(code)])
    .reverse(),
);

/** The name of a value type; a block without a result gives undefined. */
export function typeName({ code }) {
  const name = Object.keys(TYPE_CODES).find((type) => TYPE_CODES[type] - 0x80 === code);
  if (!name && code !== NO_RESULT - 0x80) throw new Error(`the type ${code} is not supported`);
  return name;
}

/** A module's signatures and functions, imports first. Each instruction keeps its bytes and its offset. */
export function parse(bytes) {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(bytes).buffer, 0, bytes.length);
  const module = { bytes, signatures: [], functions: [] };
  const addFunction = (type) =>
    module.functions.push({ name: `function ${module.functions.length}`, ...module.signatures[type] });
  let imports = 0;
  let bodies = 0;
  let current;
  let section;
  for (let start = 0; reader.read() && reader.state !== State.END_WASM; start = reader.position) {
    const { state, result } = reader;
    if (state === State.ERROR) {
      throw reader.error;
    } else if (state === State.BEGIN_SECTION) {
      section = { id: result.id, start };
    } else if (state === State.END_SECTION && section.id === SectionCode.Code) {
      module.code = { start: section.start, end: reader.position };
    } else if (state === State.TYPE_SECTION_ENTRY) {
      module.signatures.push({ params: result.params.map(typeName), results: result.returns.map(typeName) });
    } else if (state === State.IMPORT_SECTION_ENTRY) {
      imports = addFunction(result.funcTypeIndex);
    } else if (state === State.FUNCTION_SECTION_ENTRY) {
      addFunction(result.typeIndex);
    } else if (state === State.INIT_EXPRESSION_OPERATOR) {
      // The first global is the stack pointer.
      module.stackTop ??= result.literal;
    } else if (state === State.BEGIN_FUNCTION_BODY) {
      current = module.functions[imports + bodies++];
      current.locals = result.locals.flatMap(({ count, type }) => Array(count).fill(typeName(type)));
      current.instructions = [];
    } else if (state === State.CODE_OPERATOR) {
      const name = OperatorCodeNames[result.code];
      current.instructions.push({
        ...result,
        name,
        offset: start,
        bytes: bytes.subarray(start, reader.position),
      });
    } else if (state === State.NAME_SECTION_ENTRY && result.type === NameType.Function) {
      for (const { index, name } of result.names)
        module.functions[index].name = wasmparser.bytesToString(name);
    }
  }
  return module;
}

/** Appends an integer in LEB128. The signed form is also a valid unsigned one, for indices and offsets. */
function pushInteger(output, value) {
  for (; value < -64 || value >= 64; value >>= 7) output.push((value & 0x7f) | 0x80);
  output.push(value & 0x7f);
}

/** Appends instructions in the text format, with small integer immediates. A memory access takes its offset. */
export function assemble(output, text) {
  for (const token of text.match(/\S+/g) ?? []) {
    const opcode = OPCODES.get(token);
    if (opcode === undefined) {
      if (!/^-?\d+$/.test(token)) throw new Error(`there is no instruction ${token}`);
      pushInteger(output, Number(token));
      continue;
    }
    const prefixBits = opcode > 0xffff ? 12 : 8;
    if (opcode > 0xff) {
      output.push(opcode >> prefixBits);
      pushInteger(output, opcode % 2 ** prefixBits);
    } else {
      output.push(opcode);
    }
    if (token === 'if') output.push(NO_RESULT);
    else if (/\.(load|store)/.test(token)) output.push(0);
  }
}

function withLength(content) {
  const length = [];
  pushInteger(length, content.length);
  return Buffer.concat([Buffer.from(length), content]);
}

function vector(items) {
  const count = [];
  pushInteger(count, items.length);
  return Buffer.concat([Buffer.from(count), ...items]);
}

/** The module with each body replaced by `{ locals, code }`. All other sections stay as they are. */
export function withBodies({ bytes, code: section }, bodies) {
  const encoded = bodies.map(({ locals, code }) => {
    const declarations = vector(locals.map((type) => Buffer.of(1, TYPE_CODES[type])));
    return withLength(Buffer.concat([declarations, Buffer.from(code)]));
  });
  return Buffer.concat([
    bytes.subarray(0, section.start),
    Buffer.of(SectionCode.Code),
    withLength(vector(encoded)),
    bytes.subarray(section.end),
  ]);
}
