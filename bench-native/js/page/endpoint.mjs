// Lets the benchmark page time native code on the machine that serves it. The endpoint runs one fixed command, reads
// nothing from the request but who sent it, and answers only the site's own pages on loopback.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT } from '../../../scripts/shell.mjs';

/** The command of a native run. It takes only a few rounds, because the page asks for one before each of its stages. */
export const NATIVE_RUN = [
  'bench-native/js/commands/bench-native.mjs',
  ...['--json', '--quick', '--seconds', '0', '/method/', '/protocol/'],
];

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** How many of the last lines of a failed command's output are sent. A compiler states its error there. */
const LINES_OF_FAILURE = 4;

/**
 * The status and the reason with which a request is refused, if it is.
 * @param {import('node:http').IncomingMessage} request
 * @returns {[number, string] | undefined}
 */
export function refusal({ method, headers: { host = '', origin }, socket }) {
  if (!LOOPBACK_ADDRESS.test(socket.remoteAddress ?? ''))
    return [403, 'Only this machine may ask for a native run.'];
  // Another site can point its own name at 127.0.0.1, and would then pass the test of the origin.
  if (!LOOPBACK_HOST.test(host)) return [403, 'Open the page at localhost or 127.0.0.1 for a native run.'];
  if (method !== 'POST') return [405, 'A native run needs a POST.'];
  if (origin !== `http://${host}`) return [403, 'Only the pages of this server may ask for a native run.'];
  return undefined;
}

/**
 * @param {string[]} command The arguments of Node.
 * @returns {import('node:http').RequestListener}
 */
export function nativeHandler(command) {
  /** @type {Promise<[number, string]> | undefined} Two runs at once would slow each other, so requests share one. */
  let running;
  function measure() {
    running ??= promisify(execFile)(process.execPath, command, { cwd: ROOT })
      .then(
        ({ stdout }) => /** @type {[number, string]} */ ([200, stdout]),
        ({ message }) =>
          /** @type {[number, string]} */ ([
            500,
            message.trim().split('\n').slice(-LINES_OF_FAILURE).join('\n'),
          ]),
      )
      .finally(() => {
        running = undefined;
      });
    return running;
  }
  return async (request, response) => {
    const [status, body] = refusal(request) ?? (await measure());
    const type = status === 200 ? 'application/json' : 'text/plain; charset=utf-8';
    response.writeHead(status, { 'Content-Type': type, 'X-Content-Type-Options': 'nosniff' }).end(body);
  };
}
