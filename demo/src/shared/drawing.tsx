// Small parts of the SVG drawings. Their `style` is a list of classes from figures.css.

import type { ComponentChildren, SVGAttributes } from 'preact';

export type Vector = readonly [x: number, y: number];

/** The class that colours sub-scalar number `index`, counted from 0. */
export const colourOf = (index: number) => `k${index + 1}`;

interface DrawingProps
  extends Pick<SVGAttributes<SVGSVGElement>, 'class' | 'onPointerDown' | 'onPointerMove' | 'onClick'> {
  width: number;
  height: number;
  /** What the drawing shows, for a reader who cannot see it. */
  label: string;
  children: ComponentChildren;
}

export function Drawing({ width, height, label, children, ...rest }: DrawingProps) {
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      {...rest}
    >
      {children}
    </svg>
  );
}

/** Where a pointer event fell, in the pixels of the drawing that handles it. */
export function pointerIn(event: MouseEvent): Vector {
  const box = (event.currentTarget as Element).closest('svg')?.getBoundingClientRect() as DOMRect;
  return [event.clientX - box.left, event.clientY - box.top];
}

/** The index of the position nearest to `target`. */
export function nearestTo([x, y]: Vector, positions: readonly Vector[]): number {
  const distance = (index: number) => Math.hypot(positions[index][0] - x, positions[index][1] - y);
  return positions.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
}

const pair = ([x, y]: Vector) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export const polyline = (points: readonly Vector[]) =>
  points.length > 0 ? `M${points.map(pair).join('L')}` : '';

/** Thousands of dots as one path, which draws far faster than as many elements. */
export function Dots({ at, radius, style }: { at: readonly Vector[]; radius: number; style: string }) {
  const path = at.map((point) => `M${pair(point)}h0`).join('');
  return <path class={`stroke ${style}`} style={{ strokeWidth: 2 * radius }} d={path} />;
}

export function Dot({ at: [x, y], radius = 5, style }: { at: Vector; radius?: number; style: string }) {
  return <circle class={style} cx={x} cy={y} r={radius} />;
}

interface ArrowProps {
  from: Vector;
  to: Vector;
  style: string;
  /** How far short of `to` the tip stops. */
  gap?: number;
  /** How far the middle bows to one side, as a share of the length. */
  bend?: number;
}

export function Arrow({ from, to, style, gap = 0, bend = 0 }: ArrowProps) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length <= gap + 1) return null;
  const control: Vector = [from[0] + dx / 2 + dy * bend, from[1] + dy / 2 - dx * bend];
  const heading = Math.atan2(to[1] - control[1], to[0] - control[0]);
  const behind = ([x, y]: Vector, distance: number, turn = 0): Vector => [
    x - distance * Math.cos(heading + turn),
    y - distance * Math.sin(heading + turn),
  ];
  const tip = behind(to, gap);
  const head = Math.min(10, (length - gap) / 2);
  return (
    <g>
      <path
        class={`stroke ${style}`}
        d={`M${pair(from)}Q${pair(control)} ${pair(behind(tip, head * 0.8))}`}
      />
      <path
        class={`solid ${style}`}
        d={`${polyline([tip, behind(tip, head, 0.42), behind(tip, head, -0.42)])}z`}
      />
    </g>
  );
}

interface LabelProps {
  at: Vector;
  /** `_1` is a subscript and `^2` a superscript. */
  text: string;
  style?: string;
  anchor?: 'start' | 'middle' | 'end';
}

export function Label({ at: [x, y], text, style = 'muted', anchor = 'middle' }: LabelProps) {
  const parts = text.split(/([_^](?:\d+|[a-z]+))/);
  const shift = (index: number) => (index % 2 === 1 ? (parts[index][0] === '_' ? 4 : -5) : 0);
  return (
    <text class={`label ${style}`} x={x} y={y} text-anchor={anchor}>
      {parts.length === 1
        ? text
        : parts.map((part, index) => (
            <tspan
              key={index}
              dy={shift(index) - shift(index - 1)}
              font-size={index % 2 === 1 ? '72%' : undefined}
            >
              {index % 2 === 1 ? part.slice(1) : part}
            </tspan>
          ))}
    </text>
  );
}
