/** Runs the work for each key one piece after another. */
export class Turns {
  private readonly lasts = new Map<string, Promise<unknown>>();

  take<Result>(key: string, work: () => Result | Promise<Result>): Promise<Result> {
    const result = (this.lasts.get(key) ?? Promise.resolve()).then(work);
    const end = (): unknown => this.lasts.get(key) === last && this.lasts.delete(key);
    const last: Promise<unknown> = result.then(end, end);
    this.lasts.set(key, last);
    return result;
  }

  isBusy(key: string): boolean {
    return this.lasts.has(key);
  }

  async allOver(): Promise<void> {
    while (this.lasts.size > 0) await Promise.all(this.lasts.values());
  }
}
