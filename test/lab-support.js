// Reads the curves' vectors for the lab's tests.

const files = import.meta.glob('./vectors/curves/*.json', { eager: true, import: 'default' });

export const curveVectors = (id) => files[`./vectors/curves/${id}.json`];

/** The signed hex of the vectors, alone or in arrays and points. */
export function big(value) {
  if (typeof value === 'string') return value.startsWith('-') ? -BigInt(value.slice(1)) : BigInt(value);
  if (Array.isArray(value)) return value.map(big);
  return value && { x: big(value.x), y: big(value.y) };
}
