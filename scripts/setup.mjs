// Finds or installs the tools that a command needs. prerequisites.mjs checks for those that the user must install.
// A `need` function ends the script if its tool is not available. A `find` function returns the tool's path, or else
// prints a notice and returns undefined, so that the caller can skip a test. In CI, it ends the script too.

import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fromCargo, fromConda, fromNpm, programFolders } from './install.mjs';
import { attempt, fail, findProgram, outputOf, prependToPath, ROOT } from './shell.mjs';

export const RUST_VERSION = '1.96.0';
export const WASM_TARGET = 'wasm32-unknown-unknown';
const BUN_VERSION = '1.5.0';
const DENO_VERSION = '2.9.6';
const C_KZG_VERSION = '4.1.0';
const SOLC_VERSION = '0.8.37';
/** The major versions of Node that the package supports and that the tests run in. */
export const NODE_VERSIONS = [20, 22, 24, 26];

/** The compiler is pinned because constant time and identical builds are properties of its output. */
function hasRust() {
  if (!outputOf('rustc', ['--version'])?.startsWith(`rustc ${RUST_VERSION} `)) return false;
  return existsSync(outputOf('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]) ?? '');
}

/** Puts Rust, with its WebAssembly target, clippy and rustfmt, on this process's PATH. */
export function needRust() {
  if (hasRust()) return;
  const name = `rust-${RUST_VERSION}`;
  const packages = [`rust=${RUST_VERSION}`, `rust-std-${WASM_TARGET}=${RUST_VERSION}`];
  const parts = ['--profile', 'minimal', '--component', 'clippy,rustfmt', '--target', WASM_TARGET];
  // An earlier run may have fallen back to rustup. In that case, do not wait for conda to fail again.
  const rustupHasIt = outputOf('rustup', ['toolchain', 'list'])?.includes(RUST_VERSION);
  process.env.RUSTUP_TOOLCHAIN = RUST_VERSION;
  if (rustupHasIt && hasRust()) return;
  if (fromConda(name, 'rustc', packages)) {
    prependToPath(...programFolders(name));
    return;
  }
  const install = ['toolchain', 'install', RUST_VERSION, '--no-self-update', ...parts];
  if (attempt('rustup', install) && hasRust()) return;
  fail(
    `Rust could not be installed. With rustup from https://rustup.rs first on PATH, run\n    rustup ${install.join(' ')}`,
  );
}

/** Returns the path of the program in scripts/bindgen, which generates the lab's JavaScript bindings. */
export function needBindgen() {
  needRust();
  return (
    fromCargo('fourfold-bindgen', join(ROOT, 'scripts/bindgen')) ?? fail('scripts/bindgen did not compile')
  );
}

/**
 * Returns `path`. If it is undefined, this ends the script in CI, and elsewhere prints what is skipped and how to fix it.
 * @param {string | undefined} path
 * @param {string} name
 * @param {string} remedy
 */
function optional(path, name, remedy) {
  if (!path && process.env.CI) fail(`${name} is missing: ${remedy}`);
  if (!path) console.error(`fourfold: skipping ${name}; to include it, ${remedy}`);
  return path;
}

/**
 * Finds a major version of Node. It is the one on PATH if that has the version, and otherwise conda-forge's.
 * @param {'node'} program
 * @param {number} major
 */
export function findRuntime(program, major) {
  if (outputOf(program, ['--version'])?.startsWith(`v${major}.`)) return findProgram(program);
  const path = fromConda(`node-${major}`, program, [`nodejs=${major}`]);
  return optional(path, `Node ${major}`, 'put it or micromamba on PATH');
}

/** Returns the major version of the Node that `findModernNode` finds. */
export function modernNodeVersion() {
  const running = Number.parseInt(process.versions.node, 10);
  return running >= 22 ? running : 24;
}

/** Finds a Node with relaxed SIMD, which the `fma` back end needs. It is the running one if possible. */
export function findModernNode() {
  const major = modernNodeVersion();
  return process.versions.node.startsWith(`${major}.`) ? process.execPath : findRuntime('node', major);
}

/** Finds Bun, from the package that its makers publish on npm. */
export function findBun(version = BUN_VERSION, arch = process.arch) {
  const platform = `${process.platform}-${arch}`.replace('win32', 'windows').replace('arm64', 'aarch64');
  const name = arch === process.arch ? `bun-${version}` : `bun-${version}-${arch}`;
  const npmPackage = `@oven/bun-${platform}`;
  return optional(fromNpm(name, 'bun', npmPackage, version), `Bun ${version}`, `npm must have ${npmPackage}`);
}

/** Finds Deno, from the package that its makers publish on npm. */
export function findDeno(arch = process.arch) {
  const npmPackage = `@deno/${process.platform}-${arch}${process.platform === 'linux' ? '-glibc' : ''}`;
  const path = fromNpm(`deno-${DENO_VERSION}-${arch}`, 'deno', npmPackage, DENO_VERSION);
  return optional(path, 'Deno', `npm must have ${npmPackage}`);
}

/**
 * Returns the paths at which macOS and Windows keep an application, since they do not put it on PATH.
 * @param {string} onMac
 * @param {string} onWindows
 */
function application(onMac, onWindows) {
  const { ProgramFiles, LOCALAPPDATA } = process.env;
  return [
    ...['/Applications', join(homedir(), 'Applications')].map((folder) => join(folder, onMac)),
    ...[ProgramFiles, LOCALAPPDATA].flatMap((folder) => (folder ? join(folder, onWindows) : [])),
  ];
}

/** Returns the path of Chromium or Chrome, or undefined, without a notice. */
export function chromiumPath() {
  const places = [
    // The headless shell has the same engine without the browser's interface, and opens pages with less than half the CPU.
    ...['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
    ...application('Chromium.app/Contents/MacOS/Chromium', 'Chromium/Application/chrome.exe'),
    ...application('Google Chrome.app/Contents/MacOS/Google Chrome', 'Google/Chrome/Application/chrome.exe'),
  ];
  return process.env.CHROMIUM ?? findProgram(...places);
}

export function findChromium() {
  return optional(chromiumPath(), 'Chromium', 'install it or Chrome, or set CHROMIUM to its path');
}

export function findFirefox() {
  const places = application('Firefox.app/Contents/MacOS/firefox', 'Mozilla Firefox/firefox.exe');
  const path = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox', ...places);
  return optional(path, 'Firefox', 'install it, or set FIREFOX to its path');
}

/** Finds `jsc`, the command-line shell of Safari's engine. It is part of macOS. */
export function findJavaScriptCore() {
  const path = findProgram(
    'jsc',
    '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc',
  );
  return optional(path, 'JavaScriptCore', 'on Debian, run apt-get install libjavascriptcoregtk-4.0-bin');
}

/** Finds the WebDriver server of WebKitGTK's browser. The browser needs a display, so xvfb-run must be there too. */
export function findWebKit() {
  const path = findProgram('xvfb-run') && findProgram('WebKitWebDriver');
  return optional(path, 'WebKit', 'on Debian, run apt-get install webkit2gtk-driver xvfb xauth');
}

export const ARM64_LIBRARIES = '/usr/aarch64-linux-gnu';

export function findQemu() {
  const path = existsSync(ARM64_LIBRARIES) ? findProgram('qemu-aarch64') : undefined;
  const packages = 'qemu-user libc6-arm64-cross libstdc++6-arm64-cross';
  return optional(path, 'emulated ARM64', `on Debian, run apt-get install ${packages}`);
}

/** Finds `emcc`. conda-forge's build needs its own Python and Node, so this also puts its folder on PATH. */
export function findEmscripten() {
  const name = 'emscripten-4.0.9';
  if (!findProgram('emcc') && fromConda(name, 'emcc', ['emscripten=4.0.9']))
    prependToPath(...programFolders(name));
  return optional(findProgram('emcc'), 'Emscripten', 'put emcc or micromamba on PATH');
}

export function findCbindgen() {
  return optional(findProgram('cbindgen'), 'the C header', 'run cargo install cbindgen@0.29');
}

export function findGo() {
  return optional(findProgram('go'), 'Go', 'install it from https://go.dev/dl');
}

export function findPython() {
  return optional(findProgram('python3'), 'Python', 'put python3 on PATH');
}

/** Finds the Solidity compiler's JavaScript build, which Node runs. */
export function findSolc() {
  const path = fromNpm(`solc-${SOLC_VERSION}`, 'solc.js', 'solc', SOLC_VERSION);
  return optional(path, 'Solidity', 'npm must have solc');
}

/**
 * Compiles c-kzg's addon with the sources and settings of its binding.gyp, against the headers of the running Node.
 * @param {string} folder
 */
function compileCKzg(folder) {
  const inside = (/** @type {string} */ path) => join(folder, path);
  const headers = ['deps/blst/bindings', 'deps/c-kzg', 'node_modules/node-addon-api'].map(inside);
  const sources = [
    'src/kzg.cxx',
    'deps/blst/src/server.c',
    'deps/blst/build/assembly.S',
    'deps/c-kzg/ckzg.c',
  ];
  mkdirSync(inside('build'));
  return attempt('cc', [
    ...['-O3', '-fPIC', '-shared', '-w', '-D__BLST_PORTABLE__', '-DNAPI_CPP_EXCEPTIONS'],
    ...[...headers, join(process.execPath, '../../include/node')].map((path) => `-I${path}`),
    ...[...sources.map(inside), '-lstdc++', '-o', inside('build/kzg.node')],
  ]);
}

/**
 * Finds the folder of native c-kzg's package. It is no development dependency, because its install script would make
 * every `npm install` need node-gyp.
 */
export function findCKzg() {
  const addon = fromNpm(`c-kzg-${C_KZG_VERSION}`, 'build/kzg.node', 'c-kzg', C_KZG_VERSION, compileCKzg);
  return optional(addon && dirname(dirname(addon)), 'c-kzg', 'install a C++ compiler, on Linux');
}

export function findValgrind() {
  const path = process.platform === 'linux' && process.arch === 'x64' ? findProgram('valgrind') : undefined;
  return optional(path, "the C library's constant-time check", 'install Valgrind, on Linux for x86-64');
}
