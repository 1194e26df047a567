import { bytesToHex } from '@noble/hashes/utils.js';
import { useState } from 'preact/hooks';
import { FormView } from '../../shared/form-view.js';
import { Live } from '../../shared/live.js';
import { Follow } from '../../shared/navigation.js';
import { NumberField } from '../../shared/number-field.js';
import { Full, range } from '../../shared/numbers.js';
import { setParams } from '../../state/route.js';
import { Code } from '../../ui/code.js';
import { Button, Checkbox, choicesOf, SelectField, TextField } from '../../ui/controls.js';
import { Figure } from '../../ui/figure.js';
import { prose, tex } from '../../ui/formula.js';
import { Facts, Intro, Section, Verdict } from '../../ui/layout.js';
import { Bits } from './bits.js';
import {
  bit,
  type Delivery,
  delivery,
  form,
  message,
  PARTS,
  type Part,
  type People,
  part,
  people,
  regenerate,
  suite,
} from './model.js';
import { SUITES, type Suite } from './schemes.js';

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

function Agreement({ keys: { suite, alice, bob, signer }, revealed }: { keys: People; revealed: boolean }) {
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
              <dt>{prose`Public key${signer === alice ? '' : ' for agreement'}, $${point} = [${secret}]G$`}</dt>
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

function Received({ received, part, bit, verifies, hasSigningKey }: Delivery) {
  const flip = (target: number) => setParams({ bit: target === bit ? '' : String(target) });
  const hexOf = (name: Part) => (
    <Hex bytes={received[name]} marked={name === part ? bit : undefined} name={name} />
  );
  const bits = 8 * received[part].length;
  return (
    <Figure
      name="bits"
      title={`${PARTS[part]}: ${bits} bits`}
      draw={(width) => <Bits bytes={received[part]} flipped={bit} onFlip={flip} width={width} />}
    >
      <Verdict ok={verifies}>
        {verifies ? 'The signature verifies.' : 'Verification fails.'}
        {bit !== undefined && ` Bit ${bit} is flipped.`}
      </Verdict>
      <div class="row">
        <Button icon="shuffle" disabled={bits === 0} onClick={() => flip(Math.floor(Math.random() * bits))}>
          Flip a random bit
        </Button>
        <Button disabled={bit === undefined} onClick={() => setParams({ bit: '' })}>
          Put it back
        </Button>
      </div>
      <dl class="labelled">
        <dt>Message, as Bob reads it</dt>
        <dd data-bytes="text">{new TextDecoder().decode(received.message) || '(empty)'}</dd>
        <dt>Signature, as Bob gets it</dt>
        <dd>{hexOf('signature')}</dd>
        <dt>Alice’s public key{hasSigningKey && ' for signing'}, as Bob gets it</dt>
        <dd>{hexOf('key')}</dd>
      </dl>
      {hasSigningKey && (
        <p class="note">
          Here signing and agreement are two schemes, with keys of different forms, so Alice has a pair for
          each.
        </p>
      )}
    </Figure>
  );
}

function Signing() {
  return (
    <Section title="Sign, then flip one bit">
      <p>
        Alice signs the message, and Bob checks it against her public key. Click any bit on its way to him, in
        the signature, the message or the key, and the check fails.
      </p>
      <div class="section-fields">
        <SelectField {...form.bind(part, { resets: ['bit'] })} choices={choicesOf(PARTS)} />
        <NumberField {...form.bind(bit)} placeholder="none" />
      </div>
      <Live of={delivery}>{(shown) => <Received {...shown} />}</Live>
    </Section>
  );
}

function Afterwards({ suite, unrelated }: People) {
  return (
    <>
      <Section title="Look inside a multiplication">
        <p>
          The other views show every bit of a scalar and keep it in this tab’s storage, so they are never
          given a key. This is a random scalar of the same size, unrelated to the keys above.
        </p>
        <div class="card stack">
          <Facts entries={[[tex`k`, <Full value={unrelated.k} />]]} />
          <Follow {...unrelated} />
        </div>
      </Section>
      <Section title="The same in your own code">
        <Code text={codeFor(suite)} />
      </Section>
    </>
  );
}

export function View() {
  const [revealed, setRevealed] = useState(false);
  const controls = (
    <>
      <SelectField
        {...form.bind(suite, { refits: [bit] })}
        hint={
          suite.latest?.isStandard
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
        {...form.bind(message, { refits: [bit] })}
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
      <FormView form={form} controls={controls}>
        <Live of={people}>{(keys) => <Agreement keys={keys} revealed={revealed} />}</Live>
        <Signing />
        <Live of={people}>{(keys) => <Afterwards {...keys} />}</Live>
      </FormView>
    </>
  );
}
