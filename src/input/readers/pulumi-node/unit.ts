import type { Node, Span, TSInterfaceDeclaration } from 'oxc-parser';
import type { Property } from '../../../model/property.ts';
import { jsDocsOf } from '../typescript/jsdoc.ts';
import type { Script } from '../typescript/parse.ts';
import { keyName, pathOf } from '../typescript/syntax.ts';
import { fenceAt } from '../../../prose/source/fences.ts';

/** A parsed file of an SDK. */
export interface Unit {
  script: Script;
  folder: string;
  declarations: Declaration[];
  /** By name, with any namespaces in front. */
  interfaces: Map<string, TSInterfaceDeclaration>;
  /** By local name. `member` is absent for `import * as`. */
  imports: Map<string, { source: string; member?: string }>;
}

export interface Declaration {
  node: Node;
  /** With its `export`, before which its comment stands. */
  statement: Span;
  namespaces: string[];
}

export function unitOf(script: Script, folder: string): Unit {
  const declarations = declarationsIn(script.program.body);
  const unit: Unit = { script, folder, declarations, interfaces: new Map(), imports: new Map() };
  for (const { node, namespaces } of declarations) {
    if (node.type === 'TSInterfaceDeclaration') {
      unit.interfaces.set([...namespaces, node.id.name].join('.'), node);
    } else if (node.type === 'ImportDeclaration') {
      for (const item of node.specifiers) {
        const member = item.type === 'ImportSpecifier' ? keyName(item.imported) : undefined;
        unit.imports.set(item.local.name, { source: node.source.value, member });
      }
    }
  }
  return unit;
}

/** Statements without their `export`, those inside namespaces included. */
export function declarationsIn(statements: Node[], namespaces: string[] = []): Declaration[] {
  return statements.flatMap((statement) => {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (!node) return [];
    if (node.type === 'TSModuleDeclaration') {
      return declarationsIn(node.body?.body ?? [], [...namespaces, ...pathOf(node.id)]);
    }
    // A compiled namespace is a function that is called at once, with a parameter of its name.
    const call = node.type === 'ExpressionStatement' ? node.expression : undefined;
    if (call?.type === 'CallExpression' && call.callee.type === 'FunctionExpression') {
      const { body, params } = call.callee;
      return declarationsIn(body?.body ?? [], [...namespaces, ...pathOf(params[0])]);
    }
    return { node, statement, namespaces };
  });
}

/** A function's `@deprecated` has a comment of its own. Elsewhere it ends the description. */
export function docsOf(
  { script }: Unit,
  node: Span,
): Pick<Property, 'description' | 'deprecation'> {
  const text = jsDocsOf(script, node).join('\n').replaceAll('*&#47;', '*/');
  const tag = `\n${text}`.lastIndexOf('\n@deprecated');
  if (tag < 0 || fenceAt(text, tag)?.isClosed) return { description: text || undefined };
  return {
    description: text.slice(0, tag).trim() || undefined,
    deprecation: text.slice(tag + '@deprecated'.length).trim(),
  };
}
