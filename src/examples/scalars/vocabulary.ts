import { formatName } from '../../values/formats.ts';
import { byEnding } from '../words.ts';

const timestamp = '2030-01-01T00:00:00Z';
const uuid = '123e4567-e89b-42d3-a456-426614174000';
const base64 = 'ZXhhbXBsZQ==';
const roleArn = 'arn:aws:iam::123456789012:role/example';
/** Of no real service, as one of the wrong service would mislead. */
const anyArn = 'arn:aws:service:us-east-1:123456789012:resource/example';
const azureGroup = `/subscriptions/${uuid}/resourceGroups/my-resource-group`;
const policy = JSON.stringify({
  Version: '2012-10-17',
  Statement: [{ Effect: 'Allow', Action: 's3:GetObject', Resource: 'arn:aws:s3:::my-bucket/*' }],
});

/** By the last words of a name, which may begin in its parent's name. */
export const textsNamed = byEnding<string[]>({
  'url, uri, endpoint, issuer, origin, provider address, backend address': ['https://example.com'],
  'proxy, proxy url': ['http://proxy.example.com:3128'],
  'repository, repo, repository url': ['https://git.example.com/team/app'],
  'host, hostname, host name, fqdn, server name, dns name, common name': ['app.example.com'],
  'domain, domain name, dns zone name, no proxy': ['example.com', 'example.org'],
  server: ['server.example.com', 'https://server.example.com'],
  'email, email address, mail, from address': ['admin@example.com'],
  'ip, ip address, address, ipv4, ipv4 address, nameserver': ['10.0.0.10', '10.0.0.11'],
  'ipv6, ipv6 address': ['2001:db8::10'],
  'cidr, cidr block, cidr range, ip range, address prefix, source range': ['10.0.0.0/16'],
  'ipv6 cidr, ipv6 cidr block': ['2001:db8::/56'],
  'mac address': ['02:00:00:00:00:01'],
  port: ['8080'],
  'listener protocol': ['HTTP', 'TCP', 'HTTPS'],
  'port range': ['8000-8080'],
  'port name, port port name': ['http'],
  protocol: ['TCP', 'HTTP', 'HTTPS'],
  scheme: ['https'],
  'status code': ['200'],
  'http method, request method, allowed method': ['GET'],
  'content type, media type, mime type': ['application/json'],
  'header name, header': ['X-Request-Id'],

  'region, region name': ['us-east-1', 'us-west-2'],
  'availability zone': ['us-east-1a', 'us-east-1b'],
  datacenter: ['dc1'],
  'time zone, timezone': ['UTC'],
  'country, country code': ['US'],
  'street address': ['1 Main Street'],
  'locality, city': ['Springfield'],
  'postal code': ['12345'],
  organization: ['example-org'],
  'locale, language code': ['en-US'],
  arn: [anyArn],
  'topic arn': ['arn:aws:sns:us-east-1:123456789012:example'],
  'role arn, principal arn': [roleArn],
  'user arn': ['arn:aws:iam::123456789012:user/example'],
  'user pool arn': ['arn:aws:cognito-idp:us-east-1:123456789012:userpool/us-east-1_example'],
  'policy arn': ['arn:aws:iam::123456789012:policy/example'],
  'bucket arn': ['arn:aws:s3:::my-bucket'],
  'key arn': [`arn:aws:kms:us-east-1:123456789012:key/${uuid}`],
  'certificate arn': [`arn:aws:acm:us-east-1:123456789012:certificate/${uuid}`],
  'function arn, lambda arn': ['arn:aws:lambda:us-east-1:123456789012:function:example'],
  'account id': ['123456789012'],
  'installation id': ['12345678'],
  'vpc id': ['vpc-0123456789abcdef0'],
  'subnet id': ['subnet-0123456789abcdef0'],
  'security group id': ['sg-0123456789abcdef0'],
  'ami, ami id': ['ami-0123456789abcdef0'],
  'instance type': ['t3.medium'],
  'uuid, guid, uid, tenant id, subscription id, client id': [uuid],
  'project, project id': ['my-project'],
  'policy document, assume role policy, policy json': [policy],
  json: ['{"key":"value"}'],
  'base64, b64, ca bundle': [base64],
  'timeout, interval, period, delay, wait': ['30s'],
  'duration, ttl, window, max age': ['1h'],
  retention: ['30d'],
  'timeout create, timeout read, timeout update, timeout delete, timeout default': ['10m'],
  'cron, schedule, cron expression': ['0 2 * * *'],
  'timestamp, rfc3339, utc, at, start time, end time, expiration time': [timestamp],
  date: ['2030-01-01'],
  cpu: ['500m'],
  'memory, size limit': ['512Mi'],
  'storage, capacity, storage size': ['10Gi'],
  'image, image name': ['nginx:1.27'],
  'image tag': ['1.27'],
  version: ['1.0.0', 'v1'],
  'api version': ['v1'],
  'kubernetes version': ['1.33'],
  'branch, branch name': ['main'],
  namespace: ['default'],
  'metadata name': ['example'],
  'ref kind, reference kind': ['Service', 'Secret'],
  'api group, ref group': ['example.com'],
  'expression operator, field operator': ['In'],
  'toleration operator': ['Equal'],
  'toleration effect': ['NoSchedule'],
  'topology key': ['topology.kubernetes.io/zone'],
  'field path': ['metadata.name'],
  'access mode': ['ReadWriteOnce'],
  'pull policy': ['IfNotPresent'],
  'log level': ['info'],
  'environment, stage': ['production'],
  'env name': ['LOG_LEVEL'],
  'path, path prefix, prefix match': ['/example'],
  'json path': ['$.data'],
  chart: ['nginx'],
  'release repository': ['https://charts.example.com'],
  'local path': ['./app'],
  'mount path, dir, directory': ['/var/lib/app'],
  'file, filename, file name, file path, config path': ['config.yaml'],
  'ca file, cert file': ['/etc/ssl/certs/app.pem'],
  'key file': ['/etc/ssl/private/app.key'],
  dockerfile: ['Dockerfile'],
  'command, script': ['echo hello'],
  'arg, argument': ['--verbose'],
  'regex, regexp, pattern': ['^app-.*'],
  'user, username, user name, login': ['admin'],
  'owner, team': ['platform'],
  'description, comment, note': ['Managed by the platform team'],
  'display name, title, friendly name': ['Example'],
  message: ['Hello, world'],
  'tag, label': ['production', 'web'],
  prefix: ['app-'],
  suffix: ['-prod'],
  'separator, delimiter': ['-'],
  color: ['#336699'],
  'request pem, csr': ['-----BEGIN CERTIFICATE REQUEST-----...'],
  'cert pem, certificate pem, tls cert': ['-----BEGIN CERTIFICATE-----...'],
});

