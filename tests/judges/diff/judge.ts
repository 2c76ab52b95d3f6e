interface Trial {
  pairs: number;
  seed: number;
  toolsDir: string;
}

export interface Outcome {
  /** The pairs that the real tool judged. */
  pairs: number;
  /** Those of them in which the tool found a break. */
  breaks: number;
  /** An account of each break that we did not call breaking. */
  missed: string[];
  /** An account of each pair that we called breaking and in which the tool found no break. */
  falseAlarms: string[];
}

/** Holds the diff rules against a real tool, over generated pairs of schemas. */
export interface DiffJudge {
  tool: string;
  /** How many pairs CI runs. */
  quickPairs: number;
  run(trial: Trial): Promise<Outcome>;
}
