import { OVER_FP } from '../api/coordinates.js';
import { createPointClass, type PointClass } from '../api/point.js';
import { wasm } from './module.js';

export const Point: PointClass<bigint> = createPointClass({
  wasm,
  curve: 0,
  coordinates: OVER_FP,
  bigEndian: true,
});