/** What each cloud calls things, by a part of the provider's name. */
export const cloudTexts = [
  {
    cloud: /azure/,
    named: byEnding({
      'location, region': ['eastus'],
      'availability zone': ['1'],
      'scope, resource group id': [azureGroup],
      'resource id': [`${azureGroup}/providers/Microsoft.Service/resources/example`],
      'subnet id': [
        `${azureGroup}/providers/Microsoft.Network/virtualNetworks/example/subnets/default`,
      ],
    }),
  },
  {
    cloud: /gcp|google/,
    named: byEnding({ 'location, region': ['us-central1'], zone: ['us-central1-a'] }),
  },
  {
    cloud: /^aws\b/,
    named: byEnding({
      policy: [policy],
      'instance class': ['db.t3.medium'],
      'iam role, execution role, service role, function role': [roleArn],
      runtime: ['nodejs22.x'],
      repository: ['my-repository'],
      'filter name': ['tag:Name'],
    }),
  },
];

export const numbersNamed = byEnding<number[]>({
  'port, port number': [8080, 8443],
  'listener port, http port': [80, 8080],
  'https port': [443],
  'ssh port, connection port': [22],
  'replica, node count': [2],
  'retry, retry count, attempt, threshold': [3],
  'second, sec, timeout, interval, period, delay': [30],
  'ms, millisecond': [500],
  'ttl, duration, max age': [3600],
  minute: [15],
  hour: [12],
  day: [7],
  'percent, percentage': [50],
  'weight, priority, limit': [100],
  length: [16],
  'size, capacity, gb, gib': [10],
  asn: [65000],
  'vlan, vlan id': [100],
  'mb, memory': [512],
  byte: [1024],
  'rsa bit, key bit, key size': [2048],
  'min, minimum, min size': [1],
  'max, maximum, max size': [10],
  'status code': [200],
  'uid, gid, as user, as group, fs group': [1000],
  'default mode, file mode, item mode': [420],
});

