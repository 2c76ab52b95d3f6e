import type { Code, RootContent } from 'mdast';
import type { Snippet } from '../../model/language.ts';
import { rewriteChildren, type CodeGroup } from '../nodes.ts';
import { languageOfTag } from '../source/language-tags.ts';
import { type LiftedCode, spellOut } from '../source/placeholders.ts';
import type { Parsing, Transform } from './transform.ts';

/** Makes a group of each run of per-language fences, and of each other code block. */
export const groupCode: Transform = (tree, parsing) => {
  rewriteChildren(tree, (children) => {
    const output: RootContent[] = [];
    const fenceOfGroup = new Map<CodeGroup, LiftedCode>();
    for (const node of children) {
      if (node.type !== 'code') {
        output.push(node);
        continue;
      }
      const fence = fenceOf(node, parsing);
      const snippet = toSnippet(node, fence, parsing);
      if (snippet.code === '') continue;
      const last = output.at(-1);
      const isSameRun = last?.type === 'codeGroup' && fenceOfGroup.get(last)?.run === fence.run;
      if (isSameRun && fits(snippet, last)) last.snippets.push(snippet);
      else {
        const group: CodeGroup = { type: 'codeGroup', snippets: [snippet] };
        fenceOfGroup.set(group, fence);
        output.push(group);
      }
    }
    for (const [group, fence] of fenceOfGroup) {
      if (!fence.inExample) demoteIllustration(group);
      dropUnoffered(group, parsing);
    }
    return output;
  });
};

function fenceOf(node: Code, { fences }: Parsing): LiftedCode {
  // Only a lifted fence is empty and has something after its tag.
  const [lifted] = node.value === '' ? fences.split(node.meta ?? '') : [];
  if (typeof lifted === 'object') return lifted;
  // A badly indented fence can take in a lifted one, whose code then belongs to it.
  const parts = fences
    .split(node.value)
    .map((part) => (typeof part === 'string' ? part : `\n${part.code}`));
  return { code: parts.join('') };
}

function toSnippet(node: Code, fence: LiftedCode, { phrases }: Parsing): Snippet {
  const tag = /^[\w#+-]+/.exec(node.lang ?? '')?.[0].toLowerCase() ?? 'text';
  const language = languageOfTag(tag);
  const code = spellOut(fence.code, phrases, language)
    .replace(/^\s*\n/, '')
    .trimEnd();
  return language ? { language, syntax: language, code } : { syntax: tag, code };
}

function fits({ language }: Snippet, group: CodeGroup): boolean {
  return (
    !!language && group.snippets.every((other) => other.language && other.language !== language)
  );
}

/** YAML or HCL by itself shows a file's format, and is meant for the readers of every language. */
function demoteIllustration({ snippets: [only, second] }: CodeGroup): void {
  if (!second && (only?.language === 'yaml' || only?.language === 'hcl')) delete only.language;
}

/** Pulumi's bridge writes each example in every language, even one for which there is no SDK. */
function dropUnoffered(group: CodeGroup, { context }: Parsing): void {
  const isOffered = ({ language }: Snippet) => context.languages.some((it) => it === language);
  // HCL and YAML need no SDK.
  const needsNoSdk = ({ language }: Snippet) => language === 'hcl' || language === 'yaml';
  if (group.snippets.some(isOffered))
    group.snippets = group.snippets.filter(
      (it) => isOffered(it) || (needsNoSdk(it) && !context.isNarrowed),
    );
}
