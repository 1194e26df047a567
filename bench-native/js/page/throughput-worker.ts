// One worker of the pool. A job is ted127's ECDH on the fastest back end, once on each input.

import { ted127 } from 'fourfold/ted127';
import { inputs } from '../harness.mjs';
import { agreementCells } from '../scheme.mjs';

/** `check` asks whether the results of the last `run` are right. */
export type Job = 'run' | 'check';

const { run, check } = agreementCells(ted127).ECDH;
let secrets: Uint8Array[] = [];

self.onmessage = ({ data }: MessageEvent<Job>) => {
  if (data === 'run') secrets = inputs(run);
  self.postMessage(data === 'run' || secrets.every(check));
};
