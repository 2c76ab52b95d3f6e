import { memoize } from '../../model/maps.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { digestOf } from './work-files.ts';

/** Of a symbol or type itself. It names the types that it uses by token, so theirs are no part. */
export const digestOfMember = memoize((member: ApiSymbol | NamedType) =>
  digestOf(JSON.stringify(member)),
);
