// What someone waits for who asks in a terminal, or through a coding agent.
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { corpusDir } from '../support/corpus.ts';
import { command } from '../support/provdoc.ts';
import { installedSdk } from './against-typedoc.ts';
import type { Bench } from './bench.ts';
import { measure, median, show } from './measure.ts';

export async function lookUpSpeed(bench: Bench): Promise<void> {
  const subjects: [label: string, source: string, names: string[]][] = [
    ['consul', join(corpusDir, 'pulumi/consul/3.15.1'), ['Service', 'AclToken', 'Peering']],
    [
      'Terraform aws',
      join(corpusDir, 'terraform/aws/4.13.0'),
      ['aws_s3_bucket', 'aws_instance', 'aws_iam_role'],
    ],
    ['Pulumi aws', await installedSdk('aws'), ['s3.Bucket', 'ec2.Instance', 'iam.Role']],
  ];
  for (const [label, source, names] of subjects) {
    const cwd = bench.fresh('look-up');
    const explain = () => bench.provdoc(cwd, 'explain', names[0], source);
    const first = await explain();
    const [warm, bare] = await bench.inTurn(explain, () => measure(['-e', '0'], cwd));
    bench.compare(`Warm explain on ${label}`, warm, 'node -e 0', bare);
    console.log(`  at first ${show(first)}`);
    await mcpSpeed(cwd, source, names);
  }
}

/** Each question is asked once, since the server keeps its recent answers. */
async function mcpSpeed(cwd: string, source: string, names: string[]): Promise<void> {
  // The first search makes the index.
  await measure([command, 'search', 'name', source], cwd);
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [command, 'mcp', source], cwd }),
  );
  try {
    for (const [tool, key] of Object.entries({
      search: 'query',
      explain: 'name',
      example: 'name',
    })) {
      const times: number[] = [];
      for (const name of names) {
        const start = performance.now();
        const { isError } = await client.callTool({ name: tool, arguments: { [key]: name } });
        if (isError) throw new Error(`${tool} of ${name} failed.`);
        times.push(performance.now() - start);
      }
      console.log(
        `  MCP ${tool}: median ${Math.round(median(times))} ms, most ${Math.round(Math.max(...times))} ms`,
      );
    }
  } finally {
    await client.close();
  }
}
