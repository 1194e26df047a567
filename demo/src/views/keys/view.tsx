// Secret keys live in this view's memory alone. They never become parameters, so no link holds one.

import { bytesToHex } from '@noble/hashes/utils.js';
import { useMemo, useState } from 'preact/hooks';
import { chooseCurve } from '../../shared/curves.js';
import { Follow } from '../../shared/navigation.js';
import { Full, oneOf, optional, parseSmall, randomScalar, range } from '../../shared/numbers.js';
import { type Read, useInputs } from '../../state/inputs.js';
import { setParams } from '../../state/route.js';
import { Button, Checkbox, Group, SelectField, TextField } from '../../ui/controls.js';
import { Figure } from '../../ui/figure.js';
import { prose, tex } from '../../ui/formula.js';
import { Facts, Intro, Section, Verdict, Workbench } from '../../ui/layout.js';
import { Bits, withBitFlipped } from './bits.js';
import { type KeyPair, SUITES, type Suite } from './schemes.js';

const EXAMPLE = { scheme: 'ted127', message: 'Pay Bob 5 coins', part: 'signature', bit: '' };

const PARTS = { signature: 'Signature', message: 'Message', key: 'Public key' };

type Part = keyof typeof PARTS;

/** Every bit of the message is drawn. The schemes themselves take any length. */
const MAX_MESSAGE_BYTES = 256;

interface People {
  alice: KeyPair;
  bob: KeyPair;
  signer: KeyPair;
}

/** Where one scheme both agrees and signs, Alice uses one pair for both. */
function generate({ agreement, signatures }: Suite): People {
  const alice = agreement.keygen();
  return {
    alice,
    bob: agreement.keygen(),
    signer: Object.is(agreement, signatures) ? alice : signatures.keygen(),
  };
}

const people = new Map<Suite, People>();

function compute(read: Read<keyof typeof EXAMPLE>) {
  const suite = SUITES[read('scheme', oneOf(Object.keys(SUITES)))];
  const keys = people.get(suite) ?? generate(suite);
  people.set(suite, keys);
  const message = read('message', (text) => {
    const bytes = new TextEncoder().encode(text);
    if (bytes.length > MAX_MESSAGE_BYTES)
      throw new Error(`this page draws messages of up to ${MAX_MESSAGE_BYTES} bytes`);
    return bytes;
  });
  const part = read('part', oneOf(Object.keys(PARTS) as Part[]));
  const { signer } = keys;
  const length = {
    signature: suite.signatures.sign(message, signer.secretKey),
    message,
    key: signer.publicKey,
  }[part].length;
  const bit = read(
    'bit',
    optional((text) => {
      if (length === 0) throw new Error('an empty message has no bit to flip');
      return parseSmall(text, 0, 8 * length - 1);
    }),
  );
  return { suite, message, part, bit };
}

/** The digit that holds bit `marked` is highlighted. */
function Hex({ bytes, marked, name }: { bytes: Uint8Array; marked?: number; name?: string }) {
  const hex = bytesToHex(bytes);
  const digits = [...hex].map((digit, index) =>
    index === (marked ?? -1) >> 2 ? <mark>{digit}</mark> : digit,
  );
  return (
    <span class="number hex" data-bytes={name}>
      {range(Math.ceil(hex.length / 8)).map((group) => (
        <span key={group}>{digits.slice(8 * group, 8 * group + 8)}</span>
      ))}
    </span>
  );
}

function Agreement({
  suite,
  keys: { alice, bob },
  revealed,
}: {
  suite: Suite;
  keys: People;
  revealed: boolean;
}) {
  const sides = [
    { name: 'Alice', own: alice, other: bob, letters: ['a', 'A', 'B'] },
    { name: 'Bob', own: bob, other: alice, letters: ['b', 'B', 'A'] },
  ].map((side) => ({
    ...side,
    shared: suite.agreement.getSharedSecret(side.own.secretKey, side.other.publicKey),
  }));
  const agree = bytesToHex(sides[0].shared) === bytesToHex(sides[1].shared);
  return (
    <Section title="Agree on a secret">
      <p>
        {prose`Alice and Bob each keep a secret scalar and publish its multiple of $G$. Then each multiplies the other’s
        point by their own scalar, and both arrive at $[ab]G$. Here the result is ${suite.secret}.`}
      </p>
      <div class="columns">
        {sides.map(({ name, own, shared, letters: [secret, point, peer] }) => (
          <div key={name} class="card stack">
            <h3>{name}</h3>
            <dl class="labelled">
              <dt>{prose`Secret key, which gives $${secret}$`}</dt>
              <dd>
                {revealed ? (
                  <Hex bytes={own.secretKey} name="secret" />
                ) : (
                  <span class="muted">{own.secretKey.length} random bytes, hidden</span>
                )}
              </dd>
              <dt>{prose`Public key, $${point} = [${secret}]G$`}</dt>
              <dd>
                <Hex bytes={own.publicKey} name={`${name} public`} />
              </dd>
              <dt>{prose`Shared secret, from $[${secret}]${peer}$`}</dt>
              <dd>
                <Hex bytes={shared} name={`${name} shared`} />
              </dd>
            </dl>
          </div>
        ))}
      </div>
      <Verdict ok={agree}>
        {agree ? 'Both hold the same secret, and neither sent it.' : 'The secrets differ.'}
      </Verdict>
    </Section>
  );
}

