import {
  CurveEquation,
  CurveField,
  imageTex,
  mapLabel,
  mapTex,
  PLAIN_CURVES,
  POINT_HINT,
} from '../../shared/curves.js';
import { MapFacts } from '../../shared/map-formula.js';
import { Examples } from '../../shared/navigation.js';
import { briefTex, FullPoint, HexSwitch, plural, pointText } from '../../shared/numbers.js';
import { useCursor, useInputs } from '../../state/inputs.js';
import { setParams } from '../../state/route.js';
import { SelectField, Slider, TextField } from '../../ui/controls.js';
import { Figure, Legend } from '../../ui/figure.js';
import { prose, tex } from '../../ui/formula.js';
import { Facts, Intro, Section, Verdict, Workbench } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { Clock } from './clock.js';
import { compute, EXAMPLE, type Model } from './model.js';
import { Scatter } from './scatter.js';

const EXAMPLES = {
  'One product': {},
  'Degree 2': { curve: 'toy-d8', point: '5' },
  Edwards: { curve: 'toy-edwards', point: '5' },
  Frobenius: { curve: 'toy-gls' },
  secp256k1: { curve: 'secp256k1', point: '5' },
};

function Outcome({ model: { hops, image, map }, hop }: { model: Model; hop: number }) {
  const imageName = imageTex(map.name);
  if (hops.length === 0) {
    return (
      <Verdict ok={false}>
        {prose`This $P$ is outside the subgroup of order $n$. It has an image, but $\lambda$ says nothing about
        it. That is why a foreign point is checked before the map touches it.`}
      </Verdict>
    );
  }
  const { multiple, operation, point } = hops[hop];
  if (hop < hops.length - 1) {
    const verb = hop === 0 ? 'Start at' : operation === 'double' ? 'Double, to reach' : 'Add $P$, to reach';
    return <p class="caption">{prose`${verb} $[${briefTex(multiple)}]P$.`}</p>;
  }
  const doublings = hops.filter((step) => step.operation === 'double').length;
  const lands = pointText(point) === pointText(image);
  return (
    <Verdict ok={lands}>
      {prose`$[${briefTex(multiple)}]P ${lands ? '=' : '\\ne'} ${imageName}$: ${plural(doublings, 'doubling')} and
      ${plural(hop - doublings, 'addition')} one way, a single formula the other.`}
    </Verdict>
  );
}

function TwoWays({ model }: { model: Model }) {
  const { curve, map, hops, point, image, points } = model;
  const cursor = useCursor('hop', Math.max(0, hops.length - 1));
  const imageName = imageTex(map.name);
  return (
    <Section title="Two ways to the same point">
      <p>
        {points.size > 0
          ? 'Each dot is a point of the curve; click one. '
          : 'This curve has too many points to draw them all. '}
        {prose`The arrow is the map $${mapTex(map.name)}$. The dashed path is double-and-add, working its way to
        $[\lambda]P$ with $\lambda = ${briefTex(map.eigenvalue)}$. Press play, and watch where it ends.`}
      </p>
      <Player label="hop" cursor={cursor} />
      <Figure
        name="points"
        title={<CurveEquation curve={curve} />}
        draw={(width) => <Scatter model={model} hop={cursor.position} width={width} />}
      >
        <Legend
          keys={[
            ['line', 'k2', 'the map'],
            ['line', 'thin dashed ink', 'double-and-add'],
            points.size > 0 && ['dot', 'solid backdrop', prose`the subgroup of order $n = ${curve.n}$`],
            points.size > 0 && curve.h > 1n && ['dot', 'solid outside', 'other points'],
          ]}
        />
        {curve.degree === 2 && (
          <p class="note">{prose`Along each axis, $a + bi$ is placed by $a$, and within that by $b$.`}</p>
        )}
        <Outcome model={model} hop={cursor.position} />
        <Facts
          entries={[
            [tex`\sub1{P}`, <FullPoint point={point} />],
            [tex`\sub2{${imageName}}`, <FullPoint point={image} />],
            hops.length > 0 && [tex`[\lambda]P`, <FullPoint point={hops[hops.length - 1].point} />],
          ]}
        />
      </Figure>
    </Section>
  );
}

export function View() {
  const { model, texts, bind } = useInputs(EXAMPLE, compute);
  const { curve, map, points } = model;
  const [from, to] = [model.point, model.image].map((point) => points.get(pointText(point))?.k);
  const controls = (
    <>
      <CurveField
        {...bind('curve', () => ({ map: '', point: '5', hop: '' }))}
        curve={curve}
        without={PLAIN_CURVES}
      />
      <SelectField
        {...bind('map', () => ({ hop: '' }))}
        value={map.name}
        label="Map"
        choices={curve.endomorphisms.map(({ name }) => ({
          value: name,
          label: `${mapLabel(name)} (${name})`,
        }))}
      />
      <TextField {...bind('point')} label="Point P" hint={POINT_HINT} />
      {points.size > 0 && (
        <Slider
          label="P as a multiple of G"
          value={Number(from ?? 1n)}
          min={1}
          max={Number(curve.n) - 1}
          onChange={(multiple) => setParams({ point: String(multiple) })}
        />
      )}
      <HexSwitch />
    </>
  );
  return (
    <>
      <Intro title="A multiplication for almost nothing">
        {prose`Some curves have a cheap formula that takes each point $P$ to a far-off multiple $[\lambda]P$. It is
        called an endomorphism, and the next views turn it into speed.`}
      </Intro>
      <Workbench lead={<Examples base={EXAMPLE} examples={EXAMPLES} texts={texts} />} controls={controls}>
        <TwoWays model={model} />
        <Section title="The whole formula">
          <p>
            {prose`This is all that the map costs, whatever the size of $\lambda$. It satisfies a small polynomial
            equation, and $\lambda$ must satisfy the same one modulo the group order $n$.`}
            {map.steps.some(({ x }) => x.includes('conj')) &&
              prose` Conjugation, $\overline{a + bi} = a - bi$, is the Frobenius map, and costs one negation.`}
          </p>
          <div class="card">
            <MapFacts map={map} />
          </div>
        </Section>
        {from && to ? (
          <Section title={prose`One $\lambda$ for every point`}>
            <p>
              {prose`Here the points stand round a dial in the order $G, [2]G, [3]G, \ldots$, and chords join points
              to their images. The pattern is the times table of $${map.eigenvalue}$ modulo $${curve.n}$. Your point
              is number $\sub1{${from}}$, and $\sub1{${from}} \cdot ${map.eigenvalue} \equiv \sub2{${to}}$.`}
            </p>
            <Figure
              name="dial"
              title={prose`The multiples of $G$`}
              draw={(width) => <Clock model={model} from={from} to={to} width={width} />}
            />
          </Section>
        ) : null}
      </Workbench>
    </>
  );
}
