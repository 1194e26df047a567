// npm run known-answers: rewrites the expected results of the self-tests, in ts/self-tests/answers. Run it after changing
// an operation, the shape of a precomputed table, or the list of curves.

import { need } from './prerequisites.mjs';
import { findRuntime } from './setup.mjs';
import { fail, packageBin, run } from './shell.mjs';

need('rust', 'cc', 'vite');
const node = findRuntime('node', 24) ?? fail('the known answers need Node 24, which has relaxed SIMD');
run(process.execPath, ['scripts/build.mjs']);
run(node, [packageBin('vitest'), 'run', '--project', 'secrets', 'known-answers', '--update']);
run(process.execPath, ['scripts/build.mjs']);
