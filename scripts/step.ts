/** One part of the build. Each file in `scripts/steps` exports one as `step`. Paths are from the project's root. */
export interface Step {
  /** Steps that must run first, by file name. */
  readonly needs?: readonly string[];
  /** Files and folders whose content decides the result. The step's own file and the lock file always count. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  run(): Promise<void>;
}
