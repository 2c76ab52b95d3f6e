import type { UserFiles } from '../files.ts';
import { documentsOf, nameOf, textAt } from '../kubernetes/documents.ts';
import type { Finds, UserFile } from '../user-file.ts';
import { layersOf } from './layers.ts';
import { chartReferences } from './references.ts';

/** Mentions the values that the files give the charts with these names. */
export function readChartValues(
  files: UserFile[],
  charts: string[],
  finds: Finds,
  disk: UserFiles,
): void {
  if (charts.length === 0) return;
  const documents = files.flatMap((file) =>
    documentsOf(file, finds).map((value) => ({ file, value })),
  );
  for (const written of documents)
    for (const reference of chartReferences(written, documents)) {
      const chart = reference.chart?.split('/').at(-1) ?? '';
      if (!charts.includes(chart)) continue;
      const object = textAt(written.value, 'metadata', 'name') ? nameOf(written.value) : chart;
      for (const { file, value } of layersOf(written, reference.value, { documents, finds, disk }))
        finds.mention({
          tokens: ['values'],
          provider: chart,
          role: 'patches',
          form: 'data',
          object,
          file: file.label,
          line: value.line,
          value,
        });
    }
}
