// The frame that every view of the visualizer has: its examples, its controls, its address and a way to share it.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fullLink, isWithheld, MOST_PUBLIC_BITS, useAddress } from '../state/address.js';
import type { Form } from '../state/form.js';
import { linkTo, type Params } from '../state/route.js';
import { Code } from '../ui/code.js';
import { Button, Group } from '../ui/controls.js';
import { useCopy } from '../ui/copy.js';
import { Workbench } from '../ui/layout.js';

/** Each example gives the fields in which it differs from the view's first. */
function Examples({ form, examples }: { form: Form; examples: Record<string, Params> }) {
  const fields = form.fields.filter(({ place }) => place === 'address');
  // An example is a choice, even if it changes nothing, so its link always names the first field.
  const first = { [fields[0].name]: fields[0].example };
  return (
    <Group label="Examples">
      {Object.entries(examples).map(([name, changes]) => {
        const isShown = fields.every((field) => field.text === (changes[field.name] ?? field.example));
        const href = linkTo(form.view, { ...first, ...changes });
        return (
          <a key={name} class="button chip" href={href} aria-current={isShown}>
            {name}
          </a>
        );
      })}
    </Group>
  );
}

function CopyLink({ form }: { form: Form }) {
  const { isCopied, copy } = useCopy();
  const [isRefused, setRefused] = useState(false);
  return (
    <div class="stack copy-link">
      <Button
        icon={isCopied ? 'check' : 'copy'}
        onClick={async () => setRefused(!(await copy(fullLink(form))))}
      >
        {isCopied ? 'Link copied' : 'Copy link'}
      </Button>
      {form.fields.some(isWithheld) && (
        <p class="hint">
          A scalar of more than {MOST_PUBLIC_BITS} bits stays out of the address and the browser’s history.
          The copied link has it.
        </p>
      )}
      {isRefused && (
        <>
          <p class="hint">The browser refused to copy, so here is the link:</p>
          <Code text={fullLink(form)} />
        </>
      )}
    </div>
  );
}

interface FormViewProps {
  form: Form;
  examples?: Record<string, Params>;
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function FormView({ form, examples, controls, children }: FormViewProps) {
  useLayoutEffect(() => form.adoptLinkedSettings(), []);
  useAddress(form);
  return (
    <Workbench
      lead={examples && <Examples form={form} examples={examples} />}
      controls={
        <>
          {controls}
          <CopyLink form={form} />
        </>
      }
    >
      {children}
    </Workbench>
  );
}
