/** Work that the server polls for. What is due lies in the database, so a restart or another instance finds it. */
export class BackgroundJob {
  private readonly work: () => Promise<void>;
  private readonly report: (error: unknown) => void;
  private readonly timer: NodeJS.Timeout;
  private running: Promise<void> | undefined;
  private wanted = false;
  private stopped = false;

  constructor(intervalMs: number, work: () => Promise<void>, report: (error: unknown) => void) {
    this.work = work;
    this.report = report;
    this.timer = setInterval(() => this.wake(), intervalMs).unref();
  }

  /** Runs the work now, or again as soon as the current run ends. */
  wake(): void {
    this.wanted = true;
    if (!this.stopped) this.running ??= this.run();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.running;
  }

  private async run(): Promise<void> {
    do {
      this.wanted = false;
      await this.work().catch(this.report);
    } while (this.wanted && !this.stopped);
    this.running = undefined;
  }
}
