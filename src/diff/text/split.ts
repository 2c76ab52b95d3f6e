import { examplesTitle } from '../../prose/section-titles.ts';
import { liftFences, type Fence } from '../../prose/source/fences.ts';
import { languageOfTag } from '../../prose/source/language-tags.ts';
import { Placeholders, withoutPlaceholders } from '../../prose/source/placeholders.ts';
import { repairProse, repairSource } from '../../prose/source/repairs.ts';

export interface AuthoredExample {
  title: string | null;
  /** By language or syntax. The words around the code are under `markdown`. */
  code: Map<string, string>;
}

interface Code extends Fence {
  tag: string;
}

interface HeadedText {
  heading?: { line: string; depth: number; title: string };
  body: (string | Code)[];
}

/** Tells a description's examples from its words, line by line: parsing Markdown costs far more. */
export function splitDescription(source: string): { text: string; examples: AuthoredExample[] } {
  if (!/```|~~~|\{\{%|<!--|<break>|^#/m.test(source)) return { text: source.trim(), examples: [] };
  const lines: string[] = [];
  const examples: AuthoredExample[] = [];
  let examplesDepth: number | undefined;
  for (const { heading, body } of splitAtHeadings(source)) {
    if (heading && examplesTitle.test(heading.title)) {
      examplesDepth = Math.min(heading.depth, examplesDepth ?? Infinity);
    } else if (
      heading &&
      (heading.depth <= (examplesDepth ?? 0) || /^import$/i.test(heading.title))
    ) {
      examplesDepth = undefined;
    }
    const title = heading?.title.replace(examplesTitle, '') || null;
    const groups = groupCode(body);
    if (examplesDepth !== undefined) {
      const notes = tidy(body.filter((part) => typeof part === 'string'));
      if (notes) groups[0] = new Map([...(groups[0] ?? []), ['markdown', notes]]);
      examples.push(...groups.map((code) => ({ title, code })));
      continue;
    }
    const inExample = exampleTest(body);
    const own = groupCode(body.filter((part) => typeof part === 'string' || inExample(part)));
    examples.push(...own.map((code) => ({ title, code })));
    if (heading) lines.push(heading.line);
    for (const part of body) {
      if (typeof part === 'string') lines.push(part);
      else if (!inExample(part) && part.code.trim())
        lines.push(`\`\`\`${part.tag}\n${part.code.trim()}\n\`\`\``);
    }
  }
  return { text: tidy(lines), examples };
}

/** Outside the examples' section, YAML, HCL or a shell command alone only illustrates the text. */
function exampleTest(body: HeadedText['body']): (code: Code) => boolean {
  const isProgram = ({ tag }: Code) => ![undefined, 'yaml', 'hcl'].includes(languageOfTag(tag));
  const code = body.filter((part) => typeof part !== 'string');
  const runs = new Set(code.filter(isProgram).map(({ run }) => run));
  return ({ inExample, run, tag }) => inExample || (runs.has(run) && !!languageOfTag(tag));
}

function tidy(lines: string[]): string {
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function splitAtHeadings(source: string): HeadedText[] {
  const fences = new Placeholders<Fence>('fence');
  const markdown = liftFences(repairSource(withoutPlaceholders(source)), fences, repairProse);
  let current: HeadedText = { body: [] };
  const texts = [current];
  let closesFence = false;
  for (const line of markdown.split('\n')) {
    const [opening, fence] = line.startsWith('~~~') ? fences.split(line) : [];
    const depth = /^#{1,6}(?= )/.exec(line)?.[0].length;
    if (closesFence) {
      closesFence = false;
    } else if (typeof opening === 'string' && typeof fence === 'object') {
      current.body.push({ ...fence, tag: opening.slice('~~~'.length).trim().toLowerCase() });
      closesFence = true;
    } else if (depth) {
      current = { heading: { line, depth, title: line.slice(depth).trim() }, body: [] };
      texts.push(current);
    } else {
      current.body.push(line);
    }
  }
  return texts;
}

/** Neighbouring fences in different languages are one example. */
function groupCode(body: HeadedText['body']): AuthoredExample['code'][] {
  const groups: AuthoredExample['code'][] = [];
  let open: { run: number; code: AuthoredExample['code'] } | undefined;
  for (const part of body) {
    if (typeof part === 'string') {
      if (part.trim()) open = undefined;
      continue;
    }
    const code = part.code.replace(/^\s*\n/, '').trimEnd();
    if (!code) continue;
    const key = languageOfTag(part.tag) ?? part.tag;
    if (open?.run !== part.run || open.code.has(key)) {
      open = { run: part.run, code: new Map() };
      groups.push(open.code);
    }
    open.code.set(key, code);
  }
  return groups;
}
