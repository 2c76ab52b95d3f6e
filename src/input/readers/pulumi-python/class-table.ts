import type { TypeRef } from '../../../model/types.ts';
import { externalClass } from '../pulumi-sdk/tokens.ts';
import { providerNameOf, type PlacedModule } from './packages.ts';
import type { TypeClass } from './type-classes.ts';

/** Files whose classes their folder exports. Only `outputs` keeps a namespace of its own. */
const starredFiles = new Set(['_inputs', '_enums']);

/** Values kept under classes, and found by the names that annotations give those classes. */
export class ClassTable<Value> {
  readonly #values = new Map<string, Value>();

  addType({ folders }: PlacedModule, { kind, className }: TypeClass, value: Value): void {
    const namespace = kind === 'output' ? ['outputs'] : [];
    this.#values.set([...folders, ...namespace, className].join('.'), value);
  }

  /** Add resources first: a type takes the short name where both have it. */
  addResource({ folders, file }: PlacedModule, className: string, value: Value): void {
    const stem = file.path.slice(file.path.lastIndexOf('/') + 1, -'.py'.length);
    this.#values.set([...folders, stem, className].join('.'), value);
    this.#values.set([...folders, className].join('.'), value);
  }

  find(name: string, { folders, imports }: PlacedModule): Value | undefined {
    const [head = '', ...rest] = name.split('.');
    const origin = imports.get(head) ?? `.${head}`;
    const dots = origin.search(/[^.]/);
    const base = folders.slice(0, Math.max(folders.length - dots + 1, 0));
    const path = [...base, ...origin.slice(dots).split('.'), ...rest];
    return this.#values.get(path.filter((part) => !starredFiles.has(part)).join('.'));
  }
}

/** A class that the package does not hold: another package's, or one in a file that is missing. */
export function foreignType(name: string, { imports }: PlacedModule): TypeRef {
  const [head = '', ...path] = name.split('.');
  const className = path.pop() ?? head;
  const typeName = withoutInputSuffix(className);
  if (imports.has(head) || !/^[a-z]\w*_\w+$/.test(head) || head === className) {
    return { kind: 'unresolved', name: typeName };
  }
  const module = path.filter((part) => part !== 'outputs' && !starredFiles.has(part)).join('/');
  const isType = typeName !== className || path.includes('outputs');
  return externalClass(providerNameOf(head), module, typeName, isType);
}

export function withoutInputSuffix(className: string): string {
  return className.replace(/(?<=.)Args(?:Dict)?$/, '');
}
