// The tests import the built package by its name, as a user does. A test's folder decides its project, and
// scripts/stages.mjs decides which runtime runs each project.

import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumPath } from './scripts/setup.mjs';

const EVERYWHERE = 'test/*.test.{js,ts}';
const timeouts = { testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: [EVERYWHERE, 'test/node/**/*.test.{js,ts}'],
          // Node loads the package itself, so that Vitest does not rewrite it.
          server: { deps: { external: [/\/dist\//] } },
          ...timeouts,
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
            provider: playwright({ launchOptions: { executablePath: chromiumPath() } }),
            instances: [{ browser: 'chromium' }],
          },
          ...timeouts,
        },
      },
      {
        // These tests need Node 22 or later, which can run the `fma` back end.
        test: {
          name: 'secrets',
          include: ['test/secrets/*.test.js'],
          server: { deps: { external: [/\/dist\//, /\/secrets\/(taint|faults\/mutate)/, /wasm-binary/] } },
          ...timeouts,
        },
      },
      {
        // These tests need Node 22 or later too.
        test: {
          name: 'differential',
          include: ['test/differential/*.test.js'],
          server: { deps: { external: [/\/dist\//, /\/differential\/(inputs|models)\.js/] } },
          ...timeouts,
        },
      },
      {
        test: {
          name: 'engines',
          include: ['test/engines/*.test.js'],
          server: { deps: { external: [/\/dist\//] } },
          ...timeouts,
        },
      },
      // This project runs only on request, because it installs many packages many times.
      {
        test: { name: 'apps', include: ['test/apps/*.test.js'], testTimeout: 900_000, hookTimeout: 900_000 },
      },
      {
        // These tests start their own runtimes, browsers, bundlers and compilers.
        test: {
          name: 'system',
          include: ['test/system/**/*.test.{js,ts}'],
          server: { deps: { external: [/\/dist\//] } },
          ...timeouts,
        },
      },
    ],
  },
});
