import { type CurveDescription, type SearchOptions, searchCurve } from 'fourfold/lab';
import { serveTask } from '../../state/serve-task.js';

export interface SearchState {
  tried: number;
  curve?: CurveDescription;
}

serveTask<SearchOptions, SearchState>(function* (options) {
  const search = searchCurve(options);
  let tried = 0;
  for (let slice = search.next(); ; slice = search.next()) {
    if (slice.done) return yield { tried, curve: slice.value };
    tried = slice.value.tried;
    yield { tried };
  }
});
