export const exitStatus = { done: 0, foundProblems: 1, badInput: 2 } as const;
