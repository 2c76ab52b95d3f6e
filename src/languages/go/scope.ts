import { ensure } from '../../model/maps.ts';
import { sortedByKey } from '../../model/order.ts';
import { identifier, lowerLeading, wordSet } from '../shared/identifiers.ts';
import { block } from '../shared/layout.ts';
import { reservedWords } from './names.ts';
import { quoted } from './syntax.ts';

const pulumiPath = 'github.com/pulumi/pulumi/sdk/v3/go/pulumi';

const reserved = new Set([
  ...reservedWords,
  ...wordSet('cfg config ctx err init main pulumi result'),
]);

export const returnOnError = 'if err != nil {\n\treturn err\n}';

/** The imports and variables of one program, which share a namespace. */
export class Scope {
  /** What has to run before the call that the example is about. */
  readonly statements: string[] = [];
  hasErr = false;
  private readonly aliases = new Map([[pulumiPath, 'pulumi']]);
  private readonly taken = new Set<string>();

  /** Imports a package, and returns the name that it goes by. */
  import(path: string, preferred: string): string {
    return ensure(this.aliases, path, () => this.claim(preferred, 'sdk'));
  }

  /** The variable that holds the stack's configuration. */
  config(): string {
    const path = `${pulumiPath}/config`;
    if (!this.aliases.has(path)) this.statements.unshift('cfg := config.New(ctx, "")');
    this.aliases.set(path, 'config');
    return 'cfg';
  }

  declare(preferred: string, value: string): string {
    const name = this.claim(lowerLeading(preferred), 'Value');
    this.statements.push(`${name} := ${value}`);
    return name;
  }

  /** Declares the result of a call that can fail. */
  declareChecked(preferred: string, call: string): string {
    const name = this.claim(lowerLeading(preferred), 'Resource');
    this.statements.push(`${name}, err := ${call}`, returnOnError);
    this.hasErr = true;
    return name;
  }

  imports(): string {
    const lines = sortedByKey(this.aliases).map(
      ([path, alias]) => (path.endsWith(`/${alias}`) ? '' : `${alias} `) + quoted(path),
    );
    return block('import (', lines, ')', '\t');
  }

  private claim(preferred: string, suffix: string): string {
    const stem = identifier(preferred);
    const isFree = (name: string) =>
      /[^_]/.test(name) && !reserved.has(name) && !this.taken.has(name);
    let name = isFree(stem) ? stem : stem + suffix;
    for (let count = 2; !isFree(name); count++) name = `${stem}${suffix}${count}`;
    this.taken.add(name);
    return name;
  }
}
