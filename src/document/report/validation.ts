// What `provdoc validate` says.
import { groupBy } from '../../model/maps.ts';
import { countOf } from '../../model/text.ts';
import type { Remark, Validation } from '../../values/validate-code.ts';
import type { Finding, Findings, Report } from './blocks.ts';
import { beyondSchemas, leftOutOf, nameOfFile, unreadBlocks } from './parts.ts';

const namedKinds = 5;

export function validationReport(validation: Validation): Report {
  const { remarks, unread, covered } = validation;
  const summary = { verdict: verdictOf(validation), counts: limitsOf(validation) };
  const title = covered.releases.map((it) => it.title).join(', ');
  const groups = groupBy(remarks, ({ file, object }) => `${file}\n${object}`);
  return {
    summary,
    columns: ['Object', 'Field', 'Finding'],
    leftOut: leftOutOf('validate', 'finding'),
    blocks: [
      { kind: 'summary', title, ...summary },
      ...[...groups.values()].map(findingsOf),
      ...unreadBlocks(unread),
    ],
  };
}

function verdictOf({ remarks, unread, covered: { objects, files } }: Validation): string {
  if (files === 0) return 'Nothing was checked.';
  const errors = remarks.filter(({ severity }) => severity === 'error').length;
  const warnings = remarks.length - errors;
  const found = errors > 0 ? countOf(errors, 'error') : 'No errors';
  const more = warnings > 0 ? ` and ${countOf(warnings, 'warning')}` : '';
  const gaps =
    unread.length > 0 ? ` ${countOf(unread.length, 'place was', 'places were')} not checked.` : '';
  return `${found}${more} in ${countOf(objects, 'object')} in ${countOf(files, 'file')}.${gaps}`;
}

function limitsOf({ others, covered }: Validation): string {
  const limit = beyondSchemas(covered.releases.map(({ release }) => release));
  if (others.size === 0) return limit;
  const commonest = [...others].sort((a, b) => b[1] - a[1]).map(([token]) => token);
  const named = commonest.slice(0, namedKinds).join(', ') + (others.size > namedKinds ? ', …' : '');
  const count = [...others.values()].reduce((sum, each) => sum + each);
  return `Left out: ${countOf(count, 'object')} of kinds that no source has (${named}). ${limit}`;
}

function findingsOf([first, ...rest]: [Remark, ...Remark[]]): Findings {
  const findings: Findings['findings'] = [findingOf(first), ...rest.map(findingOf)];
  return { kind: 'findings', subject: first.object, label: nameOfFile(first.file), findings };
}

function findingOf({ file, line, severity, object, path, message, url }: Remark): Finding {
  return {
    severity,
    isUrgent: true,
    subject: object,
    place: path,
    message: `It ${message}`,
    values: [],
    edit: () => undefined,
    url,
    uses: [{ file, line, text: `${nameOfFile(file)}:${line}` }],
  };
}
