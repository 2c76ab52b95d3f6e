/** The program's own class, and the one class of `java.lang` that it mentions. */
const implied = ['App', 'String'];

/** The classes that a program mentions. Of those with one simple name, the first is imported. */
export class Imports {
  private readonly bySimpleName = new Map<string, string>();

  /** How the program writes the class. */
  use(qualified: string): string {
    const simple = qualified.slice(qualified.lastIndexOf('.') + 1);
    if (implied.includes(simple)) return qualified;
    if (!this.bySimpleName.has(simple)) this.bySimpleName.set(simple, qualified);
    return this.bySimpleName.get(simple) === qualified ? simple : qualified;
  }

  lines(): string[] {
    return [...this.bySimpleName.values()].sort().map((name) => `import ${name};`);
  }
}
