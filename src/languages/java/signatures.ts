import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ProviderFunction, Resource } from '../../model/symbol.ts';
import {
  declarationWriter,
  hasResult,
  type FunctionForm,
  type Signatures,
  signaturesIn,
} from '../shared/signatures.ts';
import type { TypeSpelling } from '../shared/type-text.ts';
import { className, functionsClassName, javaName, resultClassName, symbolName } from './names.ts';

const declare = declarationWriter({ indent: '    ', trailingComma: false });

export function signatures(release: Release, types: TypeSpelling): Signatures {
  function resultOf(entry: ProviderFunction): string {
    if (entry.returns) return types.typeCode(entry.returns, { owner: entry, side: 'output' });
    return hasResult(entry) ? resultClassName(release, entry) : 'Void';
  }

  /** Java gives the bare name to the `Output` form. */
  function functionForm(entry: ProviderFunction, form: FunctionForm): string {
    const [wrapper, suffix] = form === 'plain' ? ['CompletableFuture', 'Plain'] : ['Output', ''];
    const name = `${functionsClassName(release, entry.module)}.${symbolName(entry)}${suffix}`;
    const args = entry.inputs.length > 0 ? `${className(entry)}${suffix}Args` : 'InvokeArgs';
    const parameter = ({ name, type }: Property) =>
      `${types.typeCode(type, { owner: entry, side: 'input' })} ${javaName(name)}`;
    const parameters = entry.positional
      ? entry.inputs.map(parameter)
      : [`${args} args`, 'InvokeOptions options'];
    return declare(`${wrapper}<${resultOf(entry)}> ${name}`, parameters);
  }

  return signaturesIn('java', {
    construction,
    functionForm,
    lookup,
    method: () => '// Java SDKs are generated without resource methods.',
  });
}

function construction(resource: Resource): string {
  const name = className(resource);
  const options =
    resource.kind === 'component' ? 'ComponentResourceOptions' : 'CustomResourceOptions';
  return declare(`public ${name}`, ['String name', `${name}Args args`, `${options} options`]);
}

function lookup(resource: Resource): string {
  const name = className(resource);
  return declare(`public static ${name} get`, [
    'String name',
    'Output<String> id',
    ...(resource.state?.length ? [`${name}State state`] : []),
    'CustomResourceOptions options',
  ]);
}
