const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Cleans up when a signal ends the process, which skips every `finally`. That happens between
 * tasks, never within synchronous code. Returns how to stop listening.
 */
export function onInterruption(cleanUp: () => void): () => void {
  const listener = (signal: NodeJS.Signals) => {
    cleanUp();
    // With no listener left, the signal now ends the process as it would have.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of endingSignals) process.once(signal, listener);
  return () => {
    for (const signal of endingSignals) process.off(signal, listener);
  };
}
