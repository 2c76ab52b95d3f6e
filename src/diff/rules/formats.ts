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
