import type { Knowledge } from '../../../model/knowledge.ts';
import type { Scalar } from '../../../model/property.ts';
import type { TypeRef } from '../../../model/types.ts';

// Only a whole sentence counts: "Defaults to `1` on Linux" states no default.

const start = String.raw`(?:^|[.)] |\n|\()`;
const end = String.raw`(?=\.?\)|\.(?:\s|$)| *$| *\n(?![a-z(]))`;
const value = String.raw`(?:\`[^\`\n]+\`|"[^"\n]*"|'[^'\n]*'|-?\d+(?:\.\d+)?|[Tt]rue|[Ff]alse|[A-Z][A-Z\d_]+)`;
const unset = String.raw`(?:If (?:not (?:set|specified|provided)|unset|omitted|unspecified), (?:it |this )?)?`;
const defaultSentence = new RegExp(
  String.raw`${start}${unset}(?:(?:It |This )?[Dd]efaults? to|(?:[Tt]he )?[Dd]efault(?: value)?(?: is:?|:| -)) (${value})${end}`,
  'g',
);
const valuesSentence = new RegExp(
  String.raw`${start}(?:(?:The )?(?:Possible|Valid|Allowed|Accepted|Acceptable|Supported|possible|valid|allowed) (?:values|options)(?: are:?|:)|(?:(?:Each value may|Must|Should|Can) be o|O)ne of:?|(?:Must|Can) be either)\s(${value}(?:(?:,?\s(?:or|and)|,)\s${value})*)${end}`,
  'g',
);
const replacement = new RegExp(
  String.raw`(?:${start}|, (?=Force))(?:(?:Changing|Modifying|Updating)\sthis(?:\s(?:value|field|property|argument|attribute|setting))?\s(?:forces|will\sforce)\s(?:a\snew\s[\w\s]{1,40}?|the\s(?:re-?)?creation\sof\sa\snew\sresource|re-?creation)(?<!\b(?:if|when|unless)\b[\w\s]{0,40})|Forces?\s(?:a\s)?new\sresource|ForceNew)${end}`,
);

/** What a description plainly states. `siblings` are names, which "Defaults to `name`" may mean. */
export function statedIn(text: string, type: TypeRef, siblings: string[]): Knowledge['stated'] {
  const element = type.kind === 'array' ? type.element : type;
  const listed = onlyMatch(text, valuesSentence)?.match(new RegExp(value, 'g')) ?? [];
  const values = listed.flatMap((item) => valueOf(item, element) ?? []);
  const written = onlyMatch(text, defaultSentence);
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
  const found = new Set(Array.from(text.matchAll(pattern), ([, match]) => match));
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
