// Serves a run. A module with a top-level await, as libauth has, would miss the page's request if it were imported
// before the handler is in place.

import { serveTask } from '../../state/serve-task.js';
import type { RunRequest } from './race.js';

serveTask(async function* (request: RunRequest) {
  const { race } = await import('./race.js');
  yield* race(request);
});
