// Tests how the scripts find their tools. Each test runs on a mock machine: an empty home folder, and a PATH of shell
// scripts that imitate programs.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RUST_VERSION } from '../../scripts/setup.mjs';
import { ROOT } from '../../scripts/shell.mjs';
import { scratchFolder } from './project.js';

const scratch = scratchFolder();

const answers = 'echo 1.0';
/** Imitates a conda that creates the environment's folder, and then finds no build for this processor. */
const failingConda = '[ "$1" = --version ] && echo 2.0 && exit; /bin/mkdir -p "$4/conda-meta"; exit 1';
const workingConda =
  '/bin/mkdir -p "$4/bin"; echo "#!/bin/sh" > "$4/bin/rustc"; /bin/chmod +x "$4/bin/rustc"';
const rustup = {
  'bin/rustup': '[ "$2" = install ] && : > "$HOME/installed"; exit 0',
  'bin/rustc': `[ -e "$HOME/installed" ] || exit 1
    [ "$1" = --version ] && echo "rustc $RUSTUP_TOOLCHAIN (mock)" || echo "$HOME"`,
};

/**
 * Runs `code` on a mock machine. It is the path of a script, or statements that can use setup.mjs as `setup`.
 * `programs` maps a path in the home folder to the text of a shell script. The home folder's `bin` is the whole PATH.
 */
function onMachine({ programs = {}, platform = 'linux', node = '24.0.0', env }, code, ...args) {
  const home = mkdtempSync(join(scratch, 'home-'));
  for (const [path, text] of Object.entries(programs)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  const disguise = `Object.defineProperty(process, 'platform', { value: '${platform}' });
    Object.defineProperty(process.versions, 'node', { value: '${node}' });`;
  const program = code.endsWith('.mjs')
    ? [code, ...args]
    : ['--input-type=module', '--eval', `import * as setup from './scripts/setup.mjs'; ${code}`];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(disguise)}`, ...program],
    { cwd: ROOT, encoding: 'utf8', env: { HOME: home, PATH: join(home, 'bin'), ...env?.(home) } },
  );
  return { home, status, stdout: stdout.trim().replaceAll(home, '~'), stderr };
}

describe.skipIf(process.platform === 'win32')('set-up', () => {
  test.each([
    ['linux', ['sh.rustup.rs', 'apt-get install build-essential', 'nvm install']],
    ['darwin', ['sh.rustup.rs', 'xcode-select --install', 'nvm install']],
    ['win32', ['winget install Rustlang', 'winget install Microsoft', 'winget install OpenJS']],
  ])('on %s, all that is missing is named at once, with its command', (platform, commands) => {
    const { status, stderr } = onMachine({ platform, node: '20.18.3' }, 'scripts/test.mjs');
    expect(status).toBe(1);
    expect(stderr.match(/^fourfold: /gm)).toHaveLength(1);
    for (const command of commands) expect(stderr).toContain(command);
  });

  test.each(['build', 'demo', 'papers', 'capi', 'constants', 'known-answers', 'faults'])(
    '%s.mjs asks for a C compiler before it does anything',
    (script) => {
      const { status, stderr } = onMachine({ programs: { 'bin/rustup': answers } }, `scripts/${script}.mjs`);
      expect(status).toBe(1);
      expect(stderr).toMatch(/^fourfold: install this first.*\n- a C compiler.*\n.*\n$/);
    },
  );

  test('Rust comes from conda', () => {
    const code = "setup.needRust(); console.log(process.env.PATH.split(':')[0])";
    const { stdout } = onMachine({ programs: { 'bin/mamba': workingConda } }, code);
    expect(stdout).toBe(`~/.cache/fourfold/rust-${RUST_VERSION}/bin`);
  });

  test.each([{}, { 'bin/conda': failingConda }])(
    'without a working conda, Rust comes from rustup (%#)',
    (conda) => {
      const { home, status } = onMachine({ programs: { ...conda, ...rustup } }, 'setup.needRust()');
      expect([status, existsSync(join(home, 'installed'))]).toEqual([0, true]);
      expect(existsSync(join(home, `.cache/fourfold/rust-${RUST_VERSION}`))).toBe(false);
    },
  );

  test('with neither, the message has the command', () => {
    const { status, stderr } = onMachine({ programs: { 'bin/conda': failingConda } }, 'setup.needRust()');
    expect(status).toBe(1);
    expect(stderr).toContain(`rustup toolchain install ${RUST_VERSION}`);
  });

  test('a runtime that conda cannot solve is skipped, except in CI', () => {
    const programs = { 'bin/micromamba': failingConda };
    const code = 'console.log(setup.findEmscripten())';
    expect(onMachine({ programs }, code)).toMatchObject({ status: 0, stdout: 'undefined' });
    expect(onMachine({ programs, env: () => ({ CI: 'true' }) }, code).status).toBe(1);
  });

  test.each(['findGo', 'findPython', 'findSolc'])('%s prints a notice, and fails in CI', (finder) => {
    const code = `setup.${finder}()`;
    expect(onMachine({}, code)).toMatchObject({ status: 0, stderr: expect.stringContaining('skipping') });
    expect(onMachine({ env: () => ({ CI: 'true' }) }, code).status).toBe(1);
  });

  test('the running Node is used if it has relaxed SIMD, and otherwise Node 24 is looked for', () => {
    const code = 'console.log(setup.findModernNode() === process.execPath)';
    expect(onMachine({ node: '22.12.0' }, code).stdout).toBe('true');
    expect(onMachine({ node: '20.19.0' }, code)).toMatchObject({
      stdout: 'false',
      stderr: expect.stringContaining('skipping Node 24'),
    });
  });

  test.each([
    ['darwin', 'findChromium', 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    ['darwin', 'findFirefox', 'Applications/Firefox.app/Contents/MacOS/firefox'],
    ['win32', 'findChromium', 'Program Files/Google/Chrome/Application/chrome.exe'],
    ['win32', 'findFirefox', 'Program Files/Mozilla Firefox/firefox.exe'],
    ['win32', 'findCbindgen', 'bin/cbindgen.exe'],
  ])('on %s, %s finds %s', (platform, finder, path) => {
    const env = (home) => ({ ProgramFiles: join(home, 'Program Files'), PATHEXT: '.exe' });
    const { stdout } = onMachine(
      { platform, programs: { [path]: '' }, env },
      `console.log(setup.${finder}())`,
    );
    // A Mac may have the real one in /Applications.
    expect(stdout.replace(/^~?\//, '')).toBe(path);
  });

  test('a misspelt stage or module is refused, where it would run no test', () => {
    for (const script of ['test', 'faults', 'secrets']) {
      const { status, stderr } = onMachine({}, `scripts/${script}.mjs`, 'fourQ');
      expect(status).toBe(1);
      expect(stderr).toMatch(/choose from|name an entry/);
    }
  });
});
