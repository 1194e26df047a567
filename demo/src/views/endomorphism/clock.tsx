// The subgroup as a dial of multiples of G, with a chord from each point to its image.

import { applyEndomorphism, type ListedPoint } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import { Arrow, Dot, Drawing, Label, pointerIn, polyline, type Vector } from '../../shared/drawing.js';
import { pointText } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import type { Model } from './model.js';

/** More chords than this would be a grey disc, so a larger group has evenly spaced ones. */
const MOST_CHORDS = 450;

export function Clock({ model, from, to, width }: { model: Model; from: bigint; to: bigint; width: number }) {
  const { curve, map, points } = model;
  const n = Number(curve.n);
  const height = Math.min(width, 420);
  const radius = height / 2 - 44;
  function place(multiple: bigint, distance = radius): Vector {
    const angle = (2 * Math.PI * Number(multiple)) / n;
    return [width / 2 + distance * Math.sin(angle), height / 2 - distance * Math.cos(angle)];
  }
  const stride = Math.ceil(n / MOST_CHORDS);
  const chords = useMemo(() => {
    const imageOf = ({ x, y }: ListedPoint) =>
      points.get(pointText(applyEndomorphism(curve.handle, map.name, { x, y })));
    return [...points.values()].flatMap((point) =>
      point.k && Number(point.k) % stride === 0 ? [[point.k, imageOf(point)?.k ?? 0n]] : [],
    );
  }, [points, map.name]);

  function pick(event: MouseEvent) {
    const [x, y] = pointerIn(event);
    const turns = Math.atan2(x - width / 2, height / 2 - y) / (2 * Math.PI);
    setParams({ point: String(Math.round((turns + 1) * n) % n || 1) });
  }
  const label = `A dial of the ${n} multiples of G. The map takes multiple ${from} to multiple ${to}.`;
  return (
    <Drawing width={width} height={height} label={label} class="pickable" onClick={pick}>
      <path class="chords" d={chords.map((ends) => polyline(ends.map((end) => place(end)))).join('')} />
      <circle class="axis" cx={width / 2} cy={height / 2} r={radius} />
      <Dot at={place(0n)} radius={3} style="hollow muted" />
      <Label at={place(0n, radius + 13)} text="0" style="muted small" />
      <Arrow from={place(from)} to={place(to)} gap={7} style="k2" />
      <Dot at={place(from)} radius={6} style="solid k1" />
      <Dot at={place(to)} radius={6} style="solid k2" />
      <Label at={place(from, radius + 26)} text={String(from)} style="k1 strong halo" />
      <Label at={place(to, radius + 26)} text={String(to)} style="k2 strong halo" />
    </Drawing>
  );
}
