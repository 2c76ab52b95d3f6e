import type { SourceFile } from '../../src/model/source-file.ts';
import { sourceFile } from './releases.ts';

const kindKey = 'x-kubernetes-group-version-kind';
const meta = 'io.k8s.apimachinery.pkg.apis.meta.v1';
const [core, apps, batch] = ['core', 'apps', 'batch'].map((group) => `io.k8s.api.${group}.v1`);
const intOrString = 'io.k8s.apimachinery.pkg.util.intstr.IntOrString';

/** A few of Kubernetes' own kinds, much shortened, in either version of OpenAPI. */
export function openApiFile(version: 2 | 3): SourceFile {
  const preset = (value: unknown) => (version === 3 ? { default: value } : {});
  const ref = (name: string) =>
    version === 2
      ? { $ref: `#/definitions/${name}` }
      : { allOf: [{ $ref: `#/components/schemas/${name}` }], default: {} };
  const text = { type: 'string' };
  const texts = { type: 'object', additionalProperties: text };
  const object = (properties: object, ...required: string[]) => ({
    type: 'object',
    properties,
    required,
  });
  const kindOf = (group: string, kind: string) => ({ group, version: 'v1', kind });
  const kind = (group: string, name: string, fields: object) => ({
    ...object({ apiVersion: text, kind: text, metadata: ref(`${meta}.ObjectMeta`), ...fields }),
    [kindKey]: [kindOf(group, name)],
  });
  const get = (group: string, name: string) => ({ get: { [kindKey]: kindOf(group, name) } });
  const workload = {
    selector: ref(`${meta}.LabelSelector`),
    template: ref(`${core}.PodTemplateSpec`),
  };

  const definitions = {
    [`${apps}.Deployment`]: kind('apps', 'Deployment', { spec: ref(`${apps}.DeploymentSpec`) }),
    [`${apps}.DeploymentSpec`]: object(workload, 'selector', 'template'),
    [`${batch}.Job`]: kind('batch', 'Job', { spec: ref(`${batch}.JobSpec`) }),
    [`${batch}.JobSpec`]: object(workload, 'template'),
    [`${core}.Namespace`]: kind('', 'Namespace', {}),
    [`${core}.Pod`]: kind('', 'Pod', { spec: ref(`${core}.PodSpec`) }),
    [`${core}.PodList`]: kind('', 'PodList', { metadata: ref(`${meta}.ListMeta`) }),
    [`${core}.PodSpec`]: object(
      { containers: { type: 'array', items: ref(`${core}.Container`) }, restartPolicy: text },
      'containers',
    ),
    [`${core}.PodTemplateSpec`]: object({
      metadata: ref(`${meta}.ObjectMeta`),
      spec: ref(`${core}.PodSpec`),
    }),
    [`${core}.Container`]: object(
      {
        name: { ...text, ...preset('') },
        image: text,
        pull: { ...text, enum: ['Always', 'Never'], ...preset('Always') },
        port: { ...ref(intOrString), description: 'A port.' },
      },
      'name',
    ),
    [`${meta}.LabelSelector`]: object({
      matchExpressions: { type: 'array', items: object({ key: text }) },
      matchLabels: texts,
    }),
    [`${meta}.ListMeta`]: object({ continue: text }),
    [`${meta}.ObjectMeta`]: object({ name: text, labels: texts }),
    [intOrString]: { type: 'string', format: 'int-or-string', description: 'Either.' },
  };
  const paths = {
    '/api/v1/namespaces': get('', 'Namespace'),
    '/api/v1/namespaces/{name}/finalize': get('', 'Namespace'),
    '/api/v1/pods': get('', 'Pod'),
    '/api/v1/namespaces/{namespace}/pods/{name}': get('', 'Pod'),
    '/api/v1/namespaces/{namespace}/pods/{name}/status': get('', 'Pod'),
    '/api/v1/namespaces/{namespace}/pods/{name}/log': get('', 'Pod'),
    '/apis/apps/v1/watch/deployments': get('apps', 'Deployment'),
    '/apis/apps/v1/namespaces/{namespace}/deployments': get('apps', 'Deployment'),
    '/apis/apps/v1/namespaces/{namespace}/deployments/{name}/scale': get('autoscaling', 'Scale'),
  };
  const body =
    version === 2
      ? { swagger: '2.0', definitions }
      : { openapi: '3.0.0', components: { schemas: definitions } };
  const document = { info: { title: 'Kubernetes', version: 'v1.30.2' }, paths, ...body };
  return sourceFile(`openapi-v${version}.json`, JSON.stringify(document));
}
