// The endpoint's handler on a server of its own, with a small program in place of bench-native.

import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { nativeHandler, refusal } from '../../../bench-native/js/page/endpoint.mjs';

const ECHO = 'console.log(JSON.stringify({ pid: process.pid, args: process.argv.slice(1) }))';

async function serve(program = ECHO) {
  const server = createServer(nativeHandler(['--eval', program, 'fixed']));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const { port } = server.address();
  async function ask({
    method = 'POST',
    path = '/',
    body,
    headers = { origin: `http://127.0.0.1:${port}` },
  } = {}) {
    const [response] = await once(
      request({ host: '127.0.0.1', port, method, path, headers, agent: false }).end(body),
      'response',
    );
    return { status: response.statusCode, body: await text(response) };
  }
  return { server, port, ask };
}

test('nothing of the request reaches the command', async () => {
  const { ask } = await serve();
  const { status, body } = await ask({ path: '/more?args=--list', body: '{"args":["--list"]}' });
  expect([status, JSON.parse(body).args]).toEqual([200, ['fixed']]);
});

test('requests at one time share a run, and a later one has its own', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fourfold-endpoint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The program runs until this file exists, which is after the server has had both requests.
  const gate = join(folder, 'gate');
  const { server, ask } = await serve(
    `(function wait() { fs.existsSync(${JSON.stringify(gate)}) ? ${ECHO} : setTimeout(wait, 5); })()`,
  );
  let received = 0;
  server.on('request', () => ++received === 2 && writeFileSync(gate, ''));
  const [first, second] = await Promise.all([ask(), ask()]);
  expect(second.body).toBe(first.body);
  expect((await ask()).body).not.toBe(first.body);
});

test('a failure is passed on in its own words', async () => {
  const { ask } = await serve('console.error("no compiler"); process.exit(1)');
  expect(await ask()).toEqual({ status: 500, body: expect.stringMatching(/\nno compiler$/) });
});

test('other origins, hosts and methods are refused', async () => {
  const { port, ask } = await serve();
  const statusFor = async (headers) => (await ask({ headers })).status;
  expect(await statusFor({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  expect(await statusFor({})).toBe(403);
  for (const origin of ['null', 'http://site.invalid', `http://127.0.0.1:${port + 1}`]) {
    expect(await statusFor({ origin }), origin).toBe(403);
  }
  for (const host of [`site.invalid:${port}`, `localhost.site.invalid:${port}`]) {
    expect(await statusFor({ host, origin: `http://${host}` }), host).toBe(403);
  }
  expect((await ask({ method: 'GET' })).status).toBe(405);
});

test('a peer that is not on loopback is refused, whatever its headers say', () => {
  const from = (remoteAddress) =>
    refusal({
      method: 'POST',
      headers: { host: 'localhost', origin: 'http://localhost' },
      socket: { remoteAddress },
    })?.[0];
  expect(['127.0.0.1', '::1', '::ffff:127.0.0.1'].map(from)).toEqual([undefined, undefined, undefined]);
  expect(['192.0.2.127', '::ffff:192.0.2.1', '2001:db8::1', undefined].map(from)).toEqual([
    403, 403, 403, 403,
  ]);
});
