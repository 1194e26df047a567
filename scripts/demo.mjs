// npm run demo, demo:build, demo:test and demo:record: serves, builds or tests the site, or records its reference
// benchmark. Each command first builds the package and the benchmark's WebAssembly module.

import { need } from './prerequisites.mjs';
import { packageBin, run } from './shell.mjs';

const [command, ...args] = process.argv.slice(2);
need('rust', 'cc', 'vite');
run(process.execPath, ['scripts/build.mjs']);
run(process.execPath, ['bench-native/js/commands/module.mjs']);
if (command === 'record') run(process.execPath, ['bench-native/js/commands/record-page.mjs']);
else if (command === 'test') {
  process.env.FOURFOLD_WHOLE_SITE = '1';
  run(process.execPath, [packageBin('vitest'), 'run', '--project', 'system', 'test/system/demo', ...args]);
} else run(process.execPath, [packageBin('vite'), command, 'demo', ...args]);
