import { CurveField, CurveNumbers, InProduction, useCarrying } from '../../shared/curve-choice.js';
import { CurveEquation, imageTex, mapLabel, mapTex, PLAIN_CURVES, POINT_HINT } from '../../shared/curves.js';
import { FormView } from '../../shared/form-view.js';
import { byCommasOrSpaces } from '../../shared/lists.js';
import { Live } from '../../shared/live.js';
import { MapFacts } from '../../shared/map-formula.js';
import { NumberField } from '../../shared/number-field.js';
import { briefTex, FullPoint, HexSwitch, plural, pointText } from '../../shared/numbers.js';
import { useCursor } from '../../state/cursor.js';
import { setParams } from '../../state/route.js';
import { SelectField, Slider } from '../../ui/controls.js';
import { Figure, Legend } from '../../ui/figure.js';
import { prose, tex } from '../../ui/formula.js';
import { Facts, Intro, Section, Verdict } from '../../ui/layout.js';
import { Player } from '../../ui/player.js';
import { Clock } from './clock.js';
import { curve, form, type Model, map, model, point } from './model.js';
import { Scatter } from './scatter.js';

const EXAMPLES = {
  'One product': {},
  'Degree 2': { curve: 'toy-d8', point: '5' },
  Edwards: { curve: 'toy-edwards', point: '5' },
  Frobenius: { curve: 'toy-gls' },
  secp256k1: { curve: 'secp256k1', point: '1' },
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

function WholeFormula({ map }: Pick<Model, 'map'>) {
  return (
    <Section title="The whole formula">
      <p>
        {prose`This is all that the map costs, whatever the size of $\lambda$. It satisfies a small polynomial
        equation, and $\lambda$ must satisfy the same one modulo the group order $n$.`}
        {map.steps.some(({ x }) => x.includes('conj')) &&
          prose` Conjugation, $\overline{a + bi} = a - bi$, is the Frobenius map, and costs one negation.`}
      </p>
      <div class="card" data-map>
        <MapFacts map={map} />
      </div>
    </Section>
  );
}

/** Which multiple of G a point of a small curve is. */
const multipleOf = ({ points }: Model, target: Model['image']) => points.get(pointText(target))?.k;

function Dial({ model }: { model: Model }) {
  const { curve, map } = model;
  const [from, to] = [multipleOf(model, model.point), multipleOf(model, model.image)];
  if (!from || !to) return null;
  return (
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
  );
}

function Controls() {
  const shown = model.latest;
  const maps = curve.latest?.endomorphisms ?? [];
  return (
    <>
      <CurveField
        {...form.bind(curve, { resets: ['hop'], refits: [map, point] })}
        curve={curve.latest}
        without={PLAIN_CURVES}
      />
      <SelectField
        {...form.bind(map, { resets: ['hop'] })}
        value={map.fault ? map.text : map.value.name}
        choices={maps.map(({ name }) => ({ value: name, label: `${mapLabel(name)} (${name})` }))}
      />
      <NumberField {...form.bind(point)} split={byCommasOrSpaces} hint={POINT_HINT} />
      {shown && shown.points.size > 0 && (
        <Slider
          label="P as a multiple of G"
          value={Number(multipleOf(shown, shown.point) ?? 1n)}
          min={1}
          max={Number(shown.curve.n) - 1}
          onChange={(multiple) => setParams({ point: String(multiple) })}
        />
      )}
      <HexSwitch />
    </>
  );
}

export function View() {
  useCarrying(form, curve, [curve]);
  return (
    <>
      <Intro title="A multiplication for almost nothing">
        {prose`Some curves have a cheap formula that takes each point $P$ to a far-off multiple $[\lambda]P$. It is
        called an endomorphism, and the next views turn it into speed.`}
      </Intro>
      <FormView form={form} examples={EXAMPLES} controls={<Controls />}>
        <InProduction id={curve.latest?.id} />
        <Live of={model}>{(shown) => <TwoWays model={shown} />}</Live>
        <Live of={map}>{(shown) => <WholeFormula map={shown} />}</Live>
        <Live of={model}>{(shown) => <Dial model={shown} />}</Live>
        <Live of={curve}>{(shown) => <CurveNumbers curve={shown} />}</Live>
      </FormView>
    </>
  );
}
