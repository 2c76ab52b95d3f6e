import type { Knowledge } from '../../../model/knowledge.ts';
import type { Scalar } from '../../../model/property.ts';
import type { TypeRef } from '../../../model/types.ts';

// Only a whole sentence counts: "Defaults to `1` on Linux" states no default.

const start = String.raw`(?:^|[.);] |\.  |\n|\()`;
const end = String.raw`(?=\.?\)|\.(?:\s|$)| *$| *\n(?![a-z(]))`;
const value = String.raw`(?:\`[^\`\n]+\`|"[^"\n]*"|'[^'\n]*'|-?\d+(?:\.\d+)?|[Tt]rue|[Ff]alse|[A-Z][A-Z\d_]+)`;
/** What may follow a listed value: "(default)", or a few words on what it means. */
const gloss = String.raw`(?: [*_]*\((?!or\b|and\b|etc\b)[^()]{1,80}\)[*_-]*)?`;
const values = String.raw`${value}${gloss}(?:(?:,? (?:or|and)|,| ?\|) ${value}${gloss})`;
const unset = String.raw`(?:If (?:not (?:set|specified|provided)|unset|omitted|unspecified), )?`;

/** Lines may wrap at any space. */
function sentence(pattern: string): RegExp {
  return new RegExp(start + pattern.replaceAll(' ', String.raw`\s`) + end, 'g');
}

const defaultSentence = sentence(
  String.raw`${unset}(?:(?:[Ii]t |[Tt]his )?[Dd]efaults? to:?|(?:[Tt]he )?[Dd]efault(?: value)?(?: is:?|:| -)?|By default,?) (${value})`,
);
const valuesSentence = sentence(
  String.raw`(?:(?:(?:The )?(?:[Pp]ossible|[Vv]alid|[Aa]llowed|[Aa]ccepted|[Aa]cceptable|[Ss]upported) (?:values|options)(?: are:?|:)(?: either)?|(?:(?:Each value may|(?:(?:This|It|Value) )?(?:[Mm]ust|[Ss]hould|[Cc]an)) be o|O|(?<=; )o)ne of:?) (${values}*)|(?:(?:[Mm]ust|[Cc]an) be(?: either)?|Either) (${values}+))`,
);
const moreValues = /\b(?:can|may)\salso\sbe\s[`"]/;
const markedDefault = new RegExp(String.raw`(${value})\s[*_]*\((?:the )?default\)`);
/** `ide0..3`, `1.2|1.3` and `net<n>` each stand for several values. */
const shorthand = /\w\.\.+\w|\||<\w+>|^`\.\.\.`$/;
const replacement = new RegExp(
  String.raw`(?:${start}|, (?=Force))(?:(?:Changing|Modifying|Updating)\sthis(?:\s(?:value|field|property|argument|attribute|setting))?\s(?:forces|will\sforce)\s(?:a\snew\s[\w\s]{1,40}?|the\s(?:re-?)?creation\sof\sa\snew\sresource|re-?creation)(?<!\b(?:if|when|unless)\b[\w\s]{0,40})|Forces?\s(?:a\s)?new\sresource|ForceNew)${end}`,
);

/** What a description plainly states. `siblings` are names, which "Defaults to `name`" may mean. */
export function statedIn(text: string, type: TypeRef, siblings: string[]): Knowledge['stated'] {
  const element = type.kind === 'array' ? type.element : type;
  const list = moreValues.test(text) ? '' : (onlyMatch(text, valuesSentence) ?? '');
  const items = list.matchAll(new RegExp(`(${value})${gloss.replace(' ', String.raw`\s`)}`, 'g'));
  const listed = Array.from(items, ([, item = '']) => item);
  const values = listed.flatMap((item) =>
    shorthand.test(item) ? [] : (valueOf(item, element) ?? []),
  );
  const written = onlyMatch(text, defaultSentence) ?? markedDefault.exec(list)?.[1];
  const preset = written === undefined ? undefined : valueOf(written, type);
  const isName = typeof preset === 'string' && siblings.includes(preset);
  const stated = {
    ...(preset !== undefined && (!isName || values.includes(preset)) && { default: preset }),
    ...(values.length > 0 && values.length === listed.length && { values }),
    ...(replacement.test(text) && { replaceOnChange: true as const }),
  };
  return Object.keys(stated).length > 0 ? stated : undefined;
}

function onlyMatch(text: string, pattern: RegExp): string | undefined {
  const found = new Set(Array.from(text.matchAll(pattern), ([, one, other]) => one ?? other));
  return found.size === 1 ? [...found][0] : undefined;
}

/** Nothing for what cannot be a value of the type. */
function valueOf(written: string, type: TypeRef): Scalar | undefined {
  if (type.kind !== 'primitive') return undefined;
  const code = written.replace(/^`(.*)`$/, '$1');
  const text = code.replace(/^(["'])(.*)\1$/, '$2');
  const number = /^-?\d{1,15}(?:\.\d+)?$/.test(text) ? Number(text) : undefined;
  const flag = /^(?:true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
  if (type.name === 'number') return number;
  if (type.name === 'boolean') return flag;
  if (text === code && /^(?:null|nil)$|^[[{]|[{<].*[}>]/.test(text)) return undefined;
  return type.name === 'any' && text === code ? (number ?? flag ?? text) : text;
}
