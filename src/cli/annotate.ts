import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { resolveSettings } from '../input/config/settings.ts';
import { readSource } from '../input/read-sources.ts';
import { InputError } from '../model/problem.ts';
import type { Reporter } from '../model/reporter.ts';
import { countOf } from '../model/text.ts';
import { assignProviderPaths } from '../routes/site-routes.ts';
import { annotateText, canAnnotate } from '../tools/annotate/index.ts';
import { quietly } from './terminal-reporter.ts';
import { printResult } from './terminal.ts';

interface AnnotateFlags {
  site: string;
  out: string;
  provider?: string;
}

export async function annotate(file: string, flags: AnnotateFlags): Promise<void> {
  const { text, links } = await quietly({}, (reporter) => annotateFile(file, flags, reporter));
  mkdirSync(dirname(flags.out), { recursive: true });
  writeFileSync(flags.out, text);
  printResult(`Wrote ${flags.out}, with ${countOf(links, 'Reference Page link')}.`);
}

async function annotateFile(file: string, flags: AnnotateFlags, reporter: Reporter) {
  const { site = '', base } = resolveSettings({ sources: [file], site: flags.site }, reporter.warn);
  const refusal = (
    message: string,
    hint = 'Name one Pulumi schema or file of CRDs, in JSON or YAML.',
  ) => new InputError({ file, message, hint });
  if (!statSync(file).isFile()) throw refusal('This is not a file.');
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) {
    const message = 'This file is not UTF-8 text, so a copy could not keep its other bytes.';
    throw refusal(message, 'Save it as UTF-8 first.');
  }

  const read = await readSource(file, reporter);
  const providers = read
    .filter(({ model }) => canAnnotate(model))
    .map(({ provider, model }) => ({ name: flags.provider ?? provider, releases: [], model }));
  if (providers.length === 0) throw refusal('Descriptions in this format cannot be annotated.');
  const releases = assignProviderPaths(providers).map(({ provider, paths }) => ({
    release: provider.model,
    origin: site,
    root: base + paths.latest,
  }));
  return annotateText(bytes.toString(), releases, (problem) => reporter.warn({ file, ...problem }));
}
