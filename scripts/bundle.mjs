// Bundles the TypeScript and the compiled modules into dist/.
//
// An entry is two files in each format: its code, and embedded/<module>.js with the WebAssembly. Entries
// with the same module import the same second file, and so share one instance.

import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { ACCELERATOR_STUBS, acceleratorFiles } from './bundle-accelerator.mjs';
import { shortHash } from './compile.mjs';
import { pack, RULES } from './embed.mjs';
import { ENTRIES, hasWide, MODULES } from './entries.mjs';
import { packageBin, ROOT, run } from './shell.mjs';
import { moduleFolder } from './store.mjs';

const DIST = join(ROOT, 'dist');

/** The paths that this build has produced. */
const written = new Set();

/** @param {string} folder */
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => fs.statSync(join(folder, path)).isFile());

/**
 * Writes a file unless it already has this content, so that a build disturbs no test or server that is reading dist/.
 * @param {string} path Relative to dist/, or absolute.
 * @param {string | Uint8Array} content
 */
function write(path, content) {
  const file = resolve(DIST, path);
  written.add(file);
  if (fs.existsSync(file) && fs.readFileSync(file).equals(Buffer.from(content))) return;
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/**
 * Encodes a module's builds as text. That takes a second, so the result is cached until the inputs change.
 * @param {string} module
 * @param {Buffer[]} builds
 * @returns {ReturnType<typeof pack>}
 */
function packOnce(module, builds) {
  const key = shortHash(Buffer.concat([...builds, fs.readFileSync(join(ROOT, 'scripts/embed.mjs'))]));
  const file = join(moduleFolder(module), 'packed.json');
  const kept = fs.existsSync(file) && JSON.parse(fs.readFileSync(file, 'utf8'));
  if (kept.key === key) return kept;
  const packed = pack(builds);
  fs.writeFileSync(file, JSON.stringify({ key, ...packed }));
  return packed;
}

/**
 * Writes the files that `embedded:<module>` stands for; ts/runtime/loader.ts describes their content.
 * @param {string} module
 */
function embed(module) {
  const builds = MODULES[module].backends
    .map((backend) => ({ backend, path: join(moduleFolder(module), backend) }))
    .filter(({ path }) => fs.existsSync(`${path}.wasm`))
    .map(({ backend, path }) => ({
      backend,
      label: fs.readFileSync(`${path}.label`, 'utf8'),
      bytes: fs.readFileSync(`${path}.wasm`),
    }));
  // Every format knows the label of `wide`, so that `init` accepts that module. Only Bun's has its code.
  const common = builds.filter(({ backend }) => backend !== 'wide');
  const wide = builds.find(({ backend }) => backend === 'wide');
  /** @param {(build: (typeof builds)[number], index: number) => string} code */
  const record = (code) => {
    const rows = builds.map((row) => {
      const rest = row === wide ? '' : `, code: ${code(row, common.indexOf(row))}`;
      return `{ backend: "${row.backend}", label: "${row.label}"${rest} }`;
    });
    return `{ name: "${module}", builds: [\n${rows.join(',\n')}\n] };\n`;
  };

  const { streams, orders } = packOnce(
    module,
    common.map(({ bytes }) => bytes),
  );
  const text = `const streams = ${JSON.stringify(streams)};\nconst rules = ${JSON.stringify(RULES)};\n`;
  const inline = record(
    ({ bytes }, index) => `{ streams, rules, order: [${orders[index]}], length: ${bytes.length} }`,
  );
  write(`esm/embedded/${module}.js`, `${text}export const embedded = ${inline}`);
  write(`cjs/embedded/${module}.js`, `${text}exports.embedded = ${inline}`);

  if (wide) {
    const sharedImport = `import { embedded as common } from "../../esm/embedded/${module}.js";\n`;
    // Bun loads this file from disk, so quick decoding matters more than how well it compresses.
    const code = `() => Uint8Array.fromBase64("${wide.bytes.toString('base64')}")`;
    const rows = 'common.builds.map((row) => (row.backend === "wide" ? { ...row, code } : row))';
    write(
      `bun/embedded/${module}.js`,
      `${sharedImport}const code = ${code};\nexport const embedded = { name: "${module}", builds: ${rows} };\n`,
    );
  }

  // workerd compiles no bytes at run time, but hands over imported .wasm files already compiled.
  const imports = common.map(
    ({ backend }) => `import ${backend} from "../../wasm/${module}/${backend}.wasm";\n`,
  );
  const imported = record(({ backend }) => backend);
  write(`workerd/embedded/${module}.js`, `${imports.join('')}export const embedded = ${imported}`);
  for (const { backend, bytes } of builds) write(`wasm/${module}/${backend}.wasm`, bytes);
}

/** @type {import('esbuild').Plugin} */
const generatedFiles = {
  name: 'generated files',
  setup({ onResolve }) {
    const moduleOf = (/** @type {string} */ path) => path.split(':')[1];
    onResolve({ filter: /^embedded:/ }, ({ path }) => ({
      path: `./embedded/${moduleOf(path)}.js`,
      external: true,
    }));
    onResolve({ filter: /^bindings:/ }, ({ path }) => ({
      path: join(moduleFolder(moduleOf(path)), 'bindings_bg.js'),
    }));
  },
};

/** Writes the type declarations beside both formats, since a file's folder tells TypeScript which one it describes. */
function writeDeclarations() {
  const types = join(ROOT, 'target', 'types');
  fs.rmSync(types, { recursive: true, force: true });
  // Type checking is left to `npm run lint`, because it needs every module and this build may have only one.
  run(packageBin('tsc'), ['--project', 'ts', '--noCheck']);
  for (const path of filesIn(types)) {
    for (const format of ['esm', 'cjs']) write(join(format, path), fs.readFileSync(join(types, path)));
  }
  // TypeScript looks for an entry's declarations beside its code.
  for (const entry of Object.keys(ENTRIES)) {
    for (const format of ['esm', 'cjs'])
      write(`${format}/${entry}.d.ts`, `export * from './entries/${entry}.js';\n`);
  }
}

/**
 * Removes the comments, which would add 2 kB to a bundle that is not minified. The type declarations keep them.
 * @param {string} code
 */
async function withoutComments(code) {
  const squeezed = await transform(code, { minifyWhitespace: true });
  return (await transform(squeezed.code)).code;
}

/** @param {string[]} entries */
export async function bundle(entries) {
  for (const module of new Set(entries.map((entry) => ENTRIES[entry].module))) embed(module);
  if (entries.includes('lab'))
    write('../ts/lab/types.ts', fs.readFileSync(join(moduleFolder('lab'), 'bindings.d.ts')));
  write('cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
  for (const folder of ['esm', 'cjs', 'workerd', 'bun']) {
    const included = entries.filter((entry) => folder !== 'bun' || hasWide(entry));
    const { outputFiles } = await build({
      absWorkingDir: ROOT,
      entryPoints: included.map((entry) => `ts/entries/${entry}.ts`),
      outdir: join(DIST, folder),
      format: folder === 'cjs' ? 'cjs' : 'esm',
      platform: 'neutral',
      target: 'es2022',
      // The ASN.1 library uses this syntax, which React Native's bundler refuses.
      supported: { 'class-static-blocks': false },
      bundle: true,
      write: false,
      plugins: [generatedFiles],
    });
    for (const { path, text } of outputFiles) write(path, await withoutComments(text));
  }
  if (entries.includes('secp256k1')) {
    for (const [path, text] of await acceleratorFiles()) write(path, await withoutComments(text));
    for (const [path, text] of ACCELERATOR_STUBS) write(path, text);
  }
  // These are bundled into `key-formats` and the accelerator, so their notices ship too.
  for (const name of ['asn1js', '@peculiar/utils', '@noble/hashes']) {
    write(`licenses/${name}.txt`, fs.readFileSync(join(ROOT, 'node_modules', name, 'LICENSE')));
  }
  writeDeclarations();
  if (entries.length === Object.keys(ENTRIES).length) {
    for (const path of filesIn(DIST)) if (!written.has(join(DIST, path))) fs.rmSync(join(DIST, path));
  }
}
