// Saving what the page shows as a file.

export function download(fileName: string, type: string, content: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** What the style sheets may set on a shape, and its children inherit. */
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'dominant-baseline',
];

/** A copy with its styles written out as attributes, so that it looks the same in any program. */
function paintedCopy(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [svg, ...svg.querySelectorAll('*')].forEach((element, index) => {
    const style = getComputedStyle(element);
    const inherited = element === svg ? undefined : getComputedStyle(element.parentElement as Element);
    for (const property of PAINT) {
      const value = style.getPropertyValue(property);
      if (value === inherited?.getPropertyValue(property)) copies[index].removeAttribute(property);
      else copies[index].setAttribute(property, value);
    }
    copies[index].removeAttribute('class');
  });
  return copy;
}

function svgElement(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

const KEY_HEIGHT = 20;
const MARGIN = 12;

/** One key of a legend: its swatch, and its meaning as plain text. */
function keyRow(key: Element, top: number): SVGElement {
  const meaning = key.cloneNode(true) as Element;
  // KaTeX writes each formula twice, and pads it with zero-width spaces.
  for (const duplicate of meaning.querySelectorAll('.katex-mathml')) duplicate.remove();
  const { color, fontFamily, fontSize } = getComputedStyle(key);
  const text = svgElement('text', {
    x: 20,
    y: 12,
    fill: color,
    'font-family': fontFamily,
    'font-size': fontSize,
  });
  text.textContent = meaning.textContent.replaceAll('\u200b', '');
  const row = svgElement('g', { transform: `translate(0 ${top})` });
  row.append(paintedCopy(key.querySelector('svg') as SVGSVGElement), text);
  return row;
}

/** Saves a drawing, with the keys of its legend in rows below it. */
export function downloadSvg(fileName: string, svg: SVGSVGElement, keys: Element[]) {
  const { width, height } = svg.getBoundingClientRect();
  const rowTop = (index: number) => height + (index + 0.5) * KEY_HEIGHT;
  const fullHeight = keys.length > 0 ? rowTop(keys.length) : height;
  const { backgroundColor } = getComputedStyle(svg.closest('.card') ?? document.body);
  const size = { width: width + 2 * MARGIN, height: fullHeight + 2 * MARGIN };
  const sheet = svgElement('svg', {
    ...size,
    viewBox: [-MARGIN, -MARGIN, size.width, size.height].join(' '),
  });
  sheet.append(
    svgElement('rect', { ...size, x: -MARGIN, y: -MARGIN, fill: backgroundColor }),
    paintedCopy(svg),
    ...keys.map((key, index) => keyRow(key, rowTop(index))),
  );
  download(fileName, 'image/svg+xml', new XMLSerializer().serializeToString(sheet));
}
