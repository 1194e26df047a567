// Finds or installs the tools that a command needs, and no others. prerequisites.mjs has those that it cannot install.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fromCargo, fromConda, fromNpm, programFolders } from './install.mjs';
import { attempt, fail, findProgram, outputOf, prependToPath, ROOT } from './shell.mjs';

export const RUST_VERSION = '1.96.0';
export const WASM_TARGET = 'wasm32-unknown-unknown';
const BUN_VERSION = '1.5.0';
const DENO_VERSION = '2.9.6';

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
  // Before conda is tried again, see whether rustup has stood in for it on an earlier run.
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
 * Passes on the path of a program. Where there is none, CI fails and anyone else is told what is left out.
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
 * The path of Node: the one on PATH if it has this major version, else conda-forge's.
 * @param {'node'} program
 * @param {number} major
 */
export function findRuntime(program, major) {
  if (outputOf(program, ['--version'])?.startsWith(`v${major}.`)) return findProgram(program);
  const path = fromConda(`node-${major}`, program, [`nodejs=${major}`]);
  return optional(path, `Node ${major}`, 'put it or micromamba on PATH');
}

/** Bun as its makers publish it on npm. */
export function findBun(version = BUN_VERSION, arch = process.arch) {
  const platform = `${process.platform}-${arch}`.replace('win32', 'windows').replace('arm64', 'aarch64');
  const name = arch === process.arch ? `bun-${version}` : `bun-${version}-${arch}`;
  const npmPackage = `@oven/bun-${platform}`;
  return optional(fromNpm(name, 'bun', npmPackage, version), `Bun ${version}`, `npm must have ${npmPackage}`);
}

/** Likewise. */
export function findDeno(arch = process.arch) {
  const npmPackage = `@deno/${process.platform}-${arch}${process.platform === 'linux' ? '-glibc' : ''}`;
  const path = fromNpm(`deno-${DENO_VERSION}-${arch}`, 'deno', npmPackage, DENO_VERSION);
  return optional(path, 'Deno', `npm must have ${npmPackage}`);
}

/**
 * Where macOS and Windows keep an application, which is not on PATH.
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

export function findChromium() {
  const places = [
    ...['chromium', 'chromium-browser', 'google-chrome'],
    ...application('Chromium.app/Contents/MacOS/Chromium', 'Chromium/Application/chrome.exe'),
    ...application('Google Chrome.app/Contents/MacOS/Google Chrome', 'Google/Chrome/Application/chrome.exe'),
  ];
  const path = process.env.CHROMIUM ?? findProgram(...places);
  return optional(path, 'Chromium', 'install it or Chrome, or set CHROMIUM to its path');
}

export function findFirefox() {
  const places = application('Firefox.app/Contents/MacOS/firefox', 'Mozilla Firefox/firefox.exe');
  const path = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox', ...places);
  return optional(path, 'Firefox', 'install it, or set FIREFOX to its path');
}

/** The shell of Safari's engine, which macOS brings with it. */
export function findJavaScriptCore() {
  const path = findProgram(
    'jsc',
    '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc',
  );
  return optional(path, 'JavaScriptCore', 'on Debian, run apt-get install libjavascriptcoregtk-4.0-bin');
}

/** The driver of WebKitGTK's browser, which needs a display. */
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

/** The path of `emcc`. conda-forge's needs its own folder on PATH, for its Python and its Node. */
export function findEmscripten() {
  const name = 'emscripten-4.0.9';
  if (!findProgram('emcc') && fromConda(name, 'emcc', ['emscripten=4.0.9']))
    prependToPath(...programFolders(name));
  return optional(findProgram('emcc'), 'Emscripten', 'put emcc or micromamba on PATH');
}

export function findCbindgen() {
  return optional(findProgram('cbindgen'), 'the C header', 'run cargo install cbindgen@0.29');
}

export function findValgrind() {
  const path = process.platform === 'linux' && process.arch === 'x64' ? findProgram('valgrind') : undefined;
  return optional(path, "the C library's gate for secrets", 'install Valgrind, on Linux for x86-64');
}
