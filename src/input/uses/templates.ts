/** The ending of a template's name, after that of what it renders to. */
export const templateEnding = /\.(?:j2|jinja2?|(?:go)?tmpl|(?:tf)?tpl)$/i;

/** How Helm, Jinja, makejinja and Terraform open an action. */
const action = /\{[{%]|#[{%]|%\{/;
const valueLine = /^( *(?:- +)*(?:[\w./"'-]+: +|- +))(.*)$/;
const insertedFields = /^\s*\{\{[^{}]*\| *nindent (\d{1,2}) *-?\}\}\s*$/;
/** A line that only repeats what it encloses, or turns it on. A test of the cluster may excuse an old version. */
const wrapper =
  /^\s*\{[{%]-?\s*(?:if|with|range|for|end(?:if|for)?|\$\w+ :=)(?!\w|.*Capabilities)[^{}]*[}%]\}\s*$/;
const isContent = (line: string) =>
  !/^(?:---)?\s*(?:#(?![{%]).*)?$/.test(line) && !wrapper.test(line);

export function hasActions(text: string): boolean {
  return action.test(text);
}

/**
 * A template of YAML as YAML, line for line, with a variable for each value that an action gives.
 * Nothing, if actions also decide which lines the object has, or what kind of object it is.
 */
export function withHoles(template: string): string | undefined {
  const written = template.split('\n');
  const [first, last] = [written.findIndex(isContent), written.findLastIndex(isContent)];
  const lines = written.map((line, at) => {
    if ((at < first || at > last) && wrapper.test(line)) return '';
    if (!hasActions(line) || /^(?:apiVersion|kind):/.test(line)) return line;
    if (/^\s*# /.test(line)) return '';
    const indent = insertedFields.exec(line)?.[1];
    // A key that is no text leaves its object open.
    if (indent) return `${' '.repeat(Number(indent))}[fields]: _`;
    const [, start, value = ''] = valueLine.exec(line) ?? [];
    // In `- {{ key }}: value`, the lines below belong to the item too.
    return start && !/^\S*\{\{[^{}]*\}\}\S*:(?: |$)/.test(value) ? `${start}\${value}` : line;
  });
  return lines.some(hasActions) ? undefined : lines.join('\n');
}
