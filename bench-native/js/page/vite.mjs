// What the benchmark page needs of Vite.

import { ISOLATION } from '../../../scripts/browser.mjs';
import { NATIVE_RUN, nativeHandler } from './endpoint.mjs';

const COPY = /\?(second|third)-copy$/;

/**
 * An entry runs one back end at a time. `fourfold/<entry>?second-copy` and `?third-copy` each have a state of their
 * own, so that several back ends can take turns in one thread.
 * @type {import('vite').Plugin}
 */
const copies = {
  name: 'copies',
  enforce: 'pre',
  async resolveId(source, importer) {
    const [suffix] = COPY.exec(source) ?? COPY.exec(importer ?? '') ?? [];
    if (!suffix) return undefined;
    const original = await this.resolve(source.replace(COPY, ''), importer?.replace(COPY, ''));
    return original && original.id + suffix;
  },
};

/** @type {import('vite').Plugin[]} */
export const benchmarkPlugins = [
  copies,
  {
    name: 'benchmark',
    config: () => ({ server: { headers: ISOLATION }, worker: { plugins: () => [copies] } }),
    configureServer({ middlewares }) {
      middlewares.use('/measure-native', nativeHandler(NATIVE_RUN));
    },
  },
];
