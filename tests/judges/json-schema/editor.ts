import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRequire } from 'node:module';
import { execa } from 'execa';
import { installed, toolsDir } from '../tools.ts';

interface Connection {
  listen(): void;
  dispose(): void;
  onRequest(handler: () => unknown): void;
  sendRequest<Result>(method: string, params: object): Promise<Result>;
  sendNotification(method: string, params: object): Promise<void>;
}

/** Has yaml-language-server complete and explain a field of the sample operator's Vault. */
export async function judgeEditor(schemaFile: string, field: string, words: RegExp): Promise<void> {
  const dir = await installed(toolsDir, 'yaml-language-server-2.0.0', (folder) =>
    execa('npm', ['install', '--prefix', folder, 'yaml-language-server@2.0.0']),
  );
  const rpc = createRequire(join(dir, 'index.js'))('vscode-jsonrpc/node') as {
    createMessageConnection(from: unknown, to: unknown): Connection;
  };
  const server = spawn(join(dir, 'node_modules/.bin/yaml-language-server'), ['--stdio']);
  const connection = rpc.createMessageConnection(server.stdout, server.stdin);
  // Its defaults would download catalogs of schemas.
  const yaml = { schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } };
  connection.onRequest(() => [{ ...yaml, hover: true, completion: true }, {}, {}, {}, {}]);
  connection.listen();
  try {
    const capabilities = { workspace: { configuration: true } };
    await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
    await connection.sendNotification('initialized', {});
    const ask = async <Result>(method: string, lastLine: string) => {
      const uri = `file:///${method.replace('/', '-')}.yaml`;
      const text = `# yaml-language-server: $schema=${pathToFileURL(schemaFile).href}\nspec:\n${lastLine}`;
      const textDocument = { uri, languageId: 'yaml', version: 1, text };
      await connection.sendNotification('textDocument/didOpen', { textDocument });
      const position = { line: 2, character: 3 };
      return connection.sendRequest<Result>(method, { textDocument: { uri }, position });
    };
    const { items } = await ask<{ items: { label: string }[] }>(
      'textDocument/completion',
      `  ${field[0]}`,
    );
    assert.ok(
      items.some(({ label }) => label === field),
      `${field} is not offered.`,
    );
    const { contents } = await ask<{ contents: { value: string } }>(
      'textDocument/hover',
      `  ${field}: 1`,
    );
    assert.match(contents.value, words);
    assert.match(contents.value, new RegExp(`\\[Reference\\]\\(<https://\\S+#spec\\.${field}>\\)`));
  } finally {
    connection.dispose();
    server.kill();
  }
}
