import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Capsule } from "../../host/simulation/capsule.ts";
import { serve } from "./site.ts";
import { SLICE_MS, stepRoom, type SteppedRoom } from "./stepped-room.ts";

export const RADIANS_A_PIXEL = 0.0022;

/** A page in a replicated room, on clocks that only the test moves. */
export class Player {
  private mouse = { x: 160, y: 125 };

  private constructor(
    readonly page: Page,
    readonly stepped: SteppedRoom,
  ) {}

  static async join(page: Page, pack: CompiledPack): Promise<Player> {
    const server = await serve(pack);
    const player = new Player(page, await stepRoom(page, { pack, mode: "replicated" }));
    await page.goto(`${server.url}?quality=low&room=${pack.id}`);
    while (!(await page.evaluate(() => globalThis.lockstride?.game.snapshot().player(1)?.body))) {
      expect(await page.getByRole("alert").allTextContents()).toEqual([]);
      await player.stepped.pass(SLICE_MS);
    }
    await player.play(100);
    return player;
  }

  /** As the server has it. */
  get body(): Capsule {
    return this.stepped.room.match.simulation.readCapsule(1)!;
  }

  get state() {
    return this.stepped.room.match.simulation.snapshot();
  }

  /** Draws a frame, which reads the controls, and lets time pass with them held. */
  async play(ms: number): Promise<void> {
    await this.page.evaluate(() => lockstride!.step());
    await this.stepped.pass(ms);
    await this.page.evaluate(() => (lockstride!.step(), lockstride!.refreshHud()));
  }

  /** Holds a key until the body is somewhere, which must be within four seconds. */
  async holdUntil(key: string, arrived: (body: Capsule) => boolean): Promise<void> {
    await this.page.keyboard.down(key);
    await this.play(0);
    for (let ms = 0; ms < 4000 && !arrived(this.body); ms += SLICE_MS) await this.stepped.pass(SLICE_MS);
    expect(this.body).toSatisfy(arrived);
    await this.page.keyboard.up(key);
    await this.play(400);
  }

  async capture(): Promise<void> {
    await this.page.mouse.click(this.mouse.x, this.mouse.y);
    await this.expectLock(true);
  }

  expectLock(locked: boolean): Promise<void> {
    const state = () => this.page.evaluate(() => lockstride!.eyeLevel!.controls!.mouse.state.value);
    return expect.poll(state, { timeout: 30_000 }).toBe(locked ? "captured" : "free");
  }

  /** Moves the mouse until the crosshair is on a point. */
  async lookAt(x: number, y: number, z: number): Promise<void> {
    const eye = await this.page.evaluate(() => lockstride!.camera.eye!);
    const turn = Math.atan2(y - eye.y, x - eye.x) - eye.yaw;
    const tilt = Math.atan2(z - eye.z, Math.hypot(x - eye.x, y - eye.y)) - eye.pitch;
    this.mouse.x += Math.round(Math.atan2(Math.sin(turn), Math.cos(turn)) / RADIANS_A_PIXEL);
    this.mouse.y -= Math.round(tilt / RADIANS_A_PIXEL);
    await this.page.mouse.move(this.mouse.x, this.mouse.y, { steps: 3 });
    await this.play(100);
  }

  /** With no arguments, it unplugs the gamepad. */
  async pad(ms: number, pressed?: readonly number[], axes = [0, 0, 0, 0]): Promise<void> {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed?.includes(index) }));
    const pad = pressed ? { connected: true, mapping: "standard", axes, buttons } : null;
    await this.page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad as unknown as Gamepad]), pad);
    await this.play(ms);
  }
}
