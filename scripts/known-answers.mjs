// npm run known-answers: writes ts/self-tests/answers/, after a change to an operation, a table's shape or the list of curves.

import { need } from './prerequisites.mjs';
import { findRuntime } from './setup.mjs';
import { fail, packageBin, run } from './shell.mjs';

need('rust', 'cc', 'vite');
const node = findRuntime('node', 24) ?? fail('the known answers need Node 24, which has relaxed SIMD');
run(process.execPath, ['scripts/build.mjs']);
run(node, [packageBin('vitest'), 'run', '--project', 'secrets', 'known-answers', '--update']);
run(process.execPath, ['scripts/build.mjs']);
