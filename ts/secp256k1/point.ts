import { OVER_FP } from '../api/coordinates.js';
import { createPointClass, type PointClass } from '../api/point.js';
import { calls, wasm } from './module.js';

/** The points of secp256k1, for building other protocols. */
export const Point: PointClass<bigint> = createPointClass(wasm, calls, OVER_FP);
