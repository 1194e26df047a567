// The tests import the built package by its name, as a user does. A test's folder says where it runs.

import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findChromium } from './scripts/setup.mjs';

const EVERYWHERE = 'test/*.test.{js,ts}';
const patience = { testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      {
        // Run once in Node 20 and once in Node 24.
        test: {
          name: 'node',
          include: [EVERYWHERE, 'test/node/**/*.test.{js,ts}'],
          // Node itself loads the package, with nothing rewritten.
          server: { deps: { external: [/\/dist\//] } },
          ...patience,
        },
      },
      {
        test: {
          name: 'chromium',
          include: [EVERYWHERE],
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: { executablePath: findChromium() } }),
            instances: [{ browser: 'chromium' }],
          },
          ...patience,
        },
      },
      {
        // Run in Node 24, which has every back end.
        test: {
          name: 'secrets',
          include: ['test/secrets/*.test.js'],
          server: { deps: { external: [/\/dist\//, /\/secrets\/(taint|faults\/mutate)/, /wasm-binary/] } },
          ...patience,
        },
      },
      {
        // Likewise.
        test: {
          name: 'differential',
          include: ['test/differential/*.test.js'],
          server: { deps: { external: [/\/dist\//, /\/differential\/(inputs|models)\.js/] } },
          ...patience,
        },
      },
      {
        test: {
          name: 'engines',
          include: ['test/engines/*.test.js'],
          server: { deps: { external: [/\/dist\//] } },
          ...patience,
        },
      },
      // Run only on request, since it installs many packages many times.
      {
        test: { name: 'apps', include: ['test/apps/*.test.js'], testTimeout: 900_000, hookTimeout: 900_000 },
      },
      {
        // Run once: these tests start their own runtimes, browsers, bundlers and compilers.
        test: {
          name: 'system',
          include: ['test/system/**/*.test.{js,ts}'],
          server: { deps: { external: [/\/dist\//] } },
          ...patience,
        },
      },
    ],
  },
});
