// Patterns are Go's. Editors and Ajv run them as JavaScript with the `u` flag, and kubeconform as Go.
import { compiled } from '../../values/patterns.ts';

const lastCharacter = '\u{10FFFF}';

/** What stands between brackets for each named class. JavaScript's own `\s` holds more than Go's. */
const classes = new Map([
  ...['\\d', '\\D', '\\w', '\\W'].map((name) => [name, name] as const),
  ['\\s', '\\t\\n\\f\\r '],
  ['\\S', `\\x00-\\x08\\v\\x0E-\\x1F!-${lastCharacter}`],
  ['[:alnum:]', '0-9A-Za-z'],
  ['[:alpha:]', 'A-Za-z'],
  ['[:ascii:]', '\\x00-\\x7F'],
  ['[:blank:]', '\\t '],
  ['[:cntrl:]', '\\x00-\\x1F\\x7F'],
  ['[:digit:]', '0-9'],
  ['[:graph:]', '!-~'],
  ['[:lower:]', 'a-z'],
  ['[:print:]', ' -~'],
  ['[:punct:]', '!-/:-@\\[-`{-~'],
  ['[:space:]', '\\t\\n\\v\\f\\r '],
  ['[:upper:]', 'A-Z'],
  ['[:word:]', '\\w'],
  ['[:xdigit:]', '0-9A-Fa-f'],
]);

const marks = new Map([
  ['\\A', '^'],
  ['\\z', '$'],
  ['\\S', '[^\\t\\n\\f\\r ]'],
]);

const controls: Record<string, string> = { a: '\x07', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
/** The letters of ASCII, and the two that Unicode takes for cases of `k` and `s`. */
const letters = Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ\u212A\u017F');

const namedClass = String.raw`\[:\^?[a-z]+:\]|\\[pP](?:\{[^}]*\}|.)|\\[dDsSwW]`;
const character = String.raw`\\x\{\w+\}|\\x..|\\[0-7]{1,3}|\\.|.`;
const member = new RegExp(`(${namedClass})|(${character})(?:-(${character}))?`, 'gsu');
const repeat = String.raw`\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\}`;
const token = new RegExp(
  [
    String.raw`\\Q.*?(?:\\E|$)`,
    String.raw`\(\?P?<\w+>|\(\?[a-zU-]*[:)]`,
    String.raw`\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]`,
    repeat,
    namedClass,
    character,
  ].join('|'),
  'gsu',
);
const sameInBoth = new RegExp(String.raw`^(?:[|*+?^$)]|\\[bB]|${repeat})$`);

/** The form that means the same in both languages, if there is one. */
export function portablePattern(pattern: string): string | undefined {
  if (!compiled(pattern)) return undefined;
  try {
    const portable = translate(pattern);
    new RegExp(portable, 'u');
    return portable;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function translate(pattern: string): string {
  /** The flags of each group that is open. */
  const scopes = [''];
  return pattern.replace(token, (found) => {
    const flags = scopes.at(-1) ?? '';
    if (found.startsWith('(')) {
      const [, on = '', off = '', end] = /^\(\?(\w*)-?(\w*)([:)])/.exec(found) ?? [];
      if (end === ')') scopes.pop();
      scopes.push((flags + on).replace(/./g, (flag) => (off.includes(flag) ? '' : flag)));
      return end === ')' ? '' : end ? '(?:' : '(';
    }
    if (found === ')') scopes.pop();
    if (flags.includes('m') && '^$'.includes(found)) unportable(found);
    if (found === '.') return flags.includes('s') ? '[\\s\\S]' : '[^\\n]';
    if (sameInBoth.test(found)) return found;
    return marks.get(found) ?? atomOf(found, flags.includes('i'));
  });
}

/** A literal, a quoted text or a class. */
function atomOf(found: string, ignoresCase: boolean): string {
  const cased = (members: string) => members + (ignoresCase ? otherCasesOf(members) : '');
  const literal = (text: string) => {
    const alone = escaped(text, true);
    return cased(alone) === alone ? escaped(text, false) : `[${cased(alone)}]`;
  };
  if (found.startsWith('\\Q'))
    return Array.from(found.slice(2).replace(/\\E$/, ''), literal).join('');
  if (/^\\[pPdDsSwW]/.test(found)) {
    const members = cased(classOf(found));
    return members === found ? found : `[${members}]`;
  }
  const [, negation, body] = /^\[(\^?)(.+)\]$/su.exec(found) ?? [];
  if (body === undefined) return literal(characterOf(found));
  const members = body.replace(member, (_, name?: string, from?: string, to?: string) =>
    name
      ? classOf(name)
      : [from, to].flatMap((it) => (it ? escaped(characterOf(it), true) : [])).join('-'),
  );
  return `[${negation}${cased(members)}]`;
}

/** The two languages share Unicode's categories, but spell its scripts differently. */
function classOf(name: string): string {
  const [, sign, negation, category] = /^\\([pP])\{?(\^?)([A-BD-Z][a-z]?)\}?$/.exec(name) ?? [];
  if (!category) return classes.get(name) ?? unportable(name);
  return `\\${(sign === 'P') === Boolean(negation) ? 'p' : 'P'}{${category}}`;
}

function otherCasesOf(members: string): string {
  // Beyond ASCII, the other cases are not among `letters`.
  if (/[^ -~]|\\[pP]/u.test(members.replaceAll(lastCharacter, ''))) unportable(members);
  const [exact, folded] = [new RegExp(`[${members}]`, 'u'), new RegExp(`[${members}]`, 'iu')];
  return letters.filter((letter) => folded.test(letter) && !exact.test(letter)).join('');
}

function characterOf(written: string): string {
  if (!written.startsWith('\\')) return written;
  const rest = written.slice(1);
  if (/^[0-7]/.test(rest)) return String.fromCodePoint(parseInt(rest, 8));
  if (rest.startsWith('x')) return String.fromCodePoint(parseInt(rest.replace(/[x{}]/g, ''), 16));
  return controls[rest] ?? rest;
}

function escaped(text: string, isInClass: boolean): string {
  const code = text.charCodeAt(0);
  if (code < 0x20 || code === 0x7f) return `\\x${code.toString(16).padStart(2, '0')}`;
  return (isInClass ? '\\[]^-' : '\\[]^$.|?*+(){}').includes(text) ? `\\${text}` : text;
}

function unportable(part: string): never {
  throw new SyntaxError(`${part} has no form that Go and JavaScript share.`);
}
