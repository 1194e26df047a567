// The site, built once and visited in each browser. `npm run demo:test` adds the slow tests, all of Firefox's, and WebKit.

import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { findWebKit } from '../../../scripts/setup.mjs';
import { DRIVERS, serveSite, visitSite, WHOLE } from './site.js';
import { benchTests } from './suites/bench.js';
import { constantsTests } from './suites/constants.js';
import { frontTests } from './suites/front.js';
import { historyTests } from './suites/history.js';
import { inputTests } from './suites/input.js';
import { lessonTests } from './suites/lessons.js';
import { looksTests } from './suites/looks.js';
import { manualTests, searchTests } from './suites/manual.js';
import { stateTests } from './suites/state.js';
import { viewTests } from './suites/views.js';
import { webKitTests } from './suites/webkit.js';
import { enter, forgetSettings, page, site } from './visitor.js';

let server;

beforeAll(async () => {
  server = await serveSite();
});
afterAll(() => server?.close());

describe('the manual', () => manualTests(() => server.outDir));

for (const [name, driver] of Object.entries(DRIVERS)) {
  const isChromium = name === 'Chromium';
  describe.skipIf(!driver.find())(`in ${name}`, () => {
    beforeAll(async () => enter(await visitSite(server.base, driver)));
    afterEach(async () => {
      await forgetSettings();
      expect(page.faults.splice(0)).toEqual([]);
    });
    afterAll(() => site?.close());

    describe('the front page', () => frontTests(isChromium));
    describe.runIf(isChromium || WHOLE)('state', stateTests);
    describe.runIf(isChromium || WHOLE)('the history', historyTests);
    describe.runIf(isChromium || WHOLE)('views', viewTests);
    describe.runIf(isChromium || WHOLE)('input and links', inputTests);
    describe.runIf(isChromium || WHOLE)('constants', constantsTests);
    describe.runIf(isChromium || WHOLE)('lessons', lessonTests);
    describe.runIf(isChromium || WHOLE)('the benchmark page', () => benchTests(isChromium));
    describe.runIf(isChromium || WHOLE)('the manual’s search', searchTests);
    if (isChromium) describe('looks', looksTests);
  });
}

describe.runIf(WHOLE && findWebKit())('in WebKit', () => webKitTests(() => server.base));
