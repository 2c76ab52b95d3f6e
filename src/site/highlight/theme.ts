import type { ThemeRegistration } from 'shiki/core';

/** Keyword, string, number or constant, comment, function, type, property; empty for plain text. */
export type TokenClass = '' | 'k' | 's' | 'n' | 'c' | 'f' | 't' | 'p';

/** A stretch of code in one class. It starts where the one before it ends. */
export interface Run {
  className: TokenClass;
  end: number;
}

/** TextMate scopes by class. The innermost scope wins, and then the longest selector. */
const scopesByClass: [TokenClass, string[]][] = [
  [
    '',
    [
      'keyword.operator',
      'storage.type.function.arrow',
      // Java's grammar calls the whole path of an import a modifier.
      'storage.modifier.import',
      'storage.modifier.package',
      'entity.name.type.namespace',
      'keyword.control.ternary',
      'constant.language.import-export-all',
      'meta.template.expression',
      'meta.interpolation',
      'string.unquoted.argument',
    ],
  ],
  [
    'k',
    [
      'keyword',
      'keyword.operator.expression',
      'keyword.operator.logical.python',
      'keyword.operator.new',
      'storage',
      'variable.language',
      'entity.name.type.hcl',
    ],
  ],
  ['s', ['string', 'string constant.character', 'variable.other.enummember.hcl']],
  ['n', ['constant', 'support.constant', 'keyword.other.unit', 'storage.type.number']],
  ['c', ['comment']],
  [
    'f',
    [
      'entity.name.function',
      'entity.name.command',
      'support.function',
      'meta.function-call.generic',
    ],
  ],
  [
    't',
    [
      'entity.name.type',
      'entity.name.class',
      'entity.name.section',
      'entity.other.inherited-class',
      'support.type',
      'support.class',
      'keyword.type',
      'storage.type.error.go',
      'storage.type.string.go',
      'storage.type.boolean.go',
      'storage.type.numeric.go',
      'storage.type.java',
      'storage.type.generic.java',
      'storage.type.object.array.java',
    ],
  ],
  [
    'p',
    [
      'entity.name.tag',
      'entity.other.attribute-name',
      'keyword.other.definition.ini',
      'meta.object-literal.key',
      'meta.mapping.key',
      'support.type.property-name',
      'variable.other.property.go',
      'variable.other.key.toml',
      'variable.declaration.hcl variable.other.readwrite',
      'variable.parameter.function-call',
    ],
  ],
];

/** Shiki tells tokens apart by colour, so each class gets a made-up one. */
function colourAt(index: number): string {
  return `#00000${index}`;
}

export const theme = {
  name: 'classes',
  settings: [
    { settings: { foreground: colourAt(0) } },
    ...scopesByClass.map(([, scope], index) => ({
      scope,
      settings: { foreground: colourAt(index) },
    })),
  ],
} satisfies ThemeRegistration;

export function classOfColour(colour: string): TokenClass {
  return scopesByClass.find((_, index) => colourAt(index) === colour)?.[0] ?? '';
}
