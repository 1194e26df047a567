import { gzipSync } from 'node:zlib';
import { bundleForBrowser } from '../../scripts/browser.mjs';

/**
 * The size in bytes that importing everything from an entry adds to an application, bundled and gzipped.
 * @param {string} entry
 */
export async function gzippedSize(entry) {
  return gzipSync(await bundleForBrowser(`export * from 'fourfold/${entry}';`)).length;
}
