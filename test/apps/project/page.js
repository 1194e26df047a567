// Logs what the libraries compute in a browser: at first, and again once fourfold's chunk has arrived.

import { standIns } from 'fourfold/secp256k1';
import { JOBS, transcript } from './jobs.js';

const first = await transcript(JOBS);
while (standIns().some(({ reason }) => reason?.includes('still loading'))) {
  await new Promise((resolve) => setTimeout(resolve, 10));
}
console.info(JSON.stringify({ first, transcript: await transcript(JOBS), standIns: standIns() }));
