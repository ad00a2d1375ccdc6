const SECONDS = 0.6;

/** Fades the last picture of one scene out over the next. */
export class Dissolve {
  private picture?: HTMLCanvasElement;
  private left = 0;

  get active(): boolean {
    return this.picture !== undefined;
  }

  /** A WebGL canvas can be copied only in the task that drew it. */
  start(drawn: HTMLCanvasElement): void {
    this.picture = Object.assign(document.createElement("canvas"), { width: drawn.width, height: drawn.height });
    this.picture.getContext("2d")!.drawImage(drawn, 0, 0);
    this.left = 1;
  }

  draw(pen: CanvasRenderingContext2D, width: number, height: number, elapsedSeconds: number): void {
    this.left -= elapsedSeconds / SECONDS;
    if (this.left <= 0) this.picture = undefined;
    if (!this.picture) return;
    pen.globalAlpha = this.left * this.left * (3 - 2 * this.left);
    pen.drawImage(this.picture, 0, 0, width, height);
    pen.globalAlpha = 1;
  }
}
