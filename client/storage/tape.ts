import { MAX_RECORDING_BYTES } from "./recordings.ts";

/** Gathers a replay's records, and stores them in order. What is stored is always a prefix, and so it plays. */
export class Tape {
  private waiting: Uint8Array[] = [];
  private bytes = 0;
  private stopped = false;
  private writing = Promise.resolve();

  /** `onStop` hears why nothing more will be kept. */
  constructor(
    private readonly store: (chunks: Uint8Array[]) => Promise<void>,
    private readonly onStop: (reason: string) => void,
    private readonly maxBytes = MAX_RECORDING_BYTES,
  ) {}

  write(record: Uint8Array): void {
    this.bytes += record.length;
    if (this.bytes > this.maxBytes) this.stop(`it has reached the limit of ${this.maxBytes >> 20} MiB`);
    if (!this.stopped) this.waiting.push(record);
  }

  /** Never rejects. */
  flush(): Promise<void> {
    this.writing = this.writing
      .then(() => (this.waiting.length > 0 ? this.store(this.waiting.splice(0)) : undefined))
      .catch((error: Error) => {
        this.waiting = [];
        this.stop(error.message);
      });
    return this.writing;
  }

  private stop(reason: string): void {
    if (!this.stopped) this.onStop(reason);
    this.stopped = true;
  }
}
