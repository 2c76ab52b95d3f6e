import { InputError } from '../../model/problem.ts';
import type { SourceRequest } from './source.ts';

/** `git://` is also an address of git's own. The name of a tag cannot hold a colon. */
const spelling = /^(?:git:(?!\/\/))?([^#]+)#([^:]+)(?::(.*))?$/i;

/** A request in which `git:URL#TAG[:PATH]` is spelled out as the configuration has it. */
export function withGitSelection(request: SourceRequest): SourceRequest {
  if (request.git || !/^git:/i.test(request.source)) return request;
  const [, source, tags, written = ''] = spelling.exec(request.source) ?? [];
  const segments = written.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
  if (source && tags && !/^git:$/i.test(source) && !segments.includes('..')) {
    return { ...request, source, git: { tags, path: segments.join('/') } };
  }
  // It is not quoted, since it may hold credentials.
  throw new InputError({
    ...request.origin,
    message: 'A git: source needs an address and a tag, and its path must lie in the repository.',
    hint: 'Write git:URL#TAG or git:URL#TAG:PATH, as in git:https://example.com/shop.git#v1.2.0:config/crd.',
  });
}
