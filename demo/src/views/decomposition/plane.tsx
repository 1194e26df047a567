// A stretch of the plane along the first axis: the lattice, its cells, and the target, which can be dragged.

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
import { brief, clamp } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import { cellOutline, latticePoints, plus, project } from './geometry.js';
import { hasWideCells, type Model } from './model.js';

const MARGIN = 40;

export function Plane({ model: { curve, k, split }, width }: { model: Model; width: number }) {
  // About how far apart lattice points are drawn.
  const spacing = clamp(width / 5, 60, 100);
  const height = Math.round(spacing * 3.6);
  // The axis is cut into equal pages, so that the picture stands still while k moves within one.
  const length = width - 2 * MARGIN;
  const idealPage = BigInt(Math.ceil((Math.sqrt(Number(split.determinant)) * length) / spacing));
  const pages = (curve.n + idealPage - 1n) / idealPage;
  const isAxisShort = hasWideCells(curve, split);
  const page = isAxisShort ? idealPage : (curve.n + pages - 1n) / pages;
  const first = (k / page) * page;
  const last = (first + page < curve.n ? first + page : curve.n) - 1n;
  const unit = Number(page) / length;

  const direction = (vector: bigint[]): Vector => project([vector[0], -vector[1]], unit);
  const origin: Vector = [isAxisShort ? width / 2 : MARGIN, height / 2];
  const place = ([x, y]: bigint[]) => plus(origin, direction([x - first, y]));
  const [target, nearest] = [place(split.target), place(split.nearest)];
  const basis = split.basis.map(direction);
  const cell = cellOutline(basis);
  const cellAt = (centre: Vector) => `${polyline(cell.map((corner) => plus(centre, corner)))}z`;
  const reach = 2 * spacing;
  const points = latticePoints(nearest, basis, [-reach, -reach], [width + reach, height + reach]);
  // The basis is shown above the axis, on the side that the target is not.
  const spot: Vector = [width * (target[0] > width / 2 ? 0.2 : 0.8), height / 4];
  const basisOrigin = points[nearestTo(plus(plus(spot, basis[0], -0.5), basis[1], -0.5), points)] ?? nearest;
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
    <Drawing width={width} height={height} label={label}>
      <path class="lit-soft" d={cellAt(nearest)} />
      <path class="grid" d={points.map(cellAt).join('')} />
      <path class="stroke thin ink" d={cellAt(nearest)} />
      <path class="axis" d={`M0 ${height / 2}H${width}`} />
      <Dots at={points} radius={3} style="backdrop" />
      {(isAxisShort ? [] : [first, last]).map((end, index) => {
        const [x, y] = place([end, 0n]);
        return (
          <g key={index}>
            <path class="axis" d={`M${x} ${y - 5}v10`} />
            <Label at={[x, y + 16]} text={brief(end, 7)} style="muted small halo" />
          </g>
        );
      })}
      {basis.map((vector, index) => (
        <g key={index}>
          <Arrow from={basisOrigin} to={plus(basisOrigin, vector)} gap={4} style="thin ink" />
          <Label at={plus(basisOrigin, vector, 0.5)} text={`v_${index + 1}`} style="ink symbol halo" />
        </g>
      ))}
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
      {!isAxisShort && (
        <rect
          class="draggable"
          y={height / 2 - 50}
          width={width}
          height={100}
          onPointerDown={drag}
          onPointerMove={drag}
        />
      )}
    </Drawing>
  );
}
