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

/** Saves a drawing with its styles written out as attributes, so that it looks the same in any program. */
export function downloadSvg(fileName: string, svg: SVGSVGElement) {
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
  const { backgroundColor } = getComputedStyle(svg.closest('.card') ?? document.body);
  copy.insertAdjacentHTML('afterbegin', `<rect width="100%" height="100%" fill="${backgroundColor}" />`);
  download(fileName, 'image/svg+xml', new XMLSerializer().serializeToString(copy));
}
