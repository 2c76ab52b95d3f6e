import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { describeProblem } from '../../src/model/problem.ts';
import type { Property } from '../../src/model/property.ts';
import type { Release } from '../../src/model/release.ts';
import { readReleases } from '../../src/input/readers/index.ts';
import { sourceFile } from './releases.ts';

/** A file, or those of a folder. */
export function filesAt(location: string) {
  const paths = statSync(location).isDirectory()
    ? readdirSync(location).map((name) => path.join(location, name))
    : [location];
  return paths.map((file) => sourceFile(path.basename(file), readFileSync(file, 'utf8')));
}

/** Fails on any warning. */
export function readStrictly(source: string | ReturnType<typeof filesAt>): Release {
  const files = typeof source === 'string' ? filesAt(source) : source;
  const [release] = readReleases(files, (problem) => {
    throw new Error(describeProblem(problem));
  });
  if (!release) throw new Error(`${files.map(({ label }) => label).join(', ')} gave no release.`);
  return release;
}

/** Every property of a kind, by its dotted path. */
export function fieldsOf(release: Release, token = release.symbols[0]?.token) {
  const symbol = release.symbols.find((candidate) => candidate.token === token);
  if (!symbol) throw new Error(`There is no ${token ?? 'symbol'}.`);
  const types = new Map(release.types.map((type) => [type.token, type]));
  const fields = new Map<string, Property>();
  const visit = (properties: Property[], prefix: string) => {
    for (const property of properties) {
      fields.set(prefix + property.name, property);
      let { type } = property;
      while ('element' in type) type = type.element;
      const named = type.kind === 'named' ? types.get(type.token) : undefined;
      if (named?.kind === 'object') visit(named.properties, `${prefix}${property.name}.`);
    }
  };
  visit([...symbol.inputs, ...symbol.outputs], '');
  return fields;
}

interface Outside {
  /** More entries of the definition's `spec`, of its `names` and of its version, as flow YAML. */
  spec?: string;
  names?: string;
  version?: string;
  /** More fields beside the object's `spec`. */
  fields?: string;
  apiVersion?: string;
}

/** A kind whose `spec` has this schema, which is given as flow YAML. Fails on any warning. */
export function kindWith(schema: string, outside: Outside = {}): Release {
  const { spec = '', names = '', version = '', fields = '', apiVersion = 'v1' } = outside;
  const root = `{type: object, properties: {spec: ${schema}, ${fields}}}`;
  const text = `
apiVersion: apiextensions.k8s.io/${apiVersion}
kind: CustomResourceDefinition
spec: {group: demo.dev, names: {kind: Box, ${names}}, versions: [{name: v1, served: true, schema: {openAPIV3Schema: ${root}}, ${version}}], ${spec}}`;
  return readStrictly([sourceFile('box.yaml', text)]);
}
