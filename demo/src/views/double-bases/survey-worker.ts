// Prices ever larger samples of scalars, so that a rough chart appears at once and then settles.

import { type DoubleBaseCosts, doubleBaseCosts } from 'fourfold/lab';
import { serveTask } from '../../state/serve-task.js';
import type { SurveyRequest } from './model.js';

export interface Survey extends DoubleBaseCosts {
  samples: number;
  /** The share of the work that is done. */
  fraction: number;
}

/** A deeper search costs far more for each scalar. */
const SAMPLES = { 1: [5, 25, 100, 300], 2: [2, 10, 50], 3: [1, 4, 16] };

serveTask<SurveyRequest, Survey>(function* (request) {
  const rounds = SAMPLES[request.depth];
  const total = rounds.reduce((sum, samples) => sum + samples);
  let done = 0;
  for (const samples of rounds) {
    done += samples;
    yield { ...doubleBaseCosts({ ...request, samples }), samples, fraction: done / total };
  }
});
