import * as Plot from '@observablehq/plot';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** An Observable Plot chart, for a `Figure` to draw. Colours may be tokens, such as `var(--k1)`. */
export function Chart({ label, options }: { label: string; options: Plot.PlotOptions }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chart = Plot.plot({ style: '--plot-background: var(--surface)', ...options, ariaLabel: label });
    chart.setAttribute('role', 'img');
    // Plot labels its groups, which have no role that could carry a label.
    for (const group of chart.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    host.current?.replaceChildren(chart);
  }, [label, options]);
  return <div ref={host} />;
}
