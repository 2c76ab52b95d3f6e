import { leavesOf } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import { phraseOf } from './words.ts';

function names(list: string): RegExp {
  return new RegExp(`^(?:${list.trim().split(/,\s+/).join('|')})$`);
}

/** A `list` holds objects, and `plain` is anything that holds none. */
type Shape = 'list' | 'object' | 'plain' | 'text';

const incidental = names(`
  (?:.* )?(?:description|comment|note|tag|label|annotation|timeout), tags all,
  namespace, meta, (?:custom )?metadata, finalizer, partition, trigger, keeper, crossplane`);

/** What the names of inputs say, across providers, about how much they matter. The first match counts. */
const weights: [name: RegExp, weight: number, shape?: Shape][] = [
  // What a thing is made of, or what it acts on.
  [names('container, rule, group, route, listener, statement, step, task, binding'), 6, 'list'],
  [names('(?:backend|parent|target|issuer|(?:secret )?store) ref, replication'), 6, 'object'],
  [names('data, (?:secret|string) data, data json, payload, match label'), 6],
  [names('destination, hostname, dns name, cidr block, expr, alert'), 6],
  [names('service monitor selector'), 5.5],
  [names('namespace selector'), 5.5, 'list'],
  [
    names('schedule, (?:instance|machine) type, instance class, ami, runtime, handler'),
    5.5,
    'plain',
  ],

  [incidental, -5],
  // No made-up version exists.
  [names('version'), -4],
  [
    /(?:^| )(?:proxy|prefix|suffix|retry|retries|debug|override|extra|additional|session)(?: |$)/,
    -3,
  ],
  [/(?:^| )(?:max|min|limit|ttl|tls|ca|encryption|kms|header|version|wo|jitter)(?: |$)/, -1.5],

  // What is set more often than not.
  [names('name, url, host, server, domain, email, repository, command, create, length'), 3.5],
  [names('address'), 3.5, 'plain'],
  [names('source, target, spec, template, selector, endpoint, auth, sku, member'), 3],
  [
    names('(?:key )?type, value, content, permission, port, engine, subject, common name, scope'),
    3,
  ],
  [
    names('user(?: ?name)?, password, token, (?:access|secret|api|private) key(?: pem)?'),
    3,
    'text',
  ],
  [names('(?:access key id|client id|user ?name|token|api key)(?: secret)? ref'), 3],
  [names('(?:vpc|subnet|security group) id, role arn, client (?:id|secret), tenant id'), 3],
  [names('replica, cpu, memory, size, region, role, (?:token )?policy'), 2.5, 'plain'],
  [names('credential, (?:\\w+ )?(?:duration|interval)'), 2.5],
  [names('filter'), 2],
  // It makes up for being a flag.
  [names('enabled'), 4],
  // Of alternatives, the ones that most readers know.
  [names('opaque, generic, secret, (?:secret|service account) ref, auto, automatic, http'), 2],
  [/^(?:aws|s3|web ?hook)\b/, 1.5],
  [/ (?:ref|id|arn|url|uri|link|name|address|host|server|repository)$|^(?:allowed|bound) /, 1],
];

/** By the last word of the enclosing property's name, or of the symbol's. */
const vital: [owner: RegExp, name: RegExp][] = [
  [names('container, app, job, task, instance, server, droplet'), names('image')],
  [names('container, endpoint, service, listener, backend, probe, check'), names('port')],
  [names('port'), names('number, port, container port')],
  [names('function'), names('filename')],
  [names('kubernetes'), names('config path')],
  [names('route'), names('method')],
  [names('ref, reference, target'), names('name')],
  [names('binding, grant'), names('permission, privilege, role, member')],
];

/** It goes with every resource, and says nothing of this one. */
export function isIncidental(property: Property): boolean {
  return incidental.test(phraseOf(property.name)) && weightOfName(property) < 0;
}

/** As `image` is in a container, although elsewhere it only replaces a default. */
export function isVitalIn(owner: Property, { name }: Property): boolean {
  const word = phraseOf(owner.name).replace(/^.* /, '');
  return vital.some(([owners, names]) => owners.test(word) && names.test(phraseOf(name)));
}

export function weightOfName({ name, type }: Property): number {
  const phrase = phraseOf(name);
  const isPlain = leavesOf(type).every(({ kind }) => kind === 'primitive');
  const is = {
    plain: isPlain,
    text: type.kind === 'primitive',
    object: !isPlain,
    list: !isPlain && type.kind === 'array',
  };
  return weights.find(([names, , shape]) => (!shape || is[shape]) && names.test(phrase))?.[1] ?? 0;
}
