import { withoutControls } from '../../../model/controls.ts';
import type { Section } from '../../../model/sections.ts';
import { underHeading } from '../../../prose/sections.ts';
import { asText, isRecord } from '../../readers/documents/values.ts';
import type { Sample } from './choice.ts';

/** The samples of one kind as examples, and the files of those that there is no room for. */
export function sampleSections(shown: Sample[], others: Sample[]): Section[] {
  const examples = shown.map(exampleOf);
  if (others.length > 0) {
    const paths = new Set(others.map(({ file }) => file.path));
    examples.push({
      heading: { depth: 3, title: 'More samples' },
      body: [[...paths].map((path) => `- ${pathAsCode(path)}`).join('\n')],
      origin: { kind: 'sample' },
      standsFor: others.map((sample) => ({ title: titleOf(sample), file: sample.file.path })),
    });
  }
  return underHeading('example', examples);
}

function exampleOf(sample: Sample): Omit<Section, 'role'> {
  const { file, code, data, fits } = sample;
  return {
    heading: { depth: 3, title: titleOf(sample) },
    body: [
      `From ${pathAsCode(file.path)}.${fits ? '' : ' It does not fit the schema of this release.'}`,
      [{ syntax: 'yaml', code: withoutControls(code), inExample: true, values: data }],
    ],
    origin: { kind: 'sample', file: file.path, line: sample.value.line },
  };
}

/** Only words and what joins them are kept, so the title is never markup. */
function titleOf({ data: { metadata }, kind, file }: Sample): string {
  const plain = (text = '') => text.match(/[\p{L}\p{N}]+(?:[-_.][\p{L}\p{N}]+)*/gu)?.join(' ');
  const name = isRecord(metadata) ? asText(metadata.name ?? metadata.generateName) : undefined;
  return `${plain(name) ?? plain(kind) ?? ''} (${plain(file.path.split('/').at(-1)) ?? ''})`;
}

function pathAsCode(path: string): string {
  return `\`${withoutControls(path).replace(/[`\r\n]/g, ' ')}\``;
}
