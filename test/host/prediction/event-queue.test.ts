import { describe, expect, it } from "vitest";
import { EventQueue, MAX_QUEUED_EVENTS } from "../../../host/prediction/event-queue.ts";

const sound = (tick, name = "bang", entity = 5) => ({ kind: "sound", tick, name, entity, player: 0 });
const ticksOf = (queue) => queue.drain().map(({ tick }) => tick);

describe("the event queue", () => {
  it("gives a predicted event once, though a rollback moves it or gives its entity another id", () => {
    const queue = new EventQueue();
    queue.addPredicted([sound(10)]);
    queue.rewind();
    queue.addPredicted([sound(11, "bang", 6)]);
    queue.addConfirmed([sound(11, "bang", 6)]);
    expect(ticksOf(queue)).toEqual([10]);
  });

  it("gives each of several alike, and what was not predicted", () => {
    const queue = new EventQueue();
    queue.addPredicted([sound(10), sound(11)]);
    queue.addConfirmed([sound(10), sound(10, "hiss")]);
    queue.addPredicted([sound(12)]);
    queue.rewind();
    queue.addPredicted([sound(11), sound(12), sound(13)]);
    expect(ticksOf(queue)).toEqual([10, 11, 10, 12, 13]);
  });

  it("does not let a wrong guess swallow a later event", () => {
    const queue = new EventQueue();
    queue.addPredicted([sound(10)]);
    queue.expire(10);
    queue.addConfirmed([sound(30)]);
    expect(ticksOf(queue)).toEqual([10, 30]);
  });

  it("keeps the newest when nobody drains it", () => {
    const queue = new EventQueue();
    for (let tick = 0; tick <= 3 * MAX_QUEUED_EVENTS; tick++) queue.addConfirmed([sound(tick)]);
    const ticks = ticksOf(queue);
    expect([ticks.length <= MAX_QUEUED_EVENTS, ticks.at(-1)]).toEqual([true, 3 * MAX_QUEUED_EVENTS]);
  });
});
