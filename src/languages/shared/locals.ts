import type { Example, Value } from '../../examples/example.ts';
import type { Release } from '../../model/release.ts';
import { Prerequisites, variableNamer, type Setting } from './prerequisites.ts';
import { childrenOf, stringLiteral } from './typed-values.ts';

/** The variables of a Java or C# program, whose plain lists and maps cannot hold an `Output`. */
export class Locals {
  readonly fresh: (wanted: string) => string;
  readonly dependencies: Prerequisites['dependencies'];
  private readonly variables: Map<Value, string>;
  private readonly byVariable: Map<string, Setting>;

  constructor(release: Release, example: Example, reserved: Set<string>, isPlainCall: boolean) {
    this.fresh = variableNamer(reserved);
    const needs = new Prerequisites(release, example, this.fresh, isPlainCall ? 0 : Infinity);
    this.dependencies = needs.dependencies;
    // A value that the release says too little about has no setting, as its class is not known.
    const settings = needs.settings.filter(({ type }) => type !== 'object');
    this.byVariable = new Map(settings.map((setting) => [setting.variable, setting]));
    const known = new Set([...settings, ...this.dependencies].map(({ variable }) => variable));
    this.variables = new Map([...needs.variables].filter(([, variable]) => known.has(variable)));
    for (const { fields } of [example, ...needs.dependencies]) {
      for (const { value } of fields) this.markPlain(value, false);
    }
  }

  /** The statements that read the settings. `integer` is the name of that type in a getter. */
  reads(verb: string, integer: string): string[] {
    const suffixes = { string: '', integer, number: 'Double', boolean: 'Boolean', object: '' };
    return [...this.byVariable.values()].map(({ key, variable, type, isPlain }) => {
      const getter = `${verb}${isPlain ? '' : 'Secret'}${suffixes[type]}`;
      return `var ${variable} = config.${getter}(${stringLiteral(key)});`;
    });
  }

  /** The variable for a secret, its unwrapped content or a resource; else the literal `null`. */
  of(value: Value): string {
    return this.variables.get(value) ?? 'null';
  }

  /** The `Output`s in a value, but for those in objects, which take `Output`s themselves. */
  outputsIn(value: Value): Value[] {
    if (value.kind !== 'secret') return childrenOf(value).flatMap((child) => this.outputsIn(child));
    return this.byVariable.get(this.of(value))?.isPlain === false ? [value] : [];
  }

  /** Names the parameter of a lambda that receives the content of a secret's `Output`. */
  unwrap(secret: Value): { output: string; content: string } {
    const output = this.of(secret);
    const content = this.fresh(`${output}Value`);
    this.variables.set(secret, content);
    return { output, content };
  }

  private markPlain(value: Value, isInPlain: boolean): void {
    const isPlain = isInPlain || value.type.plain === true;
    const setting = this.byVariable.get(this.of(value));
    if (setting && isPlain) setting.isPlain = true;
    for (const child of childrenOf(value)) this.markPlain(child, isPlain);
    if (value.kind !== 'object') return;
    for (const field of value.fields) this.markPlain(field.value, false);
  }
}
