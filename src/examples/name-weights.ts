import { leavesOf } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import { phraseOf } from './words.ts';

function names(list: string): RegExp {
  return new RegExp(`^(?:${list.trim().split(/,\s+/).join('|')})$`);
}

const incidental = names(`
  (?:.* )?(?:description|comment|note|tag|label|annotation|timeout), tags all,
  namespace, meta, (?:custom )?metadata, finalizer, partition, trigger, keeper`);

/** What the names of inputs say, across providers, about how much they matter. The first match counts. */
const weights: [name: RegExp, weight: number, shape?: 'object' | 'plain'][] = [
  // What a thing is made of, or what it acts on.
  [names('container, rule, group, route, listener, statement, step, task, binding'), 6, 'object'],
  [names('(?:backend|parent|target|issuer|(?:secret )?store) ref, replication'), 6, 'object'],
  [names('data, (?:secret|string) data, data json, payload, match label'), 6],
  [names('destination, hostname, dns name, cidr block, expr, alert'), 6],
  [names('schedule, (?:instance|machine) type, instance class, ami, runtime, handler'), 5.5],

  [incidental, -5],
  [/(?:^| )(?:proxy|prefix|suffix|retry|retries|debug|override|extra|additional)(?: |$)/, -3],
  [/(?:^| )(?:max|min|limit|ttl|tls|ca|encryption|kms|header|version|wo|jitter)(?: |$)/, -1.5],

  // What is set more often than not.
  [names('name, url, address, host, server, domain, email, repository, command, create'), 3.5],
  [names('source, target, spec, template, selector, filter, endpoint, auth, sku, member'), 3],
  [names('type, value, content, permission, port, engine, subject, common name, scope'), 3],
  [names('user(?: ?name)?, password, token, (?:access|secret|api|private) key(?: pem)?'), 3],
  [names('(?:vpc|subnet|security group) id, role arn, client (?:id|secret), tenant id'), 3],
  [names('replica, cpu, memory, size, length, region, role, (?:token )?policy'), 2.5, 'plain'],
  [names('credential, (?:\\w+ )?(?:duration|interval)'), 2.5],
  // Of alternatives, the ones that most readers know.
  [names('opaque, generic, secret, (?:secret|service account) ref, auto, automatic, http'), 2],
  [/^(?:aws|s3|web ?hook)\b/, 1.5],
  [/ (?:ref|id|arn|url|uri|link|name|address|host|server)$|^(?:allowed|bound) /, 1],
];

/** By the last word of the enclosing property's name, or of the symbol's. */
const vital: [owner: RegExp, name: RegExp][] = [
  [names('container, app, job, task, instance, server, droplet'), names('image')],
  [names('container, endpoint, service, listener, backend, probe, check'), names('port')],
  [names('port'), names('number, port, container port')],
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
  const own = isPlain ? 'plain' : 'object';
  return weights.find(([names, , shape = own]) => shape === own && names.test(phrase))?.[1] ?? 0;
}
