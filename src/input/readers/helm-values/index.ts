import { posix } from 'node:path';
import { inOrder } from '../../../model/order.ts';
import type { Release } from '../../../model/release.ts';
import type { Resource } from '../../../model/symbol.ts';
import { defined } from '../defined.ts';
import type { Reader } from '../reader.ts';
import { readChart } from './chart.ts';
import { hidesKeys } from './key.ts';
import { ValuesModel } from './values.ts';

export const helmValuesReader: Reader = {
  ecosystem: 'kubernetes',
  expects: 'a Helm chart',
  extensions: ['.yaml', 'values.schema.json'],
  joins: true,
  read({ files, documents, warn }) {
    const [chart] = documents
      .filter(({ file }) => posix.basename(file.path) === 'Chart.yaml')
      .sort((a, b) => a.file.path.length - b.file.path.length);
    const name = chart?.text('name');
    if (!chart || !name) return [];
    const valuesPath = posix.join(posix.dirname(chart.file.path), 'values.yaml');
    const file = files.find(({ path }) => path === valuesPath);
    if (!file) return [];
    const { root, schema } = readChart(chart, files, warn);
    const { inputs, types, known, constraints } = new ValuesModel(root, schema, file.label);
    const values: Resource = {
      kind: 'values',
      token: 'values',
      name: 'values',
      module: '',
      ecosystem: 'helm',
      chart: defined({
        name,
        version: chart.text('version'),
        appVersion: chart.text('appVersion'),
        kubeVersion: chart.text('kubeVersion'),
      }),
      known,
      ...defined({ constraints, hasHiddenFields: hidesKeys(root) }),
      inputs,
      outputs: [],
      methods: [],
      aliases: [],
    };
    return [
      defined<Release>({
        name,
        version: chart.text('version')?.replace(/^v/, ''),
        description: chart.text('description'),
        ecosystem: 'kubernetes',
        format: 'helm-values',
        configuration: [],
        ...inOrder([values], [...types.values()]),
      }),
    ];
  },
};
