const wholeComment = /^\s*(?:#|\/\/)+ ?(.*)/;
const trailingComment = /^(?:[^"#/]|"(?:[^"\\]|\\.)*"|\/(?!\/))*(?:#|\/\/)+\s*(.*)/;
/** A ruler, code that is switched off, or a word to a linter. */
const noProse = /^[\s#=*/-]*$|^\s*[\w-]+\s*=\s|^\s*[})\]]|^\s*(tflint|tfsec|checkov|trivy)\b/;

/** The comment that ends right above a line, which is counted from 1. */
export function commentAbove(lines: string[], line: number): string | undefined {
  const texts: string[] = [];
  for (let at = line - 2, match; (match = wholeComment.exec(lines[at] ?? '')); at--)
    texts.unshift(match[1] ?? '');
  return texts.filter((it) => !noProse.test(it)).join('\n') || undefined;
}

/** What the comments say of an attribute that has a line of its own. */
export function attributeComment(lines: string[], line: number, name: string): string | undefined {
  const [own = '', next = ''] = lines.slice(line - 1, line + 1);
  if (/^\s*"?([\w-]+)/.exec(own)?.[1] !== name) return undefined;
  const trailing = trailingComment.exec(own)?.[1]?.trim();
  if (trailing && !noProse.test(trailing)) return trailing;
  const above = commentAbove(lines, line);
  // A comment above several attributes may be the heading of them all.
  const mayHeadGroup = /^\s*[\w"]/.test(next) && !/[{([]\s*$/.test(own);
  return mayHeadGroup && !above?.includes(`\`${name}\``) ? undefined : above;
}

/** The items such as "- `name` - The name." of a description, by their paths in the list. */
export function listedAttributes(description = ''): Map<string, string> {
  const listed = new Map<string, string>();
  const repeated = new Set<string>();
  let parents: { depth: number; name: string }[] = [];
  const item = /^([ \t]*)[-*] +`([\w.-]+)` *[-:–=]? *(.*(?:\n[ \t]*(?![-*] |```)\S.*)*)/gm;
  for (const [, indent = '', name = '', text = ''] of description.matchAll(item)) {
    parents = parents.filter(({ depth }) => depth < indent.length);
    parents.push({ depth: indent.length, name });
    const path = parents.map((it) => it.name).join('.');
    if (listed.has(path)) repeated.add(path);
    if (text) listed.set(path, text.replace(/\n[ \t]*/g, '\n'));
  }
  // Flat lists for several objects do not say whose attribute is meant.
  for (const path of repeated) listed.delete(path);
  return listed;
}
