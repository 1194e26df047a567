// Time and memory at ever larger inputs: the cost of each byte or signature should stay level.

import { execFileSync } from 'node:child_process';
import { findRuntime } from '../../../scripts/setup.mjs';
import { ROOT } from '../../../scripts/shell.mjs';
import { formatRows } from '../format.mjs';

/** This and the following are fragments of a program. Each defines `work`, a call on an input of `size`. */
const SIGNING = `
  const message = new Uint8Array(size).fill(1);
  const work = () => ted127.sign(message, secretKey).length === 64;`;
/**
 * @param {string} scheme
 * @param {string} work An expression. It may use `items`, which are valid, and `corrupted`, where one in a hundred is not.
 */
const onItems = (scheme, work) => `
  const signer = ${scheme}.signer(secretKey);
  const items = Array.from({ length: size }, (_, index) => {
    const message = new Uint8Array(Uint32Array.of(index).buffer);
    return { signature: signer.sign(message), message, publicKey: signer.publicKey };
  });
  const corrupted = items.map((item, index) => (index % 100 === 99 ? { ...item, message: secretKey } : item));
  const keys = items.map((item) => item.publicKey);
  const work = () => ${work};`;
/** @param {string} scheme */
const each = (scheme) =>
  onItems(scheme, `${scheme}.verifyEach(corrupted).every((valid, index) => valid === index % 100 < 99)`);

/**
 * Runs `work` in a new process. Returns the seconds that it took, and the bytes by which the call raised the peak of resident
 * memory.
 * @param {string} setUp
 * @param {number} size
 * @returns {[number, number]}
 */
function cost(setUp, size) {
  const program = `
    import { ted127 } from 'fourfold';
    import { secp256k1 } from 'fourfold/secp256k1';
    const { secretKey } = ted127.keygen();
    const prepare = (size) => { ${setUp} return work; };
    for (let round = 0, warmUp = prepare(${Math.min(Math.max(size / 100, 64), 1e5)}); round < 50; round++) warmUp();
    const work = prepare(${size});
    const [start, peak] = [performance.now(), process.resourceUsage().maxRSS];
    if (!work()) throw new Error('wrong result');
    console.log(JSON.stringify([(performance.now() - start) / 1000, (process.resourceUsage().maxRSS - peak) * 1024]));`;
  const node = findRuntime('node', 24) ?? process.execPath;
  return JSON.parse(
    execFileSync(node, ['--input-type=module', '--eval', program], { cwd: ROOT, encoding: 'utf8' }),
  );
}

/** @param {{ quick: boolean }} settings */
export function report({ quick }) {
  const series = [
    { name: 'ted127 sign, bytes', setUp: SIGNING, sizes: [1e7, 1e8, 1e9] },
    ...Object.entries({
      'ted127 verifyBatch': onItems('ted127', 'ted127.verifyBatch(items)'),
      'ted127 verifyEach': each('ted127'),
      'secp256k1 verifyEach': each('secp256k1'),
      'secp256k1 getSharedSecretEach': onItems(
        'secp256k1',
        'secp256k1.getSharedSecretEach(secretKey, keys).every(Boolean)',
      ),
    }).map(([name, setUp]) => ({ name: `${name}, items`, setUp, sizes: [2e3, 2e4, 2e5] })),
  ];
  const rows = series.flatMap(({ name, setUp, sizes }) =>
    sizes.slice(0, quick ? 2 : 3).map((size) => {
      const [seconds, bytes] = cost(setUp, size);
      return [
        name,
        size.toLocaleString('en'),
        seconds.toFixed(3),
        ((seconds * 1e9) / size).toFixed(1),
        (bytes / 1e6).toFixed(1),
      ];
    }),
  );
  console.log(`\nGrowth\n${formatRows([['', 'size', 'seconds', 'ns each', 'more MB'], ...rows])}`);
}
