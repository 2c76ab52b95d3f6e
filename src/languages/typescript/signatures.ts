import { holdsUnion } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { Method, ProviderFunction, Resource } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import { lowerLeading } from '../shared/identifiers.ts';
import { baseName } from '../shared/members.ts';
import {
  bareResult,
  declarationWriter,
  hasResult,
  needsArguments,
  type Call,
  type FunctionForm,
  type Signatures,
  signaturesIn,
} from '../shared/signatures.ts';
import type { TypeSpelling } from '../shared/type-text.ts';
import { symbolName } from './names.ts';

const declare = declarationWriter({ indent: '  ', trailingComma: true });

const optionsTypes: Partial<Record<Resource['kind'], string>> = {
  component: 'ComponentResourceOptions',
  provider: 'ResourceOptions',
};

export function signatures(release: Release, types: TypeSpelling): Signatures {
  function argumentsOf(call: Call, argsType: string, form: FunctionForm = 'output'): string[] {
    if (call.positional) {
      // The generator takes plain parameters for outputs when it reduces unions.
      const reduces = form === 'plain' && release.pulumi?.nodejs.disableUnionOutputTypes;
      return call.inputs.map(({ name, required, type }) => {
        const side = reduces && holdsUnion(type) ? 'output' : 'input';
        return `${name}${required ? '' : '?'}: ${types.typeCode(type, { owner: call, side })}`;
      });
    }
    if (call.inputs.length === 0) return [];
    return [`args${needsArguments(call.inputs) ? '' : '?'}: ${argsType}`];
  }

  function resultOf(call: Call, resultType: string, bare = call.returns): string {
    if (bare) return types.typeCode(bare, { owner: call, side: 'output' });
    return hasResult(call) ? resultType : 'void';
  }

  function functionForm(entry: ProviderFunction, form: FunctionForm): string {
    const base = upperFirst(symbolName(entry));
    const result = resultOf(entry, `${base}Result`);
    if (form === 'plain') {
      const parameters = [...argumentsOf(entry, `${base}Args`, form), 'opts?: InvokeOptions'];
      return declare(`function ${symbolName(entry)}`, parameters, `: Promise<${result}>`);
    }

    const parameters = [...argumentsOf(entry, `${base}OutputArgs`), 'opts?: InvokeOutputOptions'];
    return declare(`function ${symbolName(entry)}Output`, parameters, `: Output<${result}>`);
  }

  function method(resource: Resource, entry: Method): string {
    const base = `${baseName(resource)}.${upperFirst(entry.name)}`;
    const bare = bareResult(entry, release.pulumi?.nodejs.liftSingleValueMethodReturns);
    const wrapper = entry.plainResult ? 'Promise' : 'Output';
    const result = hasResult(entry)
      ? `${wrapper}<${resultOf(entry, `${base}Result`, bare)}>`
      : 'void';
    return declare(lowerLeading(entry.name), argumentsOf(entry, `${base}Args`), `: ${result}`);
  }

  return signaturesIn('typescript', { construction, functionForm, lookup, method });
}

function construction(resource: Resource): string {
  const name = baseName(resource);
  return declare(`new ${name}`, [
    'name: string',
    `args${needsArguments(resource.inputs) ? '' : '?'}: ${name}Args`,
    `opts?: ${optionsTypes[resource.kind] ?? 'CustomResourceOptions'}`,
  ]);
}

function lookup(resource: Resource): string {
  const name = baseName(resource);
  const state = resource.state?.length ? [`state?: ${name}State`] : [];
  const parameters = ['name: string', 'id: Input<ID>', ...state, 'opts?: CustomResourceOptions'];
  return declare(`${name}.get`, parameters, `: ${name}`);
}
