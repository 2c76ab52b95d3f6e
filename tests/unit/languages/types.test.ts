import { describe, expect, test } from 'vitest';
import { spellingsFor } from '../../../src/languages/index.ts';
import type { Side, TypeText } from '../../../src/languages/spelling.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { bridged, found, inEach, object, ref, spellingOf, symbolOf, text } from './spell.ts';

const types = {
  'demo:index:Rule': object(),
  'demo:index:Lid': object(),
  'demo:other:Rule': object(),
  'demo:index:Mode': { ...text, enum: [{ value: 'on' }] },
};

const list = (items: object) => ({ type: 'array', items });
const plain = (type: TypeText) => type.map((piece) => piece.text).join('');

function spell(type: object, side: Side, language: object = {}): TypeText[] {
  const box = { inputProperties: { p: type }, properties: { p: type } };
  const release = pulumiRelease({ types, language, resources: { 'demo:index:Box': box } });
  const owner = symbolOf(release, 'Box');
  return spellingsFor(release).map((spelling) =>
    spelling.type(found(owner.inputs[0]).type, { owner, side }),
  );
}

describe('type expressions', () => {
  const three = { oneOf: [ref('Rule'), ref('Lid'), text] };

  test.each<[string, object, Side, string]>([
    ['an integer', { type: 'integer' }, 'input', 'number; int; int; int; Integer; Number'],
    [
      'a map',
      { type: 'object' },
      'input',
      '{[key: string]: string}; Mapping[str, str]; map[string]string; Dictionary<string, string>; Map<String, String>; Map<String>',
    ],
    [
      'a list',
      list(ref('Rule')),
      'input',
      'RuleArgs[]; Sequence[RuleArgs]; []RuleArgs; List<RuleArgs>; List<RuleArgs>; List<Rule>',
    ],
    [
      'a list',
      list(ref('Rule')),
      'output',
      'Rule[]; Sequence[Rule]; []Rule; ImmutableArray<Rule>; List<Rule>; List<Rule>',
    ],
    [
      'a plain object',
      { ...ref('Rule'), plain: true },
      'input',
      'RuleArgs; RuleArgs; RuleArgs; RuleArgs; RuleArgs; Rule',
    ],
    [
      'assets',
      list({ $ref: 'pulumi.json#/Asset' }),
      'input',
      '(Asset | Archive)[]; Sequence[Union[Asset, Archive]]; []AssetOrArchive; List<AssetOrArchive>; List<AssetOrArchive>; List<Asset>',
    ],
    [
      'an open enum',
      { oneOf: [text, ref('Mode')] },
      'input',
      'string | Mode; Union[str, Mode]; string (Mode); Union<string, Mode>; Either<String, Mode>; String | Mode',
    ],
    [
      'an open enum',
      { oneOf: [text, ref('Mode')] },
      'output',
      'string | Mode; str (Mode); string (Mode); string (Mode); String (Mode); String | Mode',
    ],
    [
      'a list of a wide union',
      list(three),
      'output',
      '(Rule | Lid | string)[]; Sequence[Any] (Rule | Lid | str); []interface{} (Rule | Lid | string); ImmutableArray<object> (Rule | Lid | string); List<Object> (Rule | Lid | String); List<Rule | Lid | String>',
    ],
    [
      'members that read alike',
      { oneOf: [{ type: 'integer' }, { type: 'number' }] },
      'input',
      'number; Union[int, float]; interface{} (int | float64); Union<int, double>; Either<Integer, Double>; Number',
    ],
    ['a resource', { $ref: '#/resources/demo:index:Box' }, 'input', 'Box; Box; Box; Box; Box; Box'],
    [
      'an external resource',
      { $ref: '/aws/v6.0.0/schema.json#/resources/aws:s3%2Fbucket:Bucket' },
      'input',
      'aws.s3.Bucket; pulumi_aws.s3.Bucket; aws/s3.Bucket; Aws.S3.Bucket; com.pulumi.aws.s3.Bucket; aws:s3:Bucket',
    ],
  ])('%s: %j as an %s', (_rule, type, side, expected) => {
    expect(spell(type, side).map(plain).join('; ')).toBe(expected);
  });

  test('TypeScript can have its output unions reduced', () => {
    const [typescript] = spell(three, 'output', { nodejs: { disableUnionOutputTypes: true } });
    expect(plain(found(typescript))).toBe('any (Rule | Lid | string)');
  });

  test.each(['input', 'output'] as const)('every named type of an %s stays a link', (side) => {
    const namesake = { $ref: '#/types/demo:other:Rule' };
    const type = list({ oneOf: [ref('Rule'), namesake, ref('Mode'), list(three)] });
    for (const pieces of spell(type, side)) {
      const tokens = pieces.flatMap((piece) =>
        piece.ref?.kind === 'named' ? piece.ref.token : [],
      );
      expect(new Set(tokens)).toEqual(new Set(Object.keys(types)));
    }
  });

  test('a name with no definition is plain text', () => {
    for (const pieces of spell(ref('Gone'), 'input')) {
      expect(pieces).toEqual([{ text: 'demo:index:Gone' }]);
    }
  });
});

describe('type names follow their users', () => {
  const uses = { p: ref('Rule') };
  const resources = { 'demo:index:Box': { inputProperties: uses, properties: uses } };
  const functions = { 'demo:index:getBox': { inputs: object(uses), outputs: object(uses) } };
  const outputOnly = { 'demo:index:Box': { properties: uses } };

  test.each<[string, object, Side, string]>([
    [
      'a bridged resource',
      { resources, language: bridged },
      'input',
      'Rule RuleArgs RuleArgs RuleArgs RuleArgs Rule',
    ],
    ['a function', { functions }, 'input', 'Rule Rule Rule Rule Rule Rule'],
    [
      'a bridged function',
      { functions, language: bridged },
      'input',
      'Rule RuleArgs Rule RuleArgs Rule Rule',
    ],
    [
      'a bridged function',
      { functions, language: bridged },
      'output',
      'Rule RuleResult Rule RuleResult Rule Rule',
    ],
    [
      'both, bridged',
      { resources, functions, language: bridged },
      'input',
      'RuleArgs RuleArgs RuleArgs RuleInputArgs RuleArgs Rule',
    ],
    ['outputs alone', { resources: outputOnly }, 'input', 'Rule Rule Rule Rule Rule Rule'],
  ])('used by %s (%#)', (_rule, schema, side, expected) => {
    const release = pulumiRelease({ types: { 'demo:index:Rule': object() }, ...schema });
    const names = inEach(release, (spelling) => spelling.typeName(found(release.types[0]), side));
    expect(names.join(' ')).toBe(expected);
  });

  test('C# has classes of its own for look-ups', () => {
    const release = pulumiRelease({ types, resources });
    const owner = symbolOf(release, 'Box');
    const type = spellingOf(release, 'csharp').type(found(owner.inputs[0]).type, {
      owner,
      side: 'input',
      state: true,
    });
    expect(plain(type)).toBe('RuleGetArgs');
  });
});
