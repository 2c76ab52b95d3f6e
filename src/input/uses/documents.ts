import {
  CORE_SCHEMA,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from 'js-yaml';
import { childrenOf, emptyObject, fieldsOf, type Value } from '../../values/tree.ts';
import { helmTemplateFault, isHelmTemplate } from '../readers/documents/helm.ts';
import { asScalar } from '../readers/documents/values.ts';
import { maxAliasedValues, partsOf } from '../readers/documents/yaml.ts';
import { maxNesting } from '../readers/nesting.ts';
import { lineFinder, type Finds, type UserFile } from './text.ts';

/** What a tool makes of a text, where that is not the text itself. */
export type Dialect = (text: string, line: number, isQuoted: boolean) => Value | undefined;

/** The documents of a YAML or JSON file. Each is parsed by itself, so a broken one costs no other. */
export function documentsIn(file: UserFile, finds: Finds, dialect?: Dialect): Value[] {
  return partsOf(file.text).flatMap(({ text, line }) => {
    // A directive stands before the `---` of its document.
    if (!/^[ \t]*[^\s#%]/m.test(text)) return [];
    try {
      return valueOf(text, line, dialect);
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const at = error.mark?.line ?? 0;
      const fault = isHelmTemplate(text, at)
        ? { ...helmTemplateFault, hint: 'Pipe `helm template` into `--used-in -`.' }
        : { message: `This is not valid ${/\.json$/i.test(file.label) ? 'JSON' : 'YAML'}.` };
      finds.unread({ file: file.label, place: `line ${line + at}`, ...fault });
      return [];
    }
  });
}

function valueOf(text: string, firstLine: number, dialect?: Dialect): Value {
  const events = parseEvents(text, { maxDepth: maxNesting });
  const lineAt = lineFinder(text, firstLine);
  const anchors = new Map<string, { value: Value; size: number }>();
  let position = 1;
  /** The number of values that aliases have added. */
  let aliased = 0;
  const hasMore = () => events[position]?.type !== EVENT_ID.POP || position++ < 0;

  function next(line?: number): Value {
    const start = position + aliased;
    const event = events[position++];
    if (!event || !('anchorStart' in event))
      return { kind: 'scalar', line: firstLine, value: null };
    const anchor = event.anchorStart < 0 ? '' : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const named = anchors.get(anchor);
      aliased += named?.size ?? Infinity;
      if (!named || aliased > maxAliasedValues) YAMLException.throwAt(text, event.anchorStart, '');
      return { ...named.value, line: line ?? lineAt(event.anchorStart) };
    }
    const value =
      event.type === EVENT_ID.SCALAR
        ? scalar(event, line ?? lineAt(event.valueStart))
        : (event.type === EVENT_ID.SEQUENCE ? list : object)(line ?? lineAt(event.start));
    if (anchor) anchors.set(anchor, { value, size: position + aliased - start });
    return value;
  }

  function scalar(event: ScalarEvent, line: number): Value {
    const source = getScalarValue(text, event);
    const tag = event.tagStart < 0 ? '' : text.slice(event.tagStart, event.tagEnd);
    if (/^![^!]/.test(tag)) return { kind: 'hole', line };
    const isQuoted = tag ? tag === '!!str' : event.style !== SCALAR_STYLE.PLAIN;
    const value = isQuoted ? source : asScalar(CORE_SCHEMA.resolveImplicitScalarTag(source).value);
    return dialect?.(source, line, isQuoted) ?? { kind: 'scalar', line, value: value ?? null };
  }

  function list(line: number): Value {
    const items: Value[] = [];
    while (hasMore()) items.push(next());
    return { kind: 'list', line, items };
  }

  function object(line: number): Value {
    const { fields } = emptyObject(line);
    let isTemplate = false;
    while (hasMore()) {
      const event: Event | undefined = events[position];
      const key = next();
      const value = next(key.line);
      const name = event?.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : undefined;
      // YAML takes a template's `{{ name }}` for a mapping whose key is a mapping.
      if (name === undefined) isTemplate = true;
      else if (name !== '<<') fields.set(name, value);
      else {
        const merged = (value.kind === 'list' ? childrenOf(value) : [value]).flatMap(fieldsOf);
        for (const [other, field] of merged) if (!fields.has(other)) fields.set(other, field);
      }
    }
    if (isTemplate && fields.size === 0) return { kind: 'hole', line };
    return { kind: 'object', line, fields, isOpen: isTemplate };
  }

  return next();
}
