const WINDOW_MS = 2000;

interface Totals {
  readonly bytesReceived: number;
  readonly bytesSent: number;
}

/** Turns running totals into bytes a second, over the last couple of seconds. */
export class Traffic {
  receivedPerSecond = 0;
  sentPerSecond = 0;
  private readonly samples: (Totals & { readonly atMs: number })[] = [];

  sample({ bytesReceived, bytesSent }: Totals, atMs: number): void {
    const { samples } = this;
    samples.push({ bytesReceived, bytesSent, atMs });
    while (samples.length > 2 && atMs - samples[1].atMs >= WINDOW_MS) samples.shift();
    const seconds = (atMs - samples[0].atMs) / 1000;
    if (seconds === 0) return;
    this.receivedPerSecond = Math.round((bytesReceived - samples[0].bytesReceived) / seconds);
    this.sentPerSecond = Math.round((bytesSent - samples[0].bytesSent) / seconds);
  }
}
