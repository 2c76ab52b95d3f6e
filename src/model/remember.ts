/** Gives what `compute` gave for the same inputs before, if that is still known. */
export type Remember = <Result>(inputs: unknown, compute: () => Result) => Result;
