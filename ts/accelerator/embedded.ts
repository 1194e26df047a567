// What a rewritten library imports where the WebAssembly is in the same file. The first call compiles it.

import * as fastPaths from './fast-paths.js';
import { createAttach } from './link.js';

export const attach = createAttach(() => fastPaths);
