// npm run constants: derives every curve's constants and the lists of curves from core/lab/src/definitions.rs.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { need } from './prerequisites.mjs';
import { needRust } from './setup.mjs';
import { ROOT, run } from './shell.mjs';

const shippedCurves = () => readFileSync(join(ROOT, 'ts/api/curve-list.ts'), 'utf8');

need('rust', 'cc', 'vite');
needRust();
const before = shippedCurves();
run('cargo', ['run', '-q', '-p', 'fourfold-lab', '--bin', 'constants']);
if (shippedCurves() !== before) run(process.execPath, ['scripts/known-answers.mjs']);
