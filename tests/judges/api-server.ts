import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

export type Kubectl = (
  ...args: string[]
) => Promise<{ stdout: string; stderr: string; failed: boolean }>;

export const serverPackages = ['kubernetes-server', 'kubernetes-client', 'etcd'];

const patience = 180_000;

/** Runs `use` against an API server and etcd of its own on loopback, and then stops both. */
export async function withApiServer<Result>(
  binDir: string,
  dir: string,
  use: (kubectl: Kubectl) => Promise<Result>,
): Promise<Result> {
  const [clientPort, peerPort, apiPort] = await freePorts(3);
  const [etcdUrl, peerUrl] = [clientPort, peerPort].map((port) => `http://127.0.0.1:${port}`);
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(join(dir, 'account.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(join(dir, 'tokens.csv'), `${token},judge,judge,system:masters\n`);
  writeFileSync(join(dir, 'kubeconfig'), '');

  const run = (program: string, args: string[]) =>
    execa(join(binDir, program), args, { cwd: dir, reject: false, killSignal: 'SIGKILL' });
  const kubectl: Kubectl = (...args) =>
    run('kubectl', [
      // An empty configuration keeps the user's own clusters out of reach.
      '--kubeconfig=kubeconfig',
      '--cache-dir=cache',
      `--server=https://127.0.0.1:${apiPort}`,
      '--certificate-authority=certificates/apiserver.crt',
      `--token=${token}`,
      ...args,
    ]);
  const servers = [
    run('etcd', [
      '--data-dir=etcd',
      `--listen-client-urls=${etcdUrl}`,
      `--advertise-client-urls=${etcdUrl}`,
      `--listen-peer-urls=${peerUrl}`,
      `--initial-advertise-peer-urls=${peerUrl}`,
      `--initial-cluster=default=${peerUrl}`,
    ]),
    run('kube-apiserver', [
      `--etcd-servers=${etcdUrl}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      `--secure-port=${apiPort}`,
      '--cert-dir=certificates',
      '--token-auth-file=tokens.csv',
      '--service-account-key-file=account.key',
      '--service-account-signing-key-file=account.key',
      `--service-account-issuer=https://127.0.0.1:${apiPort}`,
      '--service-cluster-ip-range=10.0.0.0/24',
      '--endpoint-reconciler-type=none',
    ]),
  ];
  let ending: string | undefined;
  void Promise.race(servers).then(({ command, stderr }) => {
    ending = `${command} stopped:\n${stderr.slice(-2000)}`;
  });
  try {
    const deadline = Date.now() + patience;
    while ((await kubectl('get', '--raw=/api/v1/namespaces/default')).failed) {
      if (ending || Date.now() > deadline)
        throw new Error(ending ?? 'The API server is not ready.');
      await sleep(500);
    }
    return await use(kubectl);
  } finally {
    for (const server of servers) server.kill();
    await Promise.all(servers);
  }
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
