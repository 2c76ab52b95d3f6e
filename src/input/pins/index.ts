import { distinct } from '../../model/maps.ts';
import { InputError } from '../../model/problem.ts';
import type { SourceContext, SourceRequest } from '../sources/source.ts';
import { findPins } from './find.ts';
import { notChecked } from './pin.ts';

/** A request for each release that `pins:SOURCE` pins. One that fails costs only itself. */
export async function pinnedRequests(
  request: SourceRequest,
  context: SourceContext,
): Promise<SourceRequest[]> {
  const pins = await findPins(request, context);
  if (pins.length === 0) {
    const message = 'This source pins no provider, module or chart.';
    throw new InputError({ ...request.origin, message });
  }
  return distinct(pins, ({ id, version }) => `${id} ${version}`).flatMap((pin) => {
    const leaveOut = (reason: string) => context.warn(notChecked(pin, reason));
    if ('source' in pin.from) return { ...pin.from, relativeTo: request.relativeTo, leaveOut };
    leaveOut(pin.from.reason);
    return [];
  });
}
