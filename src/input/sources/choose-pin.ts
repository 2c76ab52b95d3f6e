import { InputError } from '../../model/problem.ts';
import type { SourceRequest } from './source.ts';

/** Listed under one provider in the configuration, a source of several gives only that one. */
export function chosenAmong<Pin>(
  pins: Pin[],
  nameOf: (pin: Pin) => string,
  { provider, origin }: SourceRequest,
): Pin[] {
  if (provider === undefined || pins.length < 2) return pins;
  const chosen = pins.filter((pin) => nameOf(pin) === provider.toLowerCase());
  if (chosen.length > 0) return chosen;
  throw new InputError({
    ...origin,
    message: `This source pins no provider "${provider}".`,
    hint: `List it under one of these: ${pins.map(nameOf).join(', ')}.`,
  });
}
