import fc from 'fast-check';
import type { Root } from 'mdast';
import { describe, expect, test } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { History } from '../../../src/document/history.ts';
import { ReleaseContext, type ReleaseOptions } from '../../../src/document/release-context.ts';
import { lazy } from '../../../src/model/maps.ts';
import type { Release } from '../../../src/model/release.ts';
import type { ObjectType } from '../../../src/model/types.ts';
import { paragraph } from '../../../src/prose/nodes.ts';
import { ComparisonRoutes } from '../../../src/routes/comparison-routes.ts';
import { typesPageBudget } from '../../../src/routes/page-weight.ts';
import { asAnyRelease } from '../../../src/site/placeholders.ts';
import { jsonSchemasOf } from '../../../src/writers/json-schema/index.ts';
import { edited, editedProviders, editsOf } from '../../support/edited-providers.ts';
import { readStrictly } from '../../support/kubernetes.ts';
import { openApiFile } from '../../support/openapi.ts';
import {
  contentOf,
  inputsOf,
  lookUp,
  makePage,
  makePages,
  writtenPage,
} from '../../support/page-keys.ts';
import { propertyRuns } from '../../support/property.ts';

function contextOf(release: Release, options?: ReleaseOptions): ReleaseContext {
  const { version = 'unversioned', origin } = release;
  const info = { title: 'Demo', version, ref: origin?.ref, root: '', providerRoot: '/demo/' };
  return new ReleaseContext(release, asAnyRelease({ ...info, picturesBase: '/' }), options);
}

/** Each with the history that leads to it. */
function withHistories(releases: Release[]): ReleaseContext[] {
  const history = new History();
  return releases.map((release, at) => {
    const changes = diffReleases(releases[at - 1] ?? release, release);
    history.record(`1.${at}.0`, changes, new ComparisonRoutes(changes, `/demo/changes/${at}/`));
    return contextOf(release, { history: History.parse(JSON.stringify(history)) });
  });
}

const pathsOf = (pages: { route: { path: string } }[]) => pages.map(({ route }) => route.path);

/** The topics that alone tell some page of a provider's edits from an earlier one. */
const decisiveTopics = {
  pulumi: [
    'types',
    'lists',
    'sidebar entry',
    'href',
    'link',
    'reference',
    'registry link',
    'authored use',
    'shown values',
    'required share',
    'type usage',
    'users',
    'Go major version',
    'Go name',
    'Python input class',
    'Java result class',
  ],
  kubernetes: ['types', 'lists', 'API versions', 'group of kind'],
  terraform: [
    'types',
    'resources',
    'field',
    'source links',
    'picture',
    'link',
    'name of symbol',
    'published',
    'guides',
  ],
};

describe.each(['pulumi', 'kubernetes', 'terraform'] as const)('%s', (name) => {
  const provider = editedProviders[name];
  const edits = editsOf(provider);
  const afterEachEdit = lazy(() =>
    [[], ...edits.map((edit) => [edit])].flatMap((it) =>
      makePages(contextOf(edited(provider, it))),
    ),
  );

  test('no sequence of edits leaves a page stale', () => {
    const steps = fc.array(fc.constantFrom(...edits), { minLength: 3, maxLength: 5 });
    const property = fc.property(fc.subarray(edits), steps, (start, toggled) => {
      const made = new Set(start);
      const releases = toggled.map((edit) => {
        if (!made.delete(edit)) made.add(edit);
        return edited(provider, made);
      });
      const pages = withHistories(releases).flatMap(makePages);
      const { missed, stale } = lookUp(pages);
      expect(pathsOf(stale)).toEqual([]);
      expect(missed.length).toBeLessThan(pages.length);
    });
    fc.assert(property, propertyRuns(2));
  });

  test('no single edit leaves a page stale', () => {
    expect(pathsOf(lookUp(afterEachEdit()).stale)).toEqual([]);
  });

  test.each(decisiveTopics[name])('a page is stale if its key drops the topic %s', (topic) => {
    expect(lookUp(afterEachEdit(), topic).stale).not.toEqual([]);
  });

  test('a page says and asks the same, whatever was made before it', () => {
    const pages = makePages(contextOf(edited(provider, edits)));
    expect(pages).not.toEqual([]);
    for (const { route, content, questions } of pages) {
      // Read anew, so that no memo of a member is filled yet.
      const release = edited(provider, edits);
      const context = contextOf(release);
      const own = context.routes.pageAt(route.path) ?? expect.unreachable();
      const alone = makePage(inputsOf(context), own);
      expect(alone.questions, route.path).toEqual(questions);
      expect(alone.content, route.path).toBe(content);
      const unwatched = contentOf((warn) => writtenPage(contextOf(release, { warn }), own));
      expect(unwatched, route.path).toBe(content);
    }
  });
});

