/** The formats that the API server checks, each with those whose values all have it too. */
const checked = new Map<string, string[]>([
  ...['bsonobjectid', 'uri', 'email', 'hostname', 'ipv4', 'ipv6', 'cidr', 'mac', 'creditcard']
    .concat(['ssn', 'hexcolor', 'rgbcolor', 'byte', 'date', 'duration', 'datetime', 'uuid3'])
    .concat(['uuid4', 'uuid5', 'isbn10', 'isbn13', 'k8sshortname', 'int32', 'float'])
    .map((name): [string, string[]] => [name, []]),
  ['uuid', ['uuid3', 'uuid4', 'uuid5']],
  ['isbn', ['isbn10', 'isbn13']],
  ['k8slongname', ['k8sshortname']],
]);

/**
 * A format and its narrower kin, or nothing for one that refuses no value. Such are `password`,
 * unknown names, and `int64` and `double`, which all that Kubernetes stores fits.
 */
export function checkedFormat(format: string): string[] {
  const name = format.replaceAll('-', '');
  const narrower = checked.get(name);
  return narrower ? [name, ...narrower] : [];
}

/** CEL sees a text of these formats as bytes, a duration or a timestamp. */
export function isParsedForRules(format = ''): boolean {
  return ['byte', 'duration', 'date', 'date-time'].includes(format);
}

const day = String.raw`\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])`;
const ipv4 = String.raw`(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?=\d)|\b(?!\.))){4}`;

/** The usual way to write each of the common formats. The API server takes some others too. */
const usualForms = new Map(
  Object.entries({
    date: day,
    datetime: String.raw`${day}T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)`,
    duration: String.raw`(?:\d+(?:ns|us|ms|s|m|h))+`,
    byte: String.raw`(?:[a-z\d+/]{4})*[a-z\d+/]{2}(?:[a-z\d+/][a-z\d+/=]|==)`,
    uuid: String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`,
    uri: String.raw`[a-z]+://[\w.-]+(?::\d+)?(?:/[\w./~?=&-]*)?`,
    email: String.raw`[\w+-]+(?:\.[\w+-]+)*@[a-z\d-]+(?:\.[a-z\d-]+)+`,
    ipv4,
    cidr: String.raw`${ipv4}/(?:[12]?\d|3[0-2])`,
  }).map(([name, form]) => [name, new RegExp(`^${form}$`, 'i')]),
);

export function surelyHasFormat(text: string, format: string): boolean {
  const [name] = checkedFormat(format);
  return name === undefined || usualForms.get(name)?.test(text) === true;
}
