import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { annotateText } from '../../src/tools/annotate/index.ts';
import { diffReleases } from '../../src/diff/index.ts';
import { readReleases } from '../../src/input/readers/index.ts';
import { corpusDir } from '../support/corpus.ts';
import { Workspace } from '../support/provdoc.ts';
import { sourceFile } from '../support/releases.ts';
import { filesIn, indexSite } from '../support/site-index.ts';

const site = 'https://docs.test/api/';

it.each(['pulumi/consul/3.11.3/schema.json', 'crd/external-secrets/0.11.0/bundle.yaml'])(
  'every URL written into %s resolves, and only its docs change',
  async (name) => {
    const workspace = new Workspace();
    onTestFinished(() => {
      workspace.remove();
    });
    const original = path.join(corpusDir, name);
    const copy = path.join(workspace.dir, path.basename(name));
    const { stdout } = await workspace.run('annotate', original, '--site', site, '--out', copy);
    const urls = readFileSync(copy, 'utf8').match(/(?<=\(https:\/\/docs\.test\/api\/)[^)]+/g) ?? [];
    expect(urls.length).toBeGreaterThan(1000);
    expect(stdout).toContain(urls.length.toLocaleString('en'));

    const pages = indexSite(await workspace.build(original, '--site', site));
    const ids = new Map(pages.map((page) => [page.path, page.ids]));
    const broken = urls.filter((url) => {
      const [page = '', anchor] = url.split('#');
      return anchor ? !ids.get(page)?.has(decodeURIComponent(anchor)) : !ids.has(page);
    });
    expect(broken).toEqual([]);

    const diff = await workspace.run('diff', original, copy, '--format', 'json');
    const { changes } = JSON.parse(diff.stdout) as { changes: { severity: string }[] };
    expect(new Set(changes.map(({ severity }) => severity))).toEqual(new Set(['docs']));
  },
);

const schemas = [...filesIn(corpusDir, '.yaml'), ...filesIn(corpusDir, 'schema.json')].filter(
  (file) => /^(?:pulumi|crd)\b/.test(file) && !/-helm|_vap_/.test(file),
);

it.each(schemas)('%s changes only in its docs, and not on a second run', (file) => {
  const read = (text: string) => readReleases([sourceFile(file, text)], () => undefined);
  const annotate = (text: string) => {
    const root = { origin: 'https://docs.test', root: '/x/latest/' };
    const releases = read(text).map((release) => ({ release, ...root }));
    return annotateText(text, releases, () => undefined).text;
  };
  const original = readFileSync(path.join(corpusDir, file), 'utf8');
  const once = annotate(original);
  expect(annotate(once) === once).toBe(true);

  const [[before], [after]] = [read(original), read(once)];
  const changes = before && after ? diffReleases(before, after) : [];
  expect(changes).not.toEqual([]);
  const others = changes.filter(({ severity }) => severity !== 'docs');
  expect(others.slice(0, 3)).toEqual([]);
});
