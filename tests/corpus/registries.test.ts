// The real helm and tofu, against registries on loopback that ask for credentials.
import { execa } from 'execa';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { condaPrefix, toolsDir } from '../judges/tools.ts';
import { boxChart } from '../support/box-chart.ts';
import { tgz } from '../unit/sources/archives.ts';
import { open } from '../unit/sources/open.ts';
import { project } from '../unit/sources/project.ts';
import { setEnvironment } from '../unit/sources/server.ts';

const tools = await condaPrefix(toolsDir, ['kubernetes-helm=4.2.0', 'opentofu=1.11.5', 'openssl']);
const chart = boxChart('1.0.0', 'size');
const login = `Basic ${btoa('user:secret')}`;
const digestOf = (content: string | Buffer) =>
  `sha256:${createHash('sha256').update(content).digest('hex')}`;

async function registry(files: Record<string, string | Buffer>, authorization?: string) {
  setEnvironment({ PATH: [join(tools, 'bin'), process.env.PATH].join(delimiter) });
  const root = project({});
  const [key, cert] = [join(root, 'key.pem'), join(root, 'cert.pem')];
  await execa`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout ${key} -out ${cert}`;
  const server = createServer(
    { key: readFileSync(key), cert: readFileSync(cert) },
    (request, response) => {
      const path = request.url?.split('?')[0] ?? '';
      const body = files[path];
      if (
        authorization &&
        request.headers.authorization !== authorization &&
        !path.startsWith('/public/')
      )
        return void response.writeHead(401, { 'www-authenticate': 'Basic realm="test"' }).end();
      if (body === undefined) return void response.writeHead(404).end();
      response.writeHead(200, {
        'content-type': path.includes('/manifests/')
          ? 'application/vnd.oci.image.manifest.v1+json'
          : 'application/json',
        'content-length': Buffer.byteLength(body),
        'docker-content-digest': digestOf(body),
        'x-terraform-get': '/public/net.tgz//inner',
      });
      response.end(body);
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  setEnvironment({
    SSL_CERT_FILE: cert,
    HELM_CONFIG_HOME: join(root, 'helm'),
    HELM_CACHE_HOME: join(root, 'helm-cache'),
    TF_CLI_CONFIG_FILE: join(root, 'cli.tfrc'),
  });
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  /** Opens a source, and then again with the server gone. */
  async function layoutOf(source: string) {
    const { layout } = await open(root, source);
    stop();
    expect((await open(root, source)).layout).toEqual(layout);
    return layout.join();
  }
  return { root, host, layoutOf };
}

const repository = {
  '/index.yaml':
    'apiVersion: v1\nentries: {box: [{apiVersion: v2, name: box, version: 1.0.0, urls: [box.tgz]}]}',
  '/box.tgz': chart,
};

test('gets a chart from a public repository', async () => {
  const { host, layoutOf } = await registry(repository);
  expect(await layoutOf(`helm:https://${host}/box@1.0.0`)).toContain('@1.0.0 Chart.yaml');
});

test('uses the credentials of `helm repo add`', async () => {
  const { root, host, layoutOf } = await registry(repository, login);
  const source = `helm:https://${host}/box@1.0.0`;
  await expect(open(root, source)).rejects.toThrow('401');
  await execa`helm repo add acme https://${host}/ --username user --password secret`;
  expect(await layoutOf(source)).toContain('@1.0.0 Chart.yaml');
});

test('uses the credentials of `helm registry login`', async () => {
  const config = '{"apiVersion":"v2","name":"box","version":"1.0.0"}';
  const blob = (type: string, content: string | Buffer) => ({
    mediaType: `application/vnd.cncf.helm.${type}`,
    digest: digestOf(content),
    size: content.length,
  });
  const manifest = JSON.stringify({
    schemaVersion: 2,
    config: blob('config.v1+json', config),
    layers: [blob('chart.content.v1.tar+gzip', chart)],
  });
  const files = {
    '/v2/': '{}',
    '/v2/box/manifests/1.0.0': manifest,
    [`/v2/box/manifests/${digestOf(manifest)}`]: manifest,
    [`/v2/box/blobs/${digestOf(config)}`]: config,
    [`/v2/box/blobs/${digestOf(chart)}`]: chart,
  };
  const { root, host, layoutOf } = await registry(files, login);
  const auths = { [host]: { auth: btoa('user:secret') } };
  writeFileSync(join(root, 'auths.json'), JSON.stringify({ auths }));
  setEnvironment({ HELM_REGISTRY_CONFIG: join(root, 'auths.json') });
  expect(await layoutOf(`oci://${host}/box:1.0.0`)).toContain('@1.0.0 Chart.yaml');
});

test('gets a module with the token of the CLI configuration', async () => {
  const files = {
    '/.well-known/terraform.json': '{"modules.v1":"/m/"}',
    '/m/acme/net/aws/versions': '{"modules":[{"versions":[{"version":"1.0.0"}]}]}',
    '/m/acme/net/aws/1.0.0/download': '{"location":"/public/net.tgz//inner"}',
    '/public/net.tgz': tgz({
      'inner/main.tf.json': '{"variable":{"cidr":{}}}',
      'outer.json': '{}',
    }),
  };
  const { root, host, layoutOf } = await registry(files, 'Bearer secret');
  writeFileSync(join(root, 'cli.tfrc'), `credentials "${host}" { token = "secret" }`);
  expect(await layoutOf(`module:${host}/acme/net/aws@1.0.0`)).toMatch(/@1\.0\.0 main\.tf\.json$/);
});
