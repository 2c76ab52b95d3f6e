export const exitStatus = { done: 0, foundProblems: 1, badInput: 2, ownFault: 3 } as const;
