// The points of a curve, with P, its image, and the hops of double-and-add between them.

import type { AffinePoint, Coordinate } from 'fourfold/lab';
import { useMemo } from 'preact/hooks';
import { imageLabel } from '../../shared/curves.js';
import {
  Arrow,
  Dot,
  Dots,
  Drawing,
  Label,
  nearestTo,
  pointerIn,
  polyline,
  type Vector,
} from '../../shared/drawing.js';
import { brief, clamp, pointText } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import type { Model } from './model.js';

const MARGIN = { left: 34, right: 14, top: 14, bottom: 28 };

/** With more hops than this, only the latest are drawn, and without their multiples. */
const MOST_HOPS = 24;

export function Scatter({ model, hop, width }: { model: Model; hop: number; width: number }) {
  const { curve, points, point, image, hops, map } = model;
  const height = clamp(width * 0.52, 330, 440);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];

  /** An element of Fp2 is laid out by its real part, and within that by its imaginary part. */
  function share(value: Coordinate) {
    const p = Number(curve.p);
    return typeof value === 'bigint'
      ? Number(value) / (p - 1)
      : (Number(value[0]) + Number(value[1]) / p) / p;
  }
  const place = ({ x, y }: AffinePoint): Vector => [
    MARGIN.left + share(x) * (right - MARGIN.left),
    bottom - share(y) * (bottom - MARGIN.top),
  ];
  const { all, positions, cloud } = useMemo(() => {
    const all = [...points.values()];
    const radius = clamp(Math.sqrt((width * height) / (all.length + 1)) / 11, 0.7, 3);
    const cloud = (
      <>
        <Dots at={all.filter(({ k }) => k === null).map(place)} radius={radius * 0.8} style="outside" />
        <Dots
          at={all.filter(({ k }) => k !== null).map(place)}
          radius={Math.max(radius, 1.2)}
          style="backdrop"
        />
      </>
    );
    return { all, positions: all.map(place), cloud };
  }, [points, width]);

  function pick(event: MouseEvent) {
    const picked = all[nearestTo(pointerIn(event), positions)];
    if (picked) setParams({ point: picked.k ? String(picked.k) : pointText(picked) });
  }
  const near = ([x, y]: Vector, rise: number): Vector => [
    clamp(x, MARGIN.left + 12, right - 12),
    y - rise < MARGIN.top ? y + rise : y - rise,
  ];
  const trail = hops
    .slice(Math.max(0, hop - MOST_HOPS), hop + 1)
    .flatMap(({ point, multiple }) => (point ? [{ at: place(point), multiple }] : []));
  const [start, end, current] = [place(point), image && place(image), trail.at(-1)];
  const top = curve.p < 10n ** 4n ? brief(curve.p - 1n) : 'p';
  const label = `The points of the curve. P is (${pointText(point)}) and its image is (${pointText(image)}).`;
  return (
    <Drawing
      width={width}
      height={height}
      label={label}
      class={all.length > 0 ? 'pickable' : ''}
      onClick={pick}
    >
      <path class="axis" d={`M${MARGIN.left - 6} ${MARGIN.top}V${bottom + 6}H${right}`} />
      <Label at={[MARGIN.left - 11, MARGIN.top + 2]} text={top} anchor="end" style="muted small" />
      <Label at={[MARGIN.left - 11, bottom + 16]} text="0" anchor="end" style="muted small" />
      <Label at={[right, bottom + 18]} text={top} anchor="end" style="muted small" />
      <Label at={[MARGIN.left - 18, height / 2]} text="y" style="muted symbol" />
      <Label at={[width / 2, bottom + 17]} text="x" style="muted symbol" />
      {cloud}
      <path class="stroke thin dashed ink" d={polyline(trail.map(({ at }) => at))} />
      {trail.map(({ at }, index) => (
        <Dot key={index} at={at} radius={3.5} style="hollow ink" />
      ))}
      {current && (
        <g class="glides" style={{ transform: `translate(${current.at[0]}px, ${current.at[1]}px)` }}>
          <Dot at={[0, 0]} radius={12} style="lit" />
          <Dot at={[0, 0]} radius={3.5} style="solid on-lit" />
        </g>
      )}
      {end && <Arrow from={start} to={end} gap={9} bend={0.16} style="k2" />}
      {hops.length <= MOST_HOPS &&
        trail
          .filter(({ multiple }) => multiple !== 1n && multiple !== map.eigenvalue)
          .map(({ at, multiple }, index) => (
            <Label key={index} at={near(at, 19)} text={`[${multiple}]P`} style="ink halo" />
          ))}
      <Dot at={start} radius={6.5} style="solid k1" />
      <Label at={near(start, 22)} text="P" style="k1 symbol halo" />
      {end && <Dot at={end} radius={6.5} style="solid k2 rimmed" />}
      {end && <Label at={near(end, 24)} text={imageLabel(map.name)} style="k2 symbol halo" />}
    </Drawing>
  );
}
