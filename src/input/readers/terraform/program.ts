import type { Part } from '../../../model/aspects.ts';
import { compareVersions } from '../../../model/version.ts';
import type { Gap } from '../gaps.ts';

type Name = 'Terraform' | 'OpenTofu';

/** What exported a schema. */
export interface Program {
  name?: Name;
  version?: string;
}

/** The first version of each program that reports a part. */
const reported: ({ part: Part; words: string } & Partial<Record<Name, string>>)[] = [
  { part: 'function', words: 'functions', Terraform: '1.8.0', OpenTofu: '1.7.0' },
  {
    part: 'ephemeralResource',
    words: 'ephemeral resources',
    Terraform: '1.10.0',
    OpenTofu: '1.11.0',
  },
  { part: 'identity', words: 'resource identities', Terraform: '1.12.0' },
  { part: 'action', words: 'actions', Terraform: '1.14.0' },
  { part: 'listResource', words: 'list resources', Terraform: '1.14.0' },
  { part: 'stateStore', words: 'state stores', Terraform: '1.16.0' },
];

/** A program of unknown version is taken for a new one. */
export function gapOf({ name, version }: Program): Gap | undefined {
  const lacking = reported.filter((row) => {
    const since = name && row[name];
    return !since || (version && compareVersions(version, since) < 0);
  });
  if (lacking.length === 0) return undefined;
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  const words = list.format(lacking.map((it) => it.words));
  const message = `This schema comes from ${titleOf({ name, version })}, which may not report a provider's ${words}.`;
  return { message, parts: lacking.map(({ part }) => part) };
}

export function titleOf({ name, version }: Program): string {
  return [name ?? 'an unknown program', version].filter(Boolean).join(' ');
}
