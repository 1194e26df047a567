// Converts the benchmark files of earlier releases to version 2. No other file knows their shapes:
//
// | `format`, all of version 1 | Written by                | Held                                             |
// |----------------------------|---------------------------|--------------------------------------------------|
// | `fourfold-bench-native`    | bench-native              | The fields of one record                         |
// | `fourfold-bench-page`      | The page                  | The records `browser` and `native`, `sameMachine` |
// | `fourfold-bench`           | `npm run bench -- --json` | `records`, and the harness's tables in `runs`    |
// | none, and no version       | The same, at first        | `cpu` and `runs`                                 |
//
// The input is not validated yet. What does not have the expected shape is passed on, for record.mjs to refuse.

/** The commit of the figures that came with the first site, whose exports did not mark them as recorded. */
const FIRST_RECORDING = '9ec975e';

/**
 * The first tables had no ids. Each rule matches `title/implementation/operation`, and gives the curve and the
 * implementation by which the page knows that row.
 * @type {[RegExp, (backend: string) => [string, string]][]}
 */
const FIRST_ROWS = [
  [/^ted127\/ted127 \((\w+)\)\//, (backend) => ['ted127', backend]],
  [/^ted127\/libsodium-wrappers\//, () => ['curve25519', 'libsodium']],
  [/^ted127\/@noble\/curves\//, () => ['curve25519', 'noble']],
  [/^FourQ\/qubic, curve4q \((\w+)\)\/ECDH/, (backend) => ['fourq', backend]],
  [/^secp256k1: ECDSA and ECDH\/fourfold \((\w+)\)\//, (backend) => ['secp256k1', backend]],
  [/^secp256k1: ECDSA and ECDH\/@bitauth\/libauth\//, () => ['secp256k1', 'libauth']],
  [/^secp256k1: ECDSA and ECDH\/@noble\/curves\//, () => ['secp256k1', 'noble']],
];

/** @param {unknown} value @returns {boolean} */
const isObject = (value) => typeof value === 'object' && value !== null;

/** @param {any} value @returns {any[]} */
const objectsIn = (value) => (Array.isArray(value) ? value.filter(isObject) : []);

/**
 * A native record called its runtime `compiler`. The page called it `browser`, and had `cores` outside `machine`.
 * @param {any} record
 * @param {'native' | 'wasm'} target
 */
function migrateRecord(record, target) {
  if (!isObject(record)) return record;
  const { compiler, browser, cores, ...fields } = record;
  return { target, runtime: compiler ?? browser, machine: cores && { cores }, ...fields };
}

/** @param {any} file */
function fromPage({ sameMachine, browser, native }) {
  const records = [migrateRecord(browser, 'wasm'), migrateRecord(native, 'native')];
  if (native?.commit === FIRST_RECORDING)
    for (const record of objectsIn(sameMachine ? records : records.slice(1))) record.recorded = true;
  return { sameMachine, records };
}

/**
 * The tables that were timed in one runtime. They called their implementations `entrants`.
 * @param {any} runs
 * @param {unknown} runtime
 */
const tablesOf = (runs, runtime) =>
  objectsIn(runs)
    .filter((run) => run.runtime === runtime)
    .flatMap(({ suite, results }) =>
      objectsIn(results).map(({ entrants, ...table }) => ({ suite, ...table, implementations: entrants })),
    );

/** @param {string} title @param {string} implementation @param {string} operation */
function firstId(title, implementation, operation) {
  for (const [pattern, describe] of FIRST_ROWS) {
    const match = pattern.exec(`${title}/${implementation}/${operation}`);
    if (!match) continue;
    const [curve, name] = describe(match[1]);
    return `${curve}/protocol/${operation.toLowerCase().replace(' ', '-')}/${name}`;
  }
  return `${title}/${operation}/${implementation}`;
}

/** The first `npm run bench` wrote tables and no records, so the records are made from them. @param {any} file */
function fromTables({ cpu, runs }) {
  const records = [...new Set(objectsIn(runs).map(({ runtime }) => runtime))].map((runtime) => {
    const tables = tablesOf(runs, runtime);
    const results = tables.flatMap(({ title, implementations }) =>
      Object.entries(implementations ?? {}).flatMap(([implementation, row]) =>
        Object.entries(row ?? {}).map(([operation, timing]) => ({
          id: firstId(title, implementation, operation),
          nanoseconds: 1000 * timing?.microseconds,
          spread: timing?.spread,
        })),
      ),
    );
    return { target: 'wasm', runtime, machine: { cpu }, results, tables };
  });
  return { sameMachine: true, records };
}

/** @param {any} file */
const fromCommand = ({ records, runs }) => ({
  sameMachine: true,
  records: objectsIn(records).map((record) => ({
    ...migrateRecord(record, 'wasm'),
    tables: tablesOf(runs, record.runtime),
  })),
});

/** @param {any} file */
const fromNative = ({ format, version, ...record }) => ({
  sameMachine: true,
  records: [migrateRecord(record, 'native')],
});

const VERSION_1 = new Map([
  ['fourfold-bench-native', fromNative],
  ['fourfold-bench-page', fromPage],
  ['fourfold-bench', fromCommand],
]);

/**
 * Returns a file of an earlier release as one of version 2, and anything else unchanged.
 * @param {any} file The parsed JSON.
 */
export function migrate(file) {
  const isUnversioned = file?.runs && !file.format;
  const convert = isUnversioned ? fromTables : file?.version === 1 && VERSION_1.get(file.format);
  return convert ? { format: 'fourfold-bench', version: 2, ...convert(file) } : file;
}
