import { standardInput } from '../../../values/mention.ts';
import { matches } from '../../../values/patterns.ts';
import { fieldOf, textAt, type Value } from '../../../values/tree.ts';
import type { Written } from './documents.ts';

/** An object on its way through kustomizations. */
export interface Resource extends Written {
  /** Before any patch. */
  original: Value;
  /** A patch may use any name that the object has had. */
  names: string[];
  /** Its file, and the kustomizations that it has come through. */
  route: string[];
}

export function resourceOf({ file, value }: Written): Resource {
  const names = [textAt(value, 'metadata', 'name') ?? ''];
  return { file, value, original: value, names, route: [file.label] };
}

/** Flux's `path` starts at the repository's root, which may lie above or below the working directory. */
export function isBuiltFrom(path: string, { route }: Resource): boolean {
  const steps = path.split('/').filter((it) => it && it !== '.');
  if (steps.length === 0) return true;
  return route.some(
    (label) =>
      label === standardInput ||
      `/${label}`.includes(`/${steps.join('/')}/`) ||
      steps.some((_, at) =>
        label.replace(/^(?:\.\.\/)+/, '').startsWith(`${steps.slice(at).join('/')}/`),
      ),
  );
}

/** Whether a patch's `target`, or a replacement's `select`, picks an object. */
export function isTarget(target: Value | undefined, { value, names }: Resource): boolean {
  const allows = (key: string, text = '') => {
    const pattern = textAt(target, key);
    if (!pattern || pattern === text) return true;
    return /[^\w-]/.test(pattern) && matches(`^(?:${pattern})$`, text);
  };
  if (!allows('kind', textAt(value, 'kind'))) return false;
  const [version, group] = (textAt(value, 'apiVersion') ?? '').split('/').reverse();
  const metadata = fieldOf(value, 'metadata');
  return (
    allows('group', group) &&
    allows('version', version) &&
    names.some((name) => allows('name', name)) &&
    selects(textAt(target, 'labelSelector'), fieldOf(metadata, 'labels')) &&
    selects(textAt(target, 'annotationSelector'), fieldOf(metadata, 'annotations'))
  );
}

/** The forms are `a`, `!a`, `a=b`, `a!=b`, `a in (b,c)` and `a notin (b,c)`. */
function selects(selector: string | undefined, labels: Value | undefined): boolean {
  const terms = selector?.matchAll(
    /(!?)([\w./-]+)\s*(?:(!=|==?|notin|in)\s*(\([^)]*\)|[\w.-]*))?/g,
  );
  return [...(terms ?? [])].every(([, not, key = '', operator, values]) => {
    const label = textAt(labels, key);
    const has = label !== undefined && (values?.split(/[\s(),]+/).includes(label) ?? true);
    return has !== (not === '!' || operator === '!=' || operator === 'notin');
  });
}
