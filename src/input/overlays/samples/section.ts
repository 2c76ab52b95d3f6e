import { withoutControls } from '../../../model/controls.ts';
import { compareNames } from '../../../model/order.ts';
import type { Section } from '../../../model/sections.ts';
import { underHeading } from '../../../prose/sections.ts';
import { asText, isRecord } from '../../readers/documents/values.ts';
import type { Manifest } from './manifests.ts';

export interface Sample extends Manifest {
  fits: boolean;
}

const mostShown = 10;
const mostLines = 300;

/** The samples of one kind as examples, and the files of those that there is no room for. */
export function sampleSections(samples: Sample[]): Section[] {
  const sorted = samples.toSorted(compareSamples);
  const distinct = sorted.filter(
    ({ code }, at) => sorted.findIndex((it) => it.code === code) === at,
  );
  const shown = distinct
    .filter(({ code }) => code.split('\n').length <= mostLines)
    .slice(0, mostShown);
  const others = new Set(distinct.filter((it) => !shown.includes(it)).map(({ file }) => file.path));
  const examples = shown.map(exampleOf);
  if (others.size > 0) {
    const list = [...others].map((path) => `- ${pathAsCode(path)}`).join('\n');
    examples.push({
      heading: { depth: 3, title: 'More samples' },
      body: [list],
      origin: { kind: 'sample' },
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

/** The plainest come first, as `cluster.yaml` does before `cluster-tls.yaml` and `tls/cluster.yaml`. */
function compareSamples(left: Sample, right: Sample): number {
  const depth = ({ file }: Sample) => file.path.split('/').length;
  const isBasic = ({ file }: Sample) => /(?<![a-z])(?:minimal|simple|basic)[^/]*$/.test(file.path);
  const words = ({ file }: Sample) => file.path.split(/[-_.]/).length;
  return (
    Number(right.fits) - Number(left.fits) ||
    depth(left) - depth(right) ||
    Number(isBasic(right)) - Number(isBasic(left)) ||
    words(left) - words(right) ||
    compareNames(left.file.path, right.file.path)
  );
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
