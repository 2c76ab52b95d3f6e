import { expect, it } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import type { Release } from '../../../src/model/release.ts';
import { release, resource } from './support.ts';

function changesOf(before: string, after: string, source: Partial<Release> = {}) {
  return diffReleases(
    release([resource('Box', { description: before })]),
    release([resource('Box', { description: after })], source),
  ).map(({ kind, before, after }) => [kind, before, after]);
}

const fence = (tag: string, code: string) => `\`\`\`${tag}\n${code}\n\`\`\``;
const code = (python = 'box()') =>
  `${fence('typescript', 'new Box()')}\n${fence('python', python)}`;
const shortcodes = (body: string) =>
  `A box.\n\n{{% examples %}}\n## Example Usage\n{{% example %}}\n### Small\n\n${body}\n{{% /example %}}\n{{% /examples %}}`;
const chooser = (body: string) =>
  `A box.\n\n## Example Usage\n\n### Small\n\n<!--Start PulumiCodeChooser -->\n${body}\n<!--End PulumiCodeChooser -->\n`;
const span =
  '<span pulumi-lang-nodejs="`lidSize`" pulumi-lang-python="`lid_size`">`lid_size`</span>';

it.each([
  ['wrapping', 'A small\nbox.\r\n', 'A  small box.'],
  ['an empty fence', 'A box.', `A box.\n\n${fence('text', '')}`],
  ['a stray fence', 'A box.', 'A box.\n```\n'],
  ['example markers', shortcodes(code()), chooser(code())],
  ['blank lines in code', chooser(code('a\n\n\nb  ')), chooser(code('a\nb'))],
  ['a span for its TypeScript name', 'See `lidSize`.', `See ${span}.`],
  ['a span for its plain text', 'See `lid_size`.', `See ${span}.`],
])('sees no change in %s', (_, before, after) => {
  expect(changesOf(before, after)).toEqual([]);
});

it('gives a description without its markers and examples', () => {
  expect(changesOf(shortcodes(code()), `Has ${span}. ${chooser(code())}`)).toEqual([
    ['description-changed', 'A box.', 'Has `lidSize`. A box.'],
  ]);
});

it('gives only the languages in which an example changed', () => {
  const example = (python: string) => ({ title: 'Small', code: [['python', python]] });
  expect(changesOf(shortcodes(code()), chooser(code('box(1)')))).toEqual([
    ['example-changed', example('box()'), example('box(1)')],
  ]);
});

it('does not take a new example for a change of description', () => {
  expect(changesOf('A box.', chooser(fence('go', 'NewBox()')))).toEqual([
    ['example-changed', null, { title: 'Small', code: [['go', 'NewBox()']] }],
  ]);
});

it('compares a schema with an SDK in the language of the SDK', () => {
  const sdk = (python: string) =>
    `A box.\n\n## Example Usage\n### Small\n${fence('python', python)}`;
  const python = { format: 'pulumi-python', sdkLanguage: 'python' } as const;
  expect(changesOf(chooser(code()), sdk('box()'), python)).toEqual([]);
  expect(changesOf(chooser(code()), sdk('box(1)'), python)).toHaveLength(1);
});
