// The formats that the API server checks, as kube-openapi's `strfmt` reads them.
import type { Scalar } from '../model/property.ts';

/** Undefined for a text so unusual that only Go's own parser could tell. */
type Test = (text: string) => boolean | undefined;

/** With what says it in JSON Schema, for a format that editors should check too. */
type Format<Check> = [test: Check, keywords?: Record<string, string | number>];

const like = (form: RegExp) => (text: string) => form.test(text);
const uuid = (version: string, variant: string) =>
  like(
    new RegExp(
      `^X{8}-?X{4}-?${version}X{3}-?${variant}X{3}-?X{12}$`.replaceAll('X', '[\\da-f]'),
      'i',
    ),
  );
const channel = String.raw`\s*(?:[1-9]?\d|1\d\d|2[0-4]\d|25[0-5])\s*`;
const isShortName = like(/^[a-z\d](?:[a-z\d-]*[a-z\d])?$/);

const textFormats = new Map(
  Object.entries<Format<Test>>({
    bsonobjectid: [like(/^[\da-f]{24}$/i)],
    byte: [
      (text) => text.length % 4 === 0 && /^[a-z\d+/]+={0,2}$/i.test(text),
      { pattern: '^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}[A-Za-z0-9+/=])$' },
    ],
    cidr: [isCidr, { pattern: '^[0-9a-fA-F:.]+/[0-9]{1,3}$' }],
    creditcard: [isCardNumber],
    date: [isDate, { format: 'date' }],
    datetime: [isDateTime, { format: 'date-time' }],
    duration: [isDuration, { pattern: '^0$|[0-9]\\s*[A-Za-zµ]' }],
    email: [isEmail, { format: 'email' }],
    hexcolor: [like(/^#?(?:[\da-f]{3}){1,2}$/i)],
    hostname: [isHostname, { format: 'hostname' }],
    ipv4: [(text) => isIpv4(text) || (text.includes('.') && isIpv6(text)), { format: 'ipv4' }],
    ipv6: [isIpv6, { format: 'ipv6' }],
    isbn: [(text) => isIsbn10(text) || isIsbn13(text)],
    isbn10: [isIsbn10],
    isbn13: [isIsbn13],
    k8slongname: [(text) => text.length <= 253 && text.split('.').every(isShortName)],
    k8sshortname: [(text) => text.length <= 63 && isShortName(text)],
    mac: [isMac],
    rgbcolor: [like(new RegExp(`^rgb\\(${channel},${channel},${channel}\\)$`))],
    ssn: [like(/^\d{3}[- ]\d\d[- ]\d{4}$/)],
    uri: [isUri, { pattern: '^(?:/|[A-Za-z][A-Za-z0-9+.-]*:)' }],
    uuid: [uuid('X', 'X'), { pattern: '^[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}$' }],
    uuid3: [uuid('3', 'X')],
    uuid4: [uuid('4', '[89ab]')],
    uuid5: [uuid('5', '[89ab]')],
  }),
);

/** All that Kubernetes stores fits `int64` and `double`. */
const numberFormats = new Map<string, Format<(amount: number) => boolean>>([
  [
    'int32',
    [(it) => it >= -(2 ** 31) && it < 2 ** 31, { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ],
  ['float', [(it) => Number.isFinite(Math.fround(it))]],
]);

/** Those whose values all have the wider format too. */
const narrower = new Map([
  ['uuid', ['uuid3', 'uuid4', 'uuid5']],
  ['isbn', ['isbn10', 'isbn13']],
  ['k8slongname', ['k8sshortname']],
]);

export const formatName = (format: string) => format.replaceAll('-', '');

/** Undefined where that cannot be told here. An unknown format refuses nothing. */
export function hasFormat(value: Scalar, format: string): boolean | undefined {
  if (typeof value === 'number') return numberFormats.get(format)?.[0](value) ?? true;
  const test = textFormats.get(formatName(format))?.[0];
  return test && typeof value === 'string' ? test(value) : true;
}

export function formatKeywords(format = '') {
  return (numberFormats.get(format) ?? textFormats.get(formatName(format)))?.[1];
}

/** A format and its narrower kin, or nothing for one that refuses no value. */
export function checkedFormat(format: string): string[] {
  const name = formatName(format);
  const isChecked = textFormats.has(name) || numberFormats.has(name);
  return isChecked ? [name, ...(narrower.get(name) ?? [])] : [];
}

/** CEL sees a text of these formats as bytes, a duration or a timestamp. */
export function isParsedForRules(format = ''): boolean {
  return ['byte', 'duration', 'date', 'date-time'].includes(format);
}

function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    new Date(text).toISOString().startsWith(text)
  );
}

function isDateTime(text: string): boolean {
  const [day = '', time = ''] = text.toLowerCase().split('t');
  return isDate(day) && /^(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:.\d+)?(?:z|[+-]\d\d:\d\d)$/.test(time);
}

/** Go's own durations, or any text with a number and a unit in it, such as `3 days`. */
function isDuration(text: string): boolean {
  const withUnit =
    /\d\s*(?:(?:[nuµm]?s|m|hr?|d|wk?)(?![a-zµ])|nano|micro|milli|sec|min|hour|day|week)/i;
  return /^[+-]?(?:0|\d+\.(?:[nuµm]?s|m|h))$/.test(text) || withUnit.test(text);
}

function isEmail(text: string): boolean | undefined {
  if (!/.@./s.test(text)) return false;
  return /^[\w+-]+(?:\.[\w+-]+)*@[\w-]+(?:\.[\w-]+)*$/.test(text) || undefined;
}

function isUri(text: string): boolean | undefined {
  if (!/^(?:[a-z][a-z\d+.-]*:|\/|\*$)/i.test(text)) return false;
  return (
    /^(?:[a-z][a-z\d+.-]*:\/\/[\w.-]+(?::\d+)?)?(?:\/[\w./~?=&:@+,-]*)?$/i.test(text) || undefined
  );
}

function isHostname(text: string): boolean | undefined {
  const labels = text.split('.');
  const bytes = (part: string) => new TextEncoder().encode(part).length;
  const isLabel = (label: string) => bytes(label) <= 63 && /^(?!-)[\d\p{S}\p{L}-]+$/u.test(label);
  if (bytes(text) > 255 || !labels.every(isLabel)) return false;
  // A lone label may have a dash only as its second character.
  if (labels.length === 1) return /^.-?[^-]*$/u.test(text);
  if (labels.some((label) => label.endsWith('-'))) return false;
  // Releases of Kubernetes differ on digits and dashes in the last label.
  return /\.\p{L}{2,}$/u.test(text) || undefined;
}

/** With leading zeros, as Kubernetes allows. */
export function isIpv4(text: string): boolean {
  return /^\d+(?:\.\d+){3}$/.test(text) && text.split('.').every((part) => Number(part) < 256);
}

export function isIpv6(text: string): boolean {
  return /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`);
}

export function isCidr(text: string): boolean {
  const [, address = '', bits] = /^([^/]*)\/(\d+)$/.exec(text) ?? [];
  return isIpv4(address) ? Number(bits) <= 32 : isIpv6(address) && Number(bits) <= 128;
}

function isMac(text: string): boolean {
  const groups = /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2})+$|^[\da-f]{4}(?:\.[\da-f]{4})+$/i;
  return groups.test(text) && [12, 16, 40].includes(text.replace(/\W/g, '').length);
}

/** Which numbers an issuer gives out is not judged. */
function isCardNumber(text: string): false | undefined {
  return /^\d{13,16}$/.test(text.replace(/\D/g, '')) && undefined;
}

function isIsbn10(text: string): boolean {
  return hasCheckDigit(text, /^\d{9}[\dX]$/, (at) => at + 1, 11);
}

function isIsbn13(text: string): boolean {
  return hasCheckDigit(text, /^\d{13}$/, (at) => (at % 2 === 0 ? 1 : 3), 10);
}

function hasCheckDigit(text: string, form: RegExp, weightAt: (at: number) => number, base: number) {
  const digits = text.replace(/[\s-]/g, '');
  const terms = Array.from(digits, (it, at) => weightAt(at) * (it === 'X' ? 10 : Number(it)));
  return form.test(digits) && terms.reduce((sum, term) => sum + term) % base === 0;
}
