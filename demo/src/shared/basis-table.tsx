import type { Basis } from 'fourfold/lab';
import { Indexed } from '../ui/formula.js';
import { Table } from '../ui/layout.js';
import { colourOf } from './drawing.js';
import { Brief, Full, logLength, range } from './numbers.js';

export function BasisTable({ basis, label, inFull }: { basis: Basis; label: string; inFull?: boolean }) {
  const dimension = basis.length;
  return (
    <Table
      label={label}
      columns={[
        'Vector',
        ...range(dimension).map((column) => (
          <Indexed letter="k" index={column + 1} style={colourOf(column)} />
        )),
        'Bits',
      ]}
      rows={basis.map((row, index) => [
        <Indexed letter="v" index={index + 1} />,
        ...row.map((value, column) =>
          inFull ? (
            <Full value={value} style={colourOf(column)} />
          ) : (
            <Brief value={value} most={dimension === 2 ? 40 : 21} style={colourOf(column)} />
          ),
        ),
        logLength(row).toFixed(1),
      ])}
    />
  );
}
