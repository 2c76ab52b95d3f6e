export interface KubectlField {
  name: string;
  type: string;
  isRequired: boolean;
  /** Its allowed values and its description. */
  text: string;
}

export function fieldsIn(output: string): KubectlField[] {
  const entries = output.matchAll(
    /^ {2}(\S+)\t<(.+)>( -required-)?\n((?:(?: {2}enum: .*| {4}.*)?\n)*)/gm,
  );
  return [...entries].map(([, name, type, required, text]) => ({
    name,
    type,
    isRequired: Boolean(required),
    text: text.replace(/^ {2}enum: /, '').replace('<no description>', ''),
  }));
}

/** The server gives every whole object these fields, in its own words. */
export function isAddedByServer({ name, text }: KubectlField): boolean {
  return ['apiVersion', 'kind', 'metadata'].includes(name) && text.includes('api-conventions.md');
}

/** Markers such as `+optional`, reminders and what follows `---` are for an API's authors. */
const authorsNotes = /^\s*\+[a-z].*|(?:\bTODO\b|\s---\s)[^]*/gm;

/** These become a badge or a plain name. The schema has the last word on what is required. */
const restated =
  /^\s*(?:Required|Optional)\.|DEPRECATING NOTE:|(?<=\])\[[\w.]+\]|\bis(?= deprecated)/g;

/** What kubectl says of a field and `ours`, the output of `provdoc explain`, does not. */
export function omissionsOf(field: KubectlField, ours: string): string[] {
  const head = ours.split('\n\n')[0];
  const known = new Set(wordsOf(ours));
  const missing = wordsOf(field.text.replace(authorsNotes, '').replace(restated, '')).filter(
    (word) => !known.has(word),
  );
  // kubectl calls whatever it cannot name an Object.
  const type = field.type.replace('Object', '');
  return [
    ...(head.includes(`· ${type}`) ? [] : [`the type ${field.type}`]),
    ...(field.isRequired && !head.includes('required') ? ['"required"'] : []),
    ...(missing.length > 0 ? [`the words "${missing.join(' ')}"`] : []),
  ];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
