import { expect, it } from 'vitest';
import { hasFormat } from '../../../src/values/formats.ts';

it.each<[format: string, taken: (string | number)[], refused: (string | number)[]]>([
  ['byte', ['ZXhh', 'ZQ=='], ['', 'ZQ', 'Z===', 'a-b_']],
  ['cidr', ['10.0.0.0/8', '::/0'], ['10.0.0.0', '10.0.0.0/33']],
  ['date', ['2028-02-29'], ['2030-02-29', '2030-13-01', '2030-1-1']],
  ['date-time', ['2030-01-01t00:00:00.5+02:00'], ['2030-01-01T00:00:00', '2030-01-01T24:00:00Z']],
  ['duration', ['0', '1.5h', '3 days', '2w'], ['5', '1y', 'soon']],
  ['email', ['a.b@example.com'], ['example.com']],
  ['hostname', ['localhost', 'my-app.example.com'], ['my-host', 'a_b.com', 'a-.com', 'a.com.', '']],
  ['int32', [2 ** 31 - 1, 'text'], [2 ** 31]],
  ['ipv4', ['010.0.0.1'], ['256.0.0.1', '1.2.3', '::1']],
  ['ipv6', ['2001:db8::1'], ['1.2.3.4', '1::2::3']],
  ['isbn', ['0-306-40615-2', '9780306406157'], ['0306406153']],
  ['k8s-long-name', ['a.b-c'], ['a..b', 'A']],
  ['mac', ['02:00:00:00:00:01', '0200.0000.0001'], ['02:00:00:00:01', '02:00-00:00:00:01']],
  ['rgbcolor', ['rgb(0, 10,255)'], ['rgb(0,0,256)', 'rgb(0,0)', 'rgb(0,0,0,)', 'rgb(1,23)']],
  ['uri', ['https://example.com/a?b=c', '/path'], ['example.com', '']],
  ['uuid4', ['123e4567e89b42d3a456426614174000'], ['123e4567-e89b-32d3-a456-426614174000']],
  ['unheard-of', ['', 1], []],
])('reads the format %s as the API server does', (format, taken, refused) => {
  expect(taken.filter((value) => hasFormat(value, format) !== true)).toEqual([]);
  expect(refused.filter((value) => hasFormat(value, format) !== false)).toEqual([]);
});

it('leaves an unusual text open', () => {
  expect(hasFormat('Team <team@example.com>', 'email')).toBeUndefined();
});
