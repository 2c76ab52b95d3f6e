import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { project, schema } from '../sources/project.ts';

const command = fileURLToPath(new URL('../../../scripts/provdoc.js', import.meta.url));

function provdoc(line: string) {
  const cwd = project({
    'good.json': schema('good'),
    'cut.json': '{"name": "cut",\n"resources": {',
    'other.json': '{"a": 1}',
    'provdoc.yaml': 'title: Mine',
    'mdx/.provdoc-site.json': '{}',
  });
  const args = line.split(' ').filter(Boolean);
  return spawnSync(process.execPath, [command, ...args], { cwd, encoding: 'utf8' });
}

it.each([
  ['--version', /^\d+\.\d+\.\d+\n$/],
  ['build --help', /Examples:\n {2}provdoc build/],
])('answers %s', (line, output) => {
  expect(provdoc(line)).toMatchObject({ status: 0, stdout: expect.stringMatching(output) });
});

it.each([
  ['', /Usage: provdoc/],
  ['biuld', /Did you mean build\?/],
  ['build --out=', /must not be empty/],
  ['generate good.json', /--out/],
  ['preview --port many', /A port is a number/],
  ['preview', /error: dist: No such folder\.\n {2}Hint: /],
  ['preview mdx', /error: mdx: This folder holds no site, only the MDX/],
  ['build cut.json', /error: cut\.json: line 2.*\n {2}Hint: /],
  ['build other.json', /error: other\.json: top level: .*\n {2}Hint: /],
  ['build god.json', /error: god\.json: No such file or folder\.\n {2}Hint: Did you mean "good/],
  ['build good.json/x', /error: good\.json\/x: Not a directory \(ENOTDIR\)\.\n {2}Hint: /],
])('exits 2 for "provdoc %s"', (line, message) => {
  const { status, stdout, stderr } = provdoc(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it.each([
  ['generate good.json --out pages', true],
  ['generate good.json --out pages --config provdoc.yaml', false],
])('says whether "provdoc %s" leaves the configuration aside', (line, isNoted) => {
  const { status, stdout, stderr } = provdoc(line);
  expect(status).toBe(0);
  expect(stderr.includes('note: provdoc.yaml is not read')).toBe(isNoted);
  expect(stdout).not.toContain('warning');
});
