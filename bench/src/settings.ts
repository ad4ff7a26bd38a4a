export interface Settings {
  /** How long each timed stretch lasts. */
  seconds: number;
  /** How often each stretch is repeated. Contenders take turns, so that drift hits all alike. */
  rounds: number;
  soak: boolean;
  /** Where Open Stakes writes its CPU profiles, if anywhere. */
  profile: string | undefined;
  /** A built checkout of another version, to race beside this one. */
  baseline: string | undefined;
}

/** Goes to standard error, which leaves standard output to the results. */
export function progress(message: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${message}`);
}
