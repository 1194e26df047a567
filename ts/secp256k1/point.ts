import { createPointClass, OVER_FP, type PointClass } from '../point.js';
import { instance } from './module.js';

export const Point: PointClass<bigint> = createPointClass({
  instance,
  curve: 0,
  coordinates: OVER_FP,
  bigEndian: true,
});
