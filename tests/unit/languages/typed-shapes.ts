import type { ExampleSize } from '../../../src/examples/example.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import type { LanguageId } from '../../../src/model/language.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { ref, spellingOf, symbolOf } from './spell.ts';

export const word = { type: 'string', default: 'a' };

export const listOf = (items: object) => ({ type: 'array', items });

export const mapOf = (additionalProperties: object) => ({ type: 'object', additionalProperties });

const types = {
  'demo:index:Rule': {
    type: 'object',
    properties: { port: { type: 'integer', default: 80 } },
    required: ['port'],
  },
  'demo:index:Mode': { type: 'string', enum: [{ value: 'fast' }] },
};

export const [rule, mode] = [ref('Rule'), ref('Mode')];

export function programOf(
  language: LanguageId,
  schema: object,
  name: string,
  size: ExampleSize = 'minimal',
): string {
  const release = pulumiRelease({ types, ...schema });
  return spellingOf(release, language).example(exampleOf(release, symbolOf(release, name), size))
    .code;
}

/** A schema whose resource `Box` requires these inputs. */
export function box(inputProperties: object, token = 'demo:index:Box'): { resources: object } {
  return {
    resources: { [token]: { inputProperties, requiredInputs: Object.keys(inputProperties) } },
  };
}

/** A program on one line. */
export function flat(code: string): string {
  return code.replace(/\n *(?=\.)/g, '').replace(/\n */g, ' ');
}
