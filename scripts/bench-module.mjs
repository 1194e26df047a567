// Builds the module that times the papers' methods, and puts it where the benchmark page fetches it.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildBenchModule } from './native.mjs';
import { ROOT } from './shell.mjs';

copyFileSync(buildBenchModule(), join(ROOT, 'demo/public/bench.wasm'));