function codeFor({ code: { imports, agreement, signatures } }: Suite): string {
  const signer = agreement === signatures ? 'alice' : 'signer';
  return [
    imports,
    '',
    `const alice = ${agreement}.keygen();`,
    `const bob = ${agreement}.keygen();`,
    `const shared = ${agreement}.getSharedSecret(alice.secretKey, bob.publicKey);`,
    '',
    ...(signer === 'alice' ? [] : [`const signer = ${signatures}.keygen();`]),
    `const message = new TextEncoder().encode('hello');`,
    `const signature = ${signatures}.sign(message, ${signer}.secretKey);`,
    `${signatures}.verify(signature, message, ${signer}.publicKey); // true`,
  ].join('\n');
}

export function View() {
  const { model, bind } = useInputs(EXAMPLE, compute);
  const { suite, message, part, bit } = model;
  const [generation, setGeneration] = useState(0);
  const [revealed, setRevealed] = useState(false);
  const keys = people.get(suite) as People;
  const curve = chooseCurve(suite.curve);
  const k = useMemo(() => randomScalar(curve.n), [suite, generation]);
  // BIP-340 signs with fresh randomness, and the signature must stand still while its bits are flipped.
  const signature = useMemo(
    () => suite.signatures.sign(message, keys.signer.secretKey),
    [keys, bytesToHex(message)],
  );

  const sent: Record<Part, Uint8Array> = { signature, message, key: keys.signer.publicKey };
  const received = bit === undefined ? sent : { ...sent, [part]: withBitFlipped(sent[part], bit) };
  const verifies = suite.signatures.verify(received.signature, received.message, received.key);
  const flip = (target: number) => setParams({ bit: target === bit ? '' : String(target) });
  const hexOf = (name: Part) => (
    <Hex bytes={received[name]} marked={name === part ? bit : undefined} name={name} />
  );
  function regenerate() {
    people.set(suite, generate(suite));
    setGeneration(generation + 1);
  }

  const controls = (
    <>
      <SelectField
        {...bind('scheme', () => ({ bit: '' }))}
        label="Curve"
        hint={
          suite.isStandard
            ? 'A published scheme, in unaudited code.'
            : 'A research curve, with this package’s own unaudited scheme.'
        }
        choices={Object.entries(SUITES).map(([value, { label }]) => ({ value, label }))}
      />
      <Button kind="primary" icon="shuffle" onClick={regenerate}>
        Generate new keys
      </Button>
      <Checkbox label="Show the secret keys" checked={revealed} onChange={setRevealed} />
      <TextField
        {...bind('message', () => ({ bit: '' }))}
        label="Message to sign"
        hint="The message goes into the link. Keys never do."
      />
    </>
  );
  return (
    <>
      <Intro title="What the speed is for">
        Making a key, agreeing on a secret, signing and verifying are each one or two scalar multiplications.
        This view runs them through the entries that an application imports, with keys made just now in your
        browser.
      </Intro>
      <Workbench controls={controls}>
        <Agreement suite={suite} keys={keys} revealed={revealed} />
        <Section title="Sign, then flip one bit">
          <p>
            Alice signs the message, and Bob checks it against her public key. Click any bit on its way to
            him, in the signature, the message or the key, and the check fails.
          </p>
          <div class="section-fields">
            <Group label="Tamper with">
              {Object.entries(PARTS).map(([name, label]) => (
                <Button key={name} pressed={name === part} onClick={() => setParams({ part: name, bit: '' })}>
                  {label}
                </Button>
              ))}
            </Group>
            <TextField {...bind('bit')} label="Number of the flipped bit" placeholder="none" />
          </div>
          {bind('part').problem && <Verdict ok={false}>{bind('part').problem}</Verdict>}
          <Figure
            name="bits"
            title={`${PARTS[part]}: ${8 * sent[part].length} bits`}
            draw={(width) => <Bits bytes={received[part]} flipped={bit} onFlip={flip} width={width} />}
          >
            <Verdict ok={verifies}>
              {verifies ? 'The signature verifies.' : 'Verification fails.'}
              {bit !== undefined && ` Bit ${bit} is flipped.`}
            </Verdict>
            <div class="row">
              <Button
                icon="shuffle"
                disabled={sent[part].length === 0}
                onClick={() => flip(Math.floor(Math.random() * 8 * sent[part].length))}
              >
                Flip a random bit
              </Button>
              <Button disabled={bit === undefined} onClick={() => setParams({ bit: '' })}>
                Put it back
              </Button>
            </div>
            <dl class="labelled">
              {' '}
              <dt>Message, as Bob reads it</dt>
              <dd data-bytes="text">{new TextDecoder().decode(received.message) || '(empty)'}</dd>
              <dt>Signature</dt>
              <dd>{hexOf('signature')}</dd>
              <dt>Alice’s public key</dt>
              <dd>{hexOf('key')}</dd>
            </dl>
          </Figure>
        </Section>
        <Section title="Look inside a multiplication">
          <p>
            The other views show every bit of a scalar and put it in the link, so they are never given a key.
            This is a random scalar of the same size, unrelated to the keys above.
          </p>
          <div class="card stack">
            <Facts entries={[[tex`k`, <Full value={k} />]]} />
            <Follow curve={curve} k={k} />
          </div>
        </Section>
        <Section title="The same in your own code">
          <pre class="card">
            <code>{codeFor(suite)}</code>
          </pre>
        </Section>
      </Workbench>
    </>
  );
}
