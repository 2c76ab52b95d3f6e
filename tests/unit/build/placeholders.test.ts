import { expect, test } from 'vitest';
import { borrowingPage } from '../../../src/site/borrowing-page.ts';
import { asAnyRelease, fillIn, placeholders, roleMarks } from '../../../src/site/placeholders.ts';

const { folder, version, ref } = placeholders;
const fillingsOf = (label: string, tag = `v${label}`) => ({
  folder: label,
  version: label,
  ref: tag,
  latestPage: '/demo/latest/',
  upgrade: '',
});
const inRoles = `${roleMarks.current}new${roleMarks.end}${roleMarks.superseded}old ${version}${roleMarks.end}`;

test.each([
  [`é ${version}${version}/${folder}/${ref}`, undefined, 'é 1.01.0/1.0/v1.0'],
  [`<p>${inRoles}</p>`, 'current', '<p>new</p>'],
  [`<p>${inRoles}</p>`, 'superseded', '<p>old 1.0</p>'],
  [`Markdown keeps ${roleMarks.current}`, undefined, `Markdown keeps ${roleMarks.current}`],
  [version.slice(0, -1), undefined, version.slice(0, -1)],
] as const)('fills in %s as %s', (text, role, filled) => {
  expect(fillIn(Buffer.from(text), fillingsOf('1.0'), role).toString()).toBe(filled);
});

test.each([
  ['1.2.0-rc.1+b', 'chart/v1.2.0', [version, ref]],
  ['next', undefined, ['next', undefined]],
  ['<b>"a_b"', 'fix(it)', ['<b>"a_b"', 'fix(it)']],
])('leaves open of %s and %s only what no format escapes', (label, tag, written) => {
  const info = { title: 'Demo', version: label, ref: tag, root: '', providerRoot: '/demo/' };
  const any = asAnyRelease(info);
  expect([any.version, any.ref]).toEqual(written);
});

const text = 'Long enough. '.repeat(100);

test.each([
  ['links', `${text}<a href="/demo/${folder}/"><a href="/blob/${ref}/a">`, true],
  ['little', 'Short.', false],
  ["a link to the holder's release", `${text}<a href="/demo/2.0/">`, false],
  ["a link to the holder's tag", `${text}<a href="/blob/2.0/a">`, false],
  ['its version', `${text} In ${version}.`, false],
  ['a part for one role', text + inRoles, false],
  ['a script', `${text}<script src="a.js"></script>`, false],
])('whether a page with %s borrows', (_, content, borrows) => {
  const page = `<article><div class="prose document">${content}</div></article>`;
  const holder = { providerRoot: '/demo/', path: '', fillings: fillingsOf('2.0', '2.0') };
  expect(borrowingPage(Buffer.from(page), fillingsOf('1.0'), holder) !== undefined).toBe(borrows);
});
