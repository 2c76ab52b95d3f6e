import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sampleDir, Workspace } from '../support/provdoc.ts';
import { indexSite, readWhole } from '../support/site-index.ts';

const [earlier, later] = [new Workspace(), new Workspace()];
let earlierSite: string;
let site: string;

function copySample(workspace: Workspace, from: string, to = from): void {
  const target = path.join(workspace.dir, 'schemas', to);
  cpSync(path.join(sampleDir, '..', from), target, { recursive: true });
}

beforeAll(async () => {
  copySample(earlier, 'lockbox/1.0.0');
  copySample(earlier, 'lockbox/1.1.0');
  copySample(later, 'lockbox');
  copySample(later, 'lockbox/1.1.0', 'lockbox/2.0.0-beta.1');
  copySample(later, 'lockbox-operator');
  [earlierSite, site] = await Promise.all([earlier.build(), later.build()]);
}, 300_000);

afterAll(() => {
  earlier.remove();
  later.remove();
});

const read = (page: string, dir = site) => readWhole(path.join(dir, page, 'index.html'));

function textsOf(page: string, className: string): string[] {
  const found = DomUtils.findAll(
    ({ attribs }) => attribs.class?.split(' ').includes(className) === true,
    parseDocument(read(page)),
  );
  return found.map((element) => DomUtils.textContent(element).replace(/\s+/g, ' ').trim());
}

/** Each badge, after the anchor of the row that has it. */
function milestonesOf(page: string): string[] {
  const badges = DomUtils.findAll(
    ({ attribs }) => attribs.class?.includes('milestone') === true,
    parseDocument(read(page)),
  );
  return badges.map((badge) => {
    let row = badge.parent;
    while (row && !('name' in row && row.name === 'li')) row = row.parent;
    const anchor = row && 'attribs' in row ? row.attribs.id : 'page';
    return `${anchor ?? ''}: ${DomUtils.textContent(badge)}`;
  });
}

describe('the latest release', () => {
  it.each([
    ['1.0.0', true],
    ['1.1.0', true],
    ['1.2.0', false],
    ['latest', false],
    ['2.0.0-beta.1', true],
  ])('decides whether %s is kept from search engines and has a notice', (version, isAside) => {
    const pages = indexSite(path.join(site, 'lockbox', version));
    expect(pages.length).toBeGreaterThan(3);
    for (const { file } of pages) {
      const html = readFileSync(file, 'utf8');
      expect(html.includes('<meta name="robots" content="noindex"'), file).toBe(isAside);
      expect(html.includes('not the latest release'), file).toBe(isAside);
    }
  });

  it('is no pre-release', () => {
    expect(textsOf('lockbox/latest', 'version')).toEqual(['1.2.0']);
    expect(
      JSON.parse(readFileSync(path.join(site, 'lockbox/versions.json'), 'utf8')),
    ).toMatchObject([
      { version: '2.0.0-beta.1', isLatest: false },
      { version: '1.2.0', isLatest: true },
      { version: '1.1.0', isLatest: false },
      { version: '1.0.0', isLatest: false },
    ]);
  });
});

describe('history', () => {
  it.each([
    ['Certificate', 'page: added in 1.2.0'],
    ['access/ApiKey', 'page: added in 1.1.0'],
    ['access/ApiKey', 'page: deprecated in 1.2.0'],
    ['Vault', 'page: changed in 1.2.0'],
    ['Vault', 'tags: added in 1.1.0'],
    ['Vault', 'region: changed in 1.1.0'],
    ['Vault', 'retentionDays: changed in 1.2.0'],
    ['Vault', 'softDelete: deprecated in 1.1.0'],
    ['Vault', 'network.rules.ports.last: added in 1.1.0'],
  ])('marks %s with "%s"', (resource, milestone) => {
    expect(milestonesOf(`lockbox/latest/resources/${resource}`)).toContain(milestone);
  });

  it('lists the releases that changed a page, newest first', () => {
    const page = 'lockbox/latest/resources/Vault';
    expect(read(page)).toMatch(/<h2[^>]*>(<[^>]*>|\s)*History/);
    expect(textsOf(page, 'history')[0]).toMatch(/^1\.2\.0.*1\.1\.0 ?breaking.*Now required/);
  });

  it('tells nothing of the first release, or of later ones', () => {
    expect(milestonesOf('lockbox/1.0.0/resources/Vault')).toEqual([]);
    expect(textsOf('lockbox/1.0.0/resources/Vault', 'history')).toEqual([]);
    // Only the notice of an old release knows of the latest.
    expect(read('lockbox/1.1.0/resources/Vault').match(/1\.2\.0.{0,19}/g)).toEqual([
      '1.2.0/">see what changed',
    ]);
  });
});

it('compares two API versions of a kind', () => {
  const root = 'lockbox-operator/latest';
  const comparisons = indexSite(path.join(site, root)).filter((page) =>
    page.path.endsWith('changes/'),
  );
  expect(comparisons.map((page) => page.path)).toEqual([
    expect.stringMatching(/v1beta1\/SyncedSecret/),
  ]);
  const [comparison] = comparisons;
  expect(read(`${root}/${comparison?.path ?? ''}..`)).toContain(
    `/${root}/${comparison?.path ?? ''}`,
  );
  expect([...(comparison?.ids ?? [])]).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/spec\.template:property-added$/),
      expect.stringMatching(/spec\.data\.path:required-changed$/),
      expect.stringMatching(/spec\.vault:rule-changed$/),
    ]),
  );
});

it.each(['1.0.0', '1.1.0', 'changes/1.0.0...1.1.0'])(
  'keeps the paths and anchors of %s when releases are added',
  (folder) => {
    const addressesIn = (dir: string) =>
      indexSite(path.join(dir, 'lockbox', folder)).map((page) => [page.path, page.ids]);
    expect(addressesIn(earlierSite)).not.toEqual([]);
    expect(addressesIn(site)).toEqual(addressesIn(earlierSite));
  },
);

it('leaves no broken link between releases', async () => {
  const stdout = expect.stringContaining('no problems');
  expect(await later.run('check', 'site')).toMatchObject({ status: 0, stdout });
});

it('names a site after its provider when it has only one', () => {
  expect(read('', earlierSite)).toContain('<h1>Lockbox API reference</h1>');
  expect(read('')).toContain('<h1>API reference</h1>');
});
