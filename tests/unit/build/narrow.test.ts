import { describe, expect, it } from 'vitest';
import { hide } from '../../../src/build/narrow/hide.ts';
import { inLanguages } from '../../../src/build/narrow/languages.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { readDescriptions } from '../../../src/input/overlays/descriptions.ts';
import { spellingsFor } from '../../../src/languages/index.ts';
import type { Release } from '../../../src/model/release.ts';
import { coveredBy } from '../../../src/query/pattern.ts';
import { kindWith } from '../../support/kubernetes.ts';
import { pulumiRelease } from '../../support/releases.ts';

const text = { type: 'string' };
const ref = (name: string) => ({ $ref: `#/types/demo:index:${name}` });
const rules = { type: 'array', items: ref('Rule') };
const description =
  'A box.\n\n## Example Usage\n\n```typescript\nnew Box({ debugMode: "" })\n```\n```python\nBox(debug_mode="")\n```';

function demo(): Release {
  const release = pulumiRelease({
    resources: {
      'demo:index:Box': { description, inputProperties: { rules, debugMode: text } },
      'demo:index:Bag': {
        inputProperties: { rules, lining: ref('Lining'), strap: { oneOf: [text, ref('Lining')] } },
      },
    },
    types: {
      'demo:index:Rule': { type: 'object', properties: { port: text, trace: text } },
      'demo:index:Lining': { type: 'object', properties: { cloth: text } },
    },
  });
  readDescriptions(release);
  return release;
}

const without = (release: Release, name: string) => hide(release, coveredBy(release, name));

describe('hide', () => {
  it.each([
    ['Bag', /Bag|lining|cloth/i],
    ['Ba*', /Bag/],
    ['Lining', /lining|cloth/i],
    ['Box.debug_mode', /debug/],
    ['*.debug*', /debug/],
    ['Rule.trace', /trace/],
    ['*.rules.*.trace', /trace/],
  ])('leaves no trace of %s', (name, trace) => {
    expect(JSON.stringify(demo())).toMatch(trace);
    const left = JSON.stringify(without(demo(), name));
    expect(left).not.toMatch(trace);
    expect(left).toMatch(/Box.*"port"/);
  });

  it('hides a field of a shared type only where it was named', () => {
    const left = without(demo(), 'Box.rules.trace');
    const found = ['Box.rules.trace', 'Box.rules.port', 'Bag.rules.trace'].map(
      (name) => coveredBy(left, name).length > 0,
    );
    expect(found).toEqual([false, true, true]);
  });

  it('shows no change in a type that becomes shared, or stops being so', () => {
    const usedBy = (...names: string[]) => {
      const users = names.map(
        (name) => [`demo:index:${name}`, { inputProperties: { rules } }] as const,
      );
      const types = {
        'demo:index:Rule': { type: 'object', properties: { port: text, trace: text } },
      };
      return without(
        pulumiRelease({ resources: Object.fromEntries(users), types }),
        'Box.rules.trace',
      );
    };
    const changed = (before: Release, after: Release) =>
      diffReleases(before, after).map(({ symbol }) => symbol);
    expect(changed(usedBy('Box'), usedBy('Box', 'Bag'))).toEqual(['demo:index:Bag']);
    expect(changed(usedBy('Box', 'Bag'), usedBy('Box'))).toEqual(['demo:index:Bag']);
  });

  it('keeps the other members of a union', () => {
    expect(coveredBy(without(demo(), 'Lining'), 'Bag.strap')).toHaveLength(1);
  });

  it.each(['Bax', 'Box.nope', '*.nope', 'Box.id'])('finds nothing for %s', (name) => {
    expect(coveredBy(demo(), name)).toEqual([]);
  });

  it('drops only the rules that name the field', () => {
    const release =
      kindWith(`{type: object, properties: {beta: {type: string}, size: {type: integer}},
      x-kubernetes-validations: [{rule: "has(self.beta)"}, {rule: "self.size > 1"}]}`);
    const left = JSON.stringify(without(release, 'Box.spec.beta'));
    expect(left).not.toContain('beta');
    expect(left).toContain('self.size > 1');
  });
});

describe('languages', () => {
  it('offers those chosen, in their order, and drops the examples in others', () => {
    const release = inLanguages(demo(), ['go', 'python']);
    expect(spellingsFor(release).map(({ language }) => language)).toEqual(['go', 'python']);
    expect(JSON.stringify(release)).toContain('debug_mode');
    expect(JSON.stringify(release)).not.toContain('new Box');
  });
});