test.each([
  ['pulumi', 'description', ['resources/Shelf/']],
  ['pulumi', 'summary', ['', 'resources/Box/']],
  ['pulumi', 'nested description', ['resources/Box/', 'resources/Box/types/']],
  ['pulumi', 'overview', ['', 'provider/']],
  ['kubernetes', 'description', ['resources/store.dev/v1/Shelf/']],
  ['kubernetes', 'version', []],
  ['terraform', 'description', ['guides/setup/', 'resources/demo_shelf/']],
  ['terraform', 'tag', []],
  ['terraform', 'version', ['']],
] as const)('in %s, an edit of the %s has only %j made again', (name, edit, paths) => {
  const [before = [], after = []] = [[], [edit]].map((edits) =>
    makePages(contextOf(edited(editedProviders[name], edits))),
  );
  expect(pathsOf(lookUp([...before, ...after]).missed.slice(before.length))).toEqual(paths);
});

test('a page is stale if its key drops its history', () => {
  const releases = [[], ['required'], []].map((edits) => edited(editedProviders.pulumi, edits));
  const pages = withHistories(releases).flatMap(makePages);
  expect(pathsOf(lookUp(pages).stale)).toEqual([]);
  expect(pathsOf(lookUp(pages, 'past').stale)).toEqual(['resources/Box/']);
});

test('a page is stale if its key drops its template', () => {
  const release = edited(editedProviders.pulumi, []);
  const pages = ['Ours.', 'Theirs.'].flatMap((text) => {
    const tree: Root = { type: 'root', children: [paragraph([{ type: 'text', value: text }])] };
    const template = { label: 'Box.md', name: 'Box', isMdx: false, frontMatter: {}, problems: [] };
    const templates = new Map([['resources/Box/', { ...template, text, tree }]]);
    return makePages(contextOf(release, { templates }));
  });
  expect(pathsOf(lookUp(pages).stale)).toEqual([]);
  expect(pathsOf(lookUp(pages, 'template').stale)).toEqual(['resources/Box/']);
});

test('a JSON Schema is stale if its key drops where its rows stand', () => {
  const original = readStrictly([openApiFile(3)]);
  // A type that no kind uses comes to fill a page, and so moves the others to the next.
  const pages = ['Short.', 'a'.repeat(typesPageBudget.bytes)].flatMap((description) => {
    const naming = { token: 'Aside', name: 'Aside', module: 'core/v1' };
    const aside: ObjectType = { kind: 'object', ...naming, description, properties: [] };
    const types = [aside, ...original.types];
    const whole = contextOf({ ...original, types });
    const inputs = inputsOf(whole);
    return whole.routes.pages
      .filter((route) => route.kind === 'symbol')
      .map((route) => {
        const { context, questions } = inputs.watch();
        const schemas = jsonSchemasOf(context, route.symbol).map(([, make]) => make());
        return { route, inputs, content: JSON.stringify(schemas), questions: questions() };
      });
  });
  expect(pathsOf(lookUp(pages).stale)).toEqual([]);
  expect(lookUp(pages, 'hrefs below').stale).not.toEqual([]);
});

test.each<[string, (context: ReleaseContext) => unknown]>([
  ['the symbols', ({ release }) => release.symbols],
  ['the routes', ({ routes }) => routes],
  ['a copy of the release', ({ release }) => ({ ...release })],
])('a page that reads %s changes with any symbol', (_, read) => {
  const [before, after] = [[], ['description']].map((edits) => {
    const whole = contextOf(edited(editedProviders.pulumi, edits));
    const inputs = inputsOf(whole);
    const route = whole.routes.pageAt('functions/getBox/');
    const { context, questions } = inputs.watch();
    read(context);
    return route && { subject: inputs.subjectOf(route), key: inputs.keyOf(route, questions()) };
  });
  expect(before?.subject).toBe(after?.subject);
  expect(before?.key).not.toBe(after?.key);
});