/** Flags that, when on, drop a safeguard or destroy something. */
export const riskyFlag =
  /\b(?:insecure|unsafe|force|replace|recreate|disabled?|skip|allow|ignore|bypass|overwrite|purge|reset|privileged|publicly|no verify|host (?:network|pid|ipc))\b/;

export const entriesNamed = byEnding<[key: string, value: string][]>({
  'label, selector': [['app', 'example']],
  'node selector': [['kubernetes.io/os', 'linux']],
  annotation: [['example.com/owner', 'platform']],
  'tag, metadata': [['environment', 'production']],
  header: [['X-Request-Source', 'example']],
  'env, environment, variable, build arg': [['LOG_LEVEL', 'info']],
  'limit, request, overhead': [
    ['cpu', '500m'],
    ['memory', '512Mi'],
  ],
  'claim resource limit, claim resource request': [['storage', '10Gi']],
  'trigger, keeper': [['version', '1']],
});

/** By the first sentence of a description, for names that say nothing or too little. */
export const textsDescribed: [cue: RegExp, text: string][] = [
  [/\bRFC ?3339\b|\bISO[ -]?8601 (?!duration)/i, timestamp],
  [/\bISO[ -]?8601 duration/i, 'PT1H'],
  [/\bbase-?64[ -]encoded\b/i, base64],
  [/\bpolicy\b.{0,60}\bJSON\b|\bJSON\b.{0,30}\bpolicy\b/i, policy],
  [/\bJSON[ -](?:encoded|formatted|string|document)/i, '{"key":"value"}'],
  [/\bCIDR\b/, '10.0.0.0/16'],
  [/\b(?:raw YAML|YAML (?:format|string|document))/i, 'key: value'],
  [/\bcron\b/i, '0 2 * * *'],
  [/\bARN\b.{0,40}\brole\b|\brole\b.{0,20}\bARN\b/i, roleArn],
];

/** Words that a description may use in passing, and that so count for less than a name. */
export const textsMentioned: [cue: RegExp, text: string][] = [
  [/\bARN\b/, anyArn],
  [/\bUR[LI]\b/, 'https://example.com'],
  [/\bUUID\b/, uuid],
  [/\be-?mail address/i, 'admin@example.com'],
  [/\bIP address/i, '10.0.0.10'],
  [/\bduration\b|\bhow (?:long|often)\b/i, '5m'],
];

/** By OpenAPI format, without its hyphens, as Kubernetes compares them. */
const textsFormatted = new Map(
  Object.entries({
    datetime: [timestamp, '2030-06-01T00:00:00Z'],
    date: ['2030-01-01', '2030-06-01'],
    duration: ['1h', '30s'],
    byte: [base64],
    uri: ['https://example.com', 'https://example.org'],
    email: ['admin@example.com', 'team@example.com'],
    hostname: ['app.example.com', 'api.example.com'],
    ipv4: ['10.0.0.10', '10.0.0.11'],
    ipv6: ['2001:db8::10', '2001:db8::11'],
    cidr: ['10.0.0.0/16', '10.1.0.0/16'],
    mac: ['02:00:00:00:00:01'],
    uuid: [uuid],
    uuid3: ['123e4567-e89b-32d3-a456-426614174000'],
    uuid4: [uuid],
    uuid5: ['123e4567-e89b-52d3-a456-426614174000'],
    bsonobjectid: ['0123456789abcdef01234567'],
    hexcolor: ['#336699'],
    rgbcolor: ['rgb(51,102,153)'],
  }),
);

export const textsOf = (format = '') => textsFormatted.get(formatName(format));

/** Tried against a pattern before text is made up from it. */
export const commonTexts = [
  ...['example', 'Example', 'EXAMPLE', 'my_example', 'example.com', 'example.com/example'],
  ...['https://example.com', '/example', '30s', '1', '1Gi', '512MB', '50%'],
  ...['v1', '1.0.0', 'v1.0.0'],
  ...['10.0.0.10', '10.0.0.0/16', 'admin@example.com', '123456789012', timestamp, uuid, roleArn],
];
