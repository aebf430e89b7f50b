/**
 * Jumps to the next timer whenever nothing else can happen, so a run takes only its computing time and
 * comes out the same however busy the machine is.
 */
export class VirtualClock {
  #nowMs = 0;
  #timers: { dueMs: number; wake: () => void }[] = [];
  #working = 0;
  #ticking = false;

  now = () => this.#nowMs;

  sleep = (ms: number, signal?: AbortSignal) =>
    new Promise<void>((resolve) => {
      if (ms <= 0 || signal?.aborted) return resolve();
      const wake = () => {
        signal?.removeEventListener('abort', wake);
        this.#timers = this.#timers.filter((other) => other !== timer);
        resolve();
      };
      const timer = { dueMs: this.#nowMs + ms, wake };
      signal?.addEventListener('abort', wake);
      this.#timers.splice(this.#timers.findLastIndex(({ dueMs }) => dueMs <= timer.dueMs) + 1, 0, timer);
      this.#tick();
    });

  standStillFor = (work: Promise<unknown>) => {
    this.#working++;
    const done = () => {
      this.#working--;
      this.#tick();
    };
    work.then(done, done);
  };

  /** Waits in virtual time. */
  async until(done: () => unknown, withinMs = 120_000) {
    const deadlineMs = this.#nowMs + withinMs;
    while (!done()) {
      if (this.#nowMs > deadlineMs) throw new Error(`Gave up waiting for ${done}`);
      await this.sleep(10);
    }
  }

  /** Promises and streams have all settled by the time an immediate runs. */
  #tick() {
    if (this.#ticking) return;
    this.#ticking = true;
    setImmediate(() => {
      this.#ticking = false;
      const [next] = this.#timers;
      if (!next || this.#working > 0) return;
      this.#nowMs = next.dueMs;
      next.wake();
      this.#tick();
    });
  }
}
