import { leavesOf } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import { remembering } from '../values/remembering.ts';
import { phraseOf } from './words.ts';

function names(list: string): RegExp {
  return new RegExp(`^(?:${list.replaceAll(', ', '|')})$`);
}

/** A `list` holds objects, and `plain` is anything that holds none. */
type Shape = 'list' | 'object' | 'plain' | 'text';

const incidental = names(
  '(?:.* )?(?:description|comment|note|tag|label|annotation|timeout), namespace, finalizer, trigger, keeper, (?:custom )?metadata',
);

/** What the names of inputs say, across providers, about how much they matter. The first match counts. */
const weights: [name: RegExp, weight: number, shape?: Shape][] = [
  // What a thing is made of, or what it acts on.
  [names('container, rule, group, route, listener, statement, binding'), 6, 'list'],
  [names('(?:backend|parent|target|issuer|(?:secret )?store) ref'), 6, 'object'],
  [
    names(
      '(?:string )?data, payload, match label, destination, hostname, dns name, cidr block, alert',
    ),
    6,
  ],
  [names('schedule, (?:instance|machine) type'), 5.5, 'plain'],

  [incidental, -5],
  // No made-up version exists.
  [names('version'), -4],
  [
    /(?:^| )(?:proxy|prefix|suffix|retry|retries|debug|override|extra|additional|session)(?: |$)/,
    -3,
  ],
  [/(?:^| )(?:max|min|limit|ttl|tls|ca|encryption|kms|header|version|wo|jitter)(?: |$)/, -1.5],

  // What is set more often than not.
  [names('name, url, host, domain, email, repository, command, length'), 3.5],
  [names('server, address'), 3.5, 'plain'],
  [names('source, target, spec, template, selector, endpoint, auth, sku, member'), 3],
  [names('(?:key )?type, value, content, permission, port, scope'), 3],
  [names('user(?: ?name)?, password, token, (?:access|secret|api|private) key'), 3, 'text'],
  [names('(?:vpc|subnet|security group) id, role arn, client (?:id|secret)'), 3],
  [names('replica, cpu, size, region, role, (?:token )?policy'), 2.5, 'plain'],
  [names('credential, (?:\\w+ )?(?:duration|interval)'), 2.5],
  [names('filter'), 2],
  // It makes up for being a flag.
  [names('enabled'), 4],
  // Of alternatives, the ones that most readers know.
  [names('opaque, generic, (?:secret|service account) ref, http'), 2],
  [/^(?:aws|s3|web ?hook)\b/, 1.5],
  [/ (?:ref|id|arn|url|uri|link|name|address|host|server|repository)$|^(?:allowed|bound) /, 1],
];

/** It goes with every resource, and says nothing of this one. */
export function isIncidental(property: Property): boolean {
  return (
    weightsMatching(phraseOf(property)).some(([name]) => name === incidental) &&
    weightOfName(property) < 0
  );
}

const vitalIn = new Map([
  ['image', /\bcontainer$/],
  ['port', /\bcontainer$/],
  ['number', /\bport$/],
]);

/** As `image` is in a container, although elsewhere it only replaces a default. */
export function isVitalIn(owner: Property, property: Property): boolean {
  return vitalIn.get(phraseOf(property))?.test(phraseOf(owner)) ?? false;
}

const weightsMatching = remembering((phrase) => weights.filter(([name]) => name.test(phrase)));

export function weightOfName(property: Property): number {
  const { type } = property;
  const isPlain = leavesOf(type).every(({ kind }) => kind === 'primitive');
  const is = {
    plain: isPlain,
    text: type.kind === 'primitive',
    object: !isPlain,
    list: !isPlain && type.kind === 'array',
  };
  return weightsMatching(phraseOf(property)).find(([, , shape]) => !shape || is[shape])?.[1] ?? 0;
}
