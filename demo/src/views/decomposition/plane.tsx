// A stretch of the plane along the first axis: the lattice, its cells, and the target, which can be dragged.

import { Arrow, Dot, Dots, Drawing, Label, pointerIn, polyline, type Vector } from '../../shared/drawing.js';
import { brief, clamp } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import { cellOutline, latticePoints, plus, project } from './geometry.js';
import type { Model } from './model.js';

/** About how far apart lattice points are drawn. */
const SPACING = 100;
const MARGIN = 34;
const HEIGHT = 340;

export function Plane({ model: { curve, k, split }, width }: { model: Model; width: number }) {
  // The axis is cut into equal pages, so that the picture stands still while k moves within one.
  const length = width - 2 * MARGIN;
  const idealPage = BigInt(Math.ceil((Math.sqrt(Number(split.determinant)) * length) / SPACING));
  const pages = (curve.n + idealPage - 1n) / idealPage;
  const page = (curve.n + pages - 1n) / pages;
  const first = (k / page) * page;
  const last = (first + page < curve.n ? first + page : curve.n) - 1n;
  const unit = Number(page) / length;

  const direction = (vector: bigint[]): Vector => project([vector[0], -vector[1]], unit);
  const place = ([x, y]: bigint[]) => plus([MARGIN, HEIGHT / 2], direction([x - first, y]));
  const [target, nearest] = [place(split.target), place(split.nearest)];
  const basis = split.basis.map(direction);
  const cell = cellOutline(basis);
  const cellAt = (centre: Vector) => `${polyline(cell.map((corner) => plus(centre, corner)))}z`;
  const reach = 2 * SPACING;
  const points = latticePoints(nearest, basis, [-reach, -reach], [width + reach, HEIGHT + reach]);
  const corner: Vector = [target[0], nearest[1]];
  const [toRight, upward] = [target[0] >= nearest[0] ? 1 : -1, target[1] <= nearest[1] ? 1 : -1];

  function drag(event: PointerEvent) {
    if (event.buttons !== 1) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const pixels = BigInt(Math.round(clamp(pointerIn(event)[0] - MARGIN, 0, length)));
    const dragged = first + (pixels * page + BigInt(length >> 1)) / BigInt(length);
    setParams({ k: String(dragged < last ? dragged : last) });
  }
  const label = `The target (k, 0) lies in the cell of the lattice point (${split.nearest.join(', ')}).`;
  return (
    <Drawing width={width} height={HEIGHT} label={label}>
      <path class="lit-soft" d={cellAt(nearest)} />
      <path class="grid" d={points.map(cellAt).join('')} />
      <path class="stroke thin ink" d={cellAt(nearest)} />
      <path class="axis" d={`M0 ${HEIGHT / 2}H${width}`} />
      <Dots at={points} radius={3} style="backdrop" />
      {[first, last].map((end, index) => {
        const [x, y] = place([end, 0n]);
        return (
          <g key={index}>
            <path class="axis" d={`M${x} ${y - 5}v10`} />
            <Label at={[x, y + 16]} text={brief(end, 7)} style="muted small halo" />
          </g>
        );
      })}
      {basis.map((vector, index) => {
        const from: Vector = points.reduce(
          (best, point) =>
            distanceToKey(point, target, width) < distanceToKey(best, target, width) ? point : best,
          nearest,
        );
        const tip = plus(from, vector);
        return (
          <g key={index}>
            <Arrow from={from} to={tip} gap={4} style="thin ink" />
            <Label at={plus(from, vector, 0.55)} text={`v_${index + 1}`} style="ink symbol halo" />
          </g>
        );
      })}
      <path class="stroke thick k1" d={polyline([nearest, corner])} />
      <path class="stroke thick k2" d={polyline([corner, target])} />
      <Dot at={nearest} radius={5.5} style="solid ink" />
      <Label at={[(nearest[0] + corner[0]) / 2, corner[1] + 16 * upward]} text="k_1" style="k1 symbol" />
      <Label
        at={[corner[0] + 20 * toRight, (corner[1] + target[1]) / 2 + 4 * upward]}
        text="k_2"
        style="k2 symbol"
      />
      <Dot at={target} radius={9} style="lit ringed" />
      <Label at={[target[0], target[1] - 22 * upward]} text="(k, 0)" style="ink symbol halo" />
      <rect
        class="draggable"
        fill="transparent"
        y={HEIGHT / 2 - 50}
        width={width}
        height={100}
        onPointerDown={drag}
        onPointerMove={drag}
      />
    </Drawing>
  );
}

/** The basis is drawn on the side that the target is not. */
function distanceToKey([x, y]: Vector, target: Vector, width: number) {
  return Math.hypot(x - width * (target[0] > width / 2 ? 0.22 : 0.78), y - HEIGHT / 2);
}
