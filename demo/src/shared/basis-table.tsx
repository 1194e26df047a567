import type { Basis } from 'fourfold/lab';
import { tex } from '../ui/formula.js';
import { Table } from '../ui/layout.js';
import { colourOf } from './drawing.js';
import { Brief, logLength, range } from './numbers.js';

export function BasisTable({ basis, label }: { basis: Basis; label: string }) {
  const dimension = basis.length;
  return (
    <Table
      label={label}
      columns={[
        'Vector',
        ...range(dimension).map((column) => tex`\sub${column + 1}{k_${column + 1}}`),
        'Bits',
      ]}
      rows={basis.map((row, index) => [
        tex`v_${index + 1}`,
        ...row.map((value, column) => (
          <Brief value={value} most={dimension === 2 ? 40 : 21} style={colourOf(column)} />
        )),
        logLength(row).toFixed(1),
      ])}
    />
  );
}
