// Marks are the words in brackets that open an entry: `(Optional, List of String)`.

/** A type as tfplugindocs writes it. Other spellings are turned into this one. */
export const typeMark =
  /^(?:(?:List|Set|Map) of )*(?:String|Number|Bool(?:ean)?|Dynamic|Object|Tuple|(?:Block|Attributes?)(?: List| Set| Map)?)$/;
const flagMark = /^(?:optional|required|computed|output|read-only|sensitive|variadic|nullable)$/i;
const generatedMark = /^(?:M(?:in|ax): \d+|Deprecated|\[?Write-only(?:\]\(\S+\))?)$/;

const typeWords = new Map(
  Object.entries({
    String: ['string'],
    Number: ['number', 'int', 'integer', 'float'],
    Boolean: ['bool', 'boolean'],
    Object: ['object'],
    Block: ['block'],
    List: ['list', 'array'],
    Set: ['set'],
    Map: ['map'],
  }).flatMap(([type, words]) => words.map((word) => [word, type])),
);

/** Reads `list of strings`, `list(string)`, `[]string`, `map[string]int` and a bare `map`. */
export function typeIn(written: string): string | undefined {
  if (typeMark.test(written)) return written;
  const words = written
    .toLowerCase()
    .replace(/^\[\]/, 'list ')
    .replace(/^map(?:\[string\](?=\w)|<string[|,])/, 'map ')
    .split(/[\s[\]()<>]+/)
    .filter((word) => word !== '' && word !== 'of')
    .map((word) => typeWords.get(word.replace(/s$/, '')) ?? '?');
  const type = words.join(' of ').replace(/(?:List|Set|Map)$/, '$& of Dynamic');
  return typeMark.test(type) ? type : undefined;
}

export function marksIn(inside: string): string[] {
  return (
    typedMarksIn(inside) ??
    inside.split(/[,;]\s+/).flatMap((part) => {
      const mark = part.trim();
      const alternatives = mark.split('/');
      if (alternatives.some((it) => flagMark.test(it))) return alternatives;
      return typedMarksIn(mark) ?? mark;
    })
  );
}

/** A type, alone or as HashiCorp's manuals write it: `string: <required>`, `Optional int: 5`. */
function typedMarksIn(written: string): string[] | undefined {
  const [, flag, name = '', value] =
    /^`?(?:(Optional|Required) )?([^`:]+)(?:: ?([^`]+))?`?$/.exec(written) ?? [];
  const type = typeIn(name);
  if (/^<?required>?$/.test(value ?? '')) return [type ?? name, 'Required'];
  if (/^<?optional>?$/.test(value ?? '')) return [type ?? name, 'Optional'];
  if (type === undefined) return undefined;
  if (value === undefined) return flag ? [type, flag] : [type];
  const isLiteral = /^(?:"[^"]*"|\d+|true|false|\[\]|\{\})$/.test(value);
  return isLiteral ? [type, flag ?? 'Optional', `default: \`${value}\``] : undefined;
}

export function isDeprecation(mark: string): boolean {
  return /^[\W_]*deprecated(?![a-z])/i.test(mark);
}

/** Those that say more than a property's type and flags do. */
export function remarksAmong(marks: string[]): string[] {
  const isTyped = marks.some((mark) => typeMark.test(mark));
  return marks.filter(
    (mark) =>
      !flagMark.test(mark) && !typeMark.test(mark) && !(isTyped && generatedMark.test(mark)),
  );
}
