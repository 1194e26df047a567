// Wraps asn1js, and throws `INVALID_KEY` wherever an element is missing or of the wrong kind.

import { type BaseBlock, BitString, Constructed, fromBER, ObjectIdentifier } from 'asn1js';
import { invalidKey } from './key.js';

export type Element = BaseBlock;

/** The class of the tags that are written [0], [1] and so on. */
export const CONTEXT_SPECIFIC = 3;

export const malformed = (): Error => invalidKey('the key must be whole SPKI, PKCS#8 or SEC 1, in DER');

/** Parses DER. The elements are views of `der`, so wiping it wipes them. */
export function decode(der: Uint8Array): Element {
  try {
    // By default asn1js copies its input, and tries to parse each octet string, which may be the secret.
    const options = { copyInput: false, parseEmbedded: false, requireFullInput: true, maxDepth: 16 };
    const { offset, result } = fromBER(der, options);
    if (offset !== -1) return result;
  } catch {
    // The errors of asn1js can quote the input, so they are dropped.
  }
  throw malformed();
}

export function childrenOf(element: Element | undefined): Element[] {
  if (!(element instanceof Constructed)) throw malformed();
  return element.valueBlock.value;
}

export const contextTag = (elements: Element[], tag: number): Element | undefined =>
  elements.find(({ idBlock }) => idBlock.tagClass === CONTEXT_SPECIFIC && idBlock.tagNumber === tag);

/** The content of a primitive element. */
export function octetsOf(element: Element | undefined): Uint8Array {
  const block = element?.valueBlock as { valueHexView?: Uint8Array } | undefined;
  if (!block?.valueHexView || element?.idBlock.isConstructed) throw malformed();
  return block.valueHexView;
}

export function bitsOf(element: Element): Uint8Array {
  if (!(element instanceof BitString) || element.valueBlock.unusedBits !== 0) throw malformed();
  return octetsOf(element);
}

export function identifierOf(element: Element | undefined): string {
  if (!(element instanceof ObjectIdentifier)) throw malformed();
  return element.getValue();
}
