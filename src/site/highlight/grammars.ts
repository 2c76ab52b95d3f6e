import type { LanguageRegistration } from 'shiki/core';
import csharp from 'shiki/langs/csharp.mjs';
import docker from 'shiki/langs/docker.mjs';
import go from 'shiki/langs/go.mjs';
import hcl from 'shiki/langs/hcl.mjs';
import ini from 'shiki/langs/ini.mjs';
import java from 'shiki/langs/java.mjs';
import javascript from 'shiki/langs/javascript.mjs';
import json from 'shiki/langs/json.mjs';
import python from 'shiki/langs/python.mjs';
import shellscript from 'shiki/langs/shellscript.mjs';
import sql from 'shiki/langs/sql.mjs';
import toml from 'shiki/langs/toml.mjs';
import typescript from 'shiki/langs/typescript.mjs';
import xml from 'shiki/langs/xml.mjs';
import yaml from 'shiki/langs/yaml.mjs';

export interface GrammarSource {
  /** Shiki's name for the grammar. */
  name: string;
  aliases: string[];
  /** The grammar, with any that it embeds. */
  parts: LanguageRegistration[];
}

const GRAMMARS: GrammarSource[] = [
  { name: 'csharp', aliases: ['c#', 'cs', 'dotnet'], parts: csharp },
  { name: 'docker', aliases: ['dockerfile'], parts: docker },
  { name: 'go', aliases: ['golang'], parts: go },
  { name: 'hcl', aliases: ['terraform', 'tf', 'tfvars'], parts: hcl },
  { name: 'ini', aliases: ['properties'], parts: ini },
  { name: 'java', aliases: [], parts: java },
  // Shiki has no grammar for CEL, whose literals, operators and calls are written as JavaScript's.
  { name: 'javascript', aliases: ['js', 'cjs', 'mjs', 'nodejs', 'cel'], parts: javascript },
  { name: 'json', aliases: ['jsonc', 'json5'], parts: json },
  { name: 'python', aliases: ['py'], parts: python },
  { name: 'shellscript', aliases: ['sh', 'bash', 'shell', 'zsh'], parts: shellscript },
  { name: 'sql', aliases: [], parts: sql },
  { name: 'toml', aliases: [], parts: toml },
  { name: 'typescript', aliases: ['ts', 'cts', 'mts'], parts: typescript },
  { name: 'xml', aliases: [], parts: xml },
  { name: 'yaml', aliases: ['yml'], parts: yaml },
];

const BY_SYNTAX = new Map(
  GRAMMARS.flatMap((grammar) => [grammar.name, ...grammar.aliases].map((name) => [name, grammar])),
);

export function findGrammar(syntax: string): GrammarSource | undefined {
  return BY_SYNTAX.get(syntax.toLowerCase());
}
