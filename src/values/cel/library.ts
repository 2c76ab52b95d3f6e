// The functions that Kubernetes adds to CEL. One that throws leaves its rule unevaluated.
import { Optional, type Environment } from '@marcbachmann/cel-js';
import ipaddr from 'ipaddr.js';
import { isCidr, isIpv4, isIpv6 } from '../formats.ts';
import { metadataForms } from '../metadata.ts';
import { compiled } from '../patterns.ts';
import { spend } from './cost.ts';
import { isSemver, Semver } from './semver.ts';

function refuse(): never {
  throw new Error('The function does not take this value.');
}

class Quantity {
  /** In billionths, to which the server rounds. */
  readonly nanos: bigint;

  constructor(nanos: bigint) {
    this.nanos = nanos;
  }
}

const quantityForm = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const billion = 10n ** 9n;

function quantityOf(text: string): Quantity {
  const [, sign, whole = '', part = '', binary, decimal = ' ', power = '0'] =
    quantityForm.exec(text) ?? refuse();
  const tens = 3 * 'num kMGTPE'.indexOf(decimal) + Number(power) - part.length;
  if (Math.abs(tens) > 100 || text.length > 100) refuse();
  const digits = BigInt(whole + part) * 1024n ** BigInt(' KMGTPE'.indexOf(binary ?? ' '));
  const scale = 10n ** BigInt(Math.abs(tens));
  const nanos = tens >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return new Quantity(sign === '-' ? -nanos : nanos);
}

/** An address, or a range of them. */
class Network {
  readonly address: ipaddr.IPv4 | ipaddr.IPv6;
  readonly bits: number;

  constructor(text: string) {
    const [host = '', bits] = text.split('/');
    this.address = isIp(host) ? ipaddr.parse(host) : refuse();
    this.bits = Number(bits ?? (isIpv4(host) ? 32 : 128));
  }

  holds({ address, bits }: Network): boolean {
    const isAlike = address.kind() === this.address.kind();
    return isAlike && bits >= this.bits && address.match(this.address, this.bits);
  }
}

const isIp = (text: string) => isIpv4(text) || isIpv6(text);
const ipOf = (text: string) => (isIp(text) ? new Network(text) : refuse());
const cidrOf = (text: string) => (isCidr(text) ? new Network(text) : refuse());
const order = <Item>(a: Item, b: Item) => (a < b ? -1n : a > b ? 1n : 0n);

/** Objects would compare by identity here, and by content on the server. */
const scalars = (items: unknown[]) =>
  items.some((it) => typeof it === 'object') ? refuse() : items;

function covers(all: unknown[], some: unknown[]): boolean {
  const present = new Set(scalars(all));
  return scalars(some).every((it) => present.has(it));
}

function findAll(text: string, pattern: string): string[] {
  spend((text.length * pattern.length) / 100);
  const matcher = (compiled(pattern) ?? refuse()).matcher(text);
  const found: string[] = [];
  while (matcher.find()) found.push(matcher.group() ?? '');
  return found;
}

/** A form that a name must have. */
class Format {
  readonly accepts: (text: string) => boolean;

  constructor(accepts: Format['accepts']) {
    this.accepts = accepts;
  }
}

const hasForm = (form: keyof typeof metadataForms) => (text: string) =>
  metadataForms[form][0].test(text);
const isLabel = (text: string) => text !== '' && hasForm('namespace')(text);

