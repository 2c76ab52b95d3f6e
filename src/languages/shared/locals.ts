import type { Secret, Value } from '../../examples/example.ts';
import { bareSecretsOf } from './typed-values.ts';

/** The local variables of a Java or C# program. */
export class Locals {
  private readonly isReserved: (name: string) => boolean;
  private readonly plainSecrets: Set<Secret>;
  private readonly given = new Set<string>();
  private readonly secrets = new Map<Secret, string>();
  private readonly byExpression = new Map<string, string>();

  constructor(isReserved: (name: string) => boolean, plainSecrets: Set<Secret>) {
    this.isReserved = isReserved;
    this.plainSecrets = plainSecrets;
  }

  /** A name in camel case that nothing else has. */
  fresh(text: string): string {
    const camel = text
      .replace(/^[^a-z]+/i, '')
      .replace(/[^a-z\d]+([a-z\d]?)/gi, (_, next: string) => next.toUpperCase())
      .replace(/^[A-Z]+/, (capitals) => capitals.toLowerCase());
    const stem = this.isReserved(camel) ? `${camel}Value` : camel || 'example';
    let name = stem;
    for (let count = 2; this.given.has(name); count++) name = stem + count;
    this.given.add(name);
    return name;
  }

  /** The variable that holds a secret or, once it is unwrapped, its content. */
  of(secret: Secret): string {
    const name = this.secrets.get(secret) ?? this.fresh(secret.name);
    this.secrets.set(secret, name);
    return name;
  }

  isOutput(secret: Secret): boolean {
    return !this.plainSecrets.has(secret);
  }

  outputsIn(value: Value): Secret[] {
    return bareSecretsOf(value).filter((secret) => this.isOutput(secret));
  }

  /** Names the parameter of a lambda that receives the content of a secret's `Output`. */
  unwrap(secret: Secret): { output: string; content: string } {
    const output = this.of(secret);
    const content = this.fresh(`${output}Value`);
    this.secrets.set(secret, content);
    return { output, content };
  }

  /** The variable for an expression, which is evaluated once however often it is used. */
  declare(name: string, expression: string): string {
    const variable = this.byExpression.get(expression) ?? this.fresh(name);
    this.byExpression.set(expression, variable);
    return variable;
  }

  declarations(): string[] {
    return [...this.byExpression].map(([expression, name]) => `var ${name} = ${expression};`);
  }
}
