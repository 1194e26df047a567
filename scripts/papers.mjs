// npm run papers -- [--counts] [section ...]: prints the papers' tables beside our figures, and fails if one is
// out of tolerance. `--counts` leaves out whatever is timed.

import { needRust } from './setup.mjs';
import { run } from './shell.mjs';

const args = process.argv.slice(2);
// Counts do not depend on the optimiser, so they reuse the tests' build.
const profile = args.includes('--counts') ? 'dev' : 'release';

needRust();
run('cargo', ['run', '-q', '--profile', profile, '-p', 'fourfold-lab', '--bin', 'papers', '--', ...args]);
