// Reads the curves' vectors for the tests that cover many curves.

const files = import.meta.glob('./vectors/curves/*.json', { eager: true, import: 'default' });

export const curveVectors = (id) => files[`./vectors/curves/${id}.json`];

/** The integers of the vectors, which may be signed hex, alone or in arrays and points. */
export function big(value) {
  if (typeof value === 'string') return value.startsWith('-') ? -BigInt(value.slice(1)) : BigInt(value);
  if (typeof value === 'number') return BigInt(value);
  if (Array.isArray(value)) return value.map(big);
  return value && { x: big(value.x), y: big(value.y) };
}