const functions: Record<string, (...operands: never[]) => unknown> = {
  'string.find(string): string': (text: string, pattern: string) => findAll(text, pattern)[0] ?? '',
  'string.findAll(string): list<string>': findAll,
  'string.charAt(int): string': (text: string, at: bigint) =>
    [...Array.from(text), ''][Number(at)] ?? refuse(),
  'string.replace(string, string): string'(text: string, old: string, replacement: string) {
    spend((text.length * replacement.length) / 10);
    return text.replaceAll(old, () => replacement);
  },

  'list.isSorted(): bool': (items: unknown[]) =>
    scalars(items).every((it, at) => at === 0 || order(items[at - 1], it) <= 0n),
  'list.sum(): dyn': (items: number[]) =>
    items.length > 0
      ? items.reduce((sum, it) => (typeof it === 'string' ? refuse() : sum + it))
      : 0n,
  'list.min(): dyn': (items: unknown[]) =>
    scalars(items).reduce((a, b) => (order(a, b) > 0n ? b : a)),
  'list.max(): dyn': (items: unknown[]) =>
    scalars(items).reduce((a, b) => (order(a, b) < 0n ? b : a)),
  'list.indexOf(dyn): int': (items: unknown[], it: unknown) => BigInt(scalars(items).indexOf(it)),
  'list.distinct(): list': (items: unknown[]) => [...new Set(scalars(items))],
  'sets_contains(list, list): bool': covers,
  'sets_equivalent(list, list): bool': (a: unknown[], b: unknown[]) => covers(a, b) && covers(b, a),
  'sets_intersects(list, list): bool': (a: unknown[], b: unknown[]) =>
    new Set(scalars([...a, ...b])).size < new Set(a).size + new Set(b).size,

  'duration(google.protobuf.Duration): google.protobuf.Duration': (it: unknown) => it,
  'timestamp(google.protobuf.Timestamp): google.protobuf.Timestamp': (it: unknown) => it,

  'isQuantity(string): bool': (text: string) => quantityForm.test(text),
  'quantity(string): Quantity': quantityOf,
  'Quantity.compareTo(Quantity): int': (a: Quantity, b: Quantity) => order(a.nanos, b.nanos),
  'Quantity.isGreaterThan(Quantity): bool': (a: Quantity, b: Quantity) => a.nanos > b.nanos,
  'Quantity.isLessThan(Quantity): bool': (a: Quantity, b: Quantity) => a.nanos < b.nanos,
  'Quantity.add(Quantity): Quantity': (a: Quantity, b: Quantity) => new Quantity(a.nanos + b.nanos),
  'Quantity.sub(Quantity): Quantity': (a: Quantity, b: Quantity) => new Quantity(a.nanos - b.nanos),
  'Quantity.sign(): int': ({ nanos }: Quantity) => order(nanos, 0n),
  'Quantity.asApproximateFloat(): double': ({ nanos }: Quantity) => Number(nanos) / 1e9,
  'Quantity.asInteger(): int': ({ nanos }: Quantity) =>
    nanos % billion === 0n ? nanos / billion : refuse(),

  'isIP(string): bool': isIp,
  'isCIDR(string): bool': isCidr,
  'ip(string): Network': ipOf,
  'cidr(string): Network': cidrOf,
  'Network.ip(): Network': ({ address }: Network) => ipOf(address.toString()),
  'Network.family(): int': ({ address }: Network) => (address.kind() === 'ipv4' ? 4n : 6n),
  'Network.isLoopback(): bool': ({ address }: Network) => address.range() === 'loopback',
  'Network.prefixLength(): int': ({ bits }: Network) => BigInt(bits),
  'Network.containsIP(Network): bool': (all: Network, it: Network) => all.holds(it),
  'Network.containsIP(string): bool': (all: Network, it: string) => all.holds(ipOf(it)),
  'Network.containsCIDR(Network): bool': (all: Network, it: Network) => all.holds(it),
  'Network.containsCIDR(string): bool': (all: Network, it: string) => all.holds(cidrOf(it)),

  'isSemver(string): bool': isSemver,
  'semver(string): Semver': (text: string) => new Semver(text),
  'Semver.major(): int': ({ numbers }: Semver) => numbers[0],
  'Semver.minor(): int': ({ numbers }: Semver) => numbers[1],
  'Semver.patch(): int': ({ numbers }: Semver) => numbers[2],
  'Semver.compareTo(Semver): int': (a: Semver, b: Semver) => a.compareTo(b),
  'Semver.isGreaterThan(Semver): bool': (a: Semver, b: Semver) => a.compareTo(b) > 0n,
  'Semver.isLessThan(Semver): bool': (a: Semver, b: Semver) => a.compareTo(b) < 0n,

  'format_dns1123Label(): Format': () => new Format(isLabel),
  'format_dns1035Label(): Format': () => new Format((it) => isLabel(it) && /^[a-z]/.test(it)),
  'format_dns1123Subdomain(): Format': () => new Format(hasForm('name')),
  'format_qualifiedName(): Format': () => new Format(hasForm('key')),
  'format_labelValue(): Format': () => new Format(hasForm('label')),
  // The server's messages are not known here, so a rule that reads them stays unevaluated.
  'Format.validate(string): optional<dyn>': (format: Format, text: string) =>
    format.accepts(text) ? Optional.none() : Optional.of(format),

  'isURL(string): bool': (text: string) => text.startsWith('/') || URL.canParse(text),
  'url(string): URL': (text: string) => new URL(text),
  'URL.getScheme(): string': ({ protocol }: URL) => protocol.slice(0, -1),
  'URL.getHostname(): string': ({ hostname }: URL) => hostname.replace(/^\[|\]$/g, ''),
};

export function withKubernetesFunctions(environment: Environment): Environment {
  for (const [name, ctor] of Object.entries({ Quantity, Network, URL, Semver, Format }))
    environment.registerType(name, ctor);
  for (const [signature, run] of Object.entries(functions))
    environment.registerFunction(signature, run as () => unknown);
  return environment
    .registerOperator('Semver == Semver', (a: Semver, b: Semver) => a.compareTo(b) === 0n)
    .registerOperator('Quantity == Quantity', (a: Quantity, b: Quantity) => a.nanos === b.nanos);
}
