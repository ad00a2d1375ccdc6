import { directionOf } from "../maths/angle";
import { scale, squareRoot, UNIT } from "../maths/fixed";
import { stretch, Vector, xOf, yOf } from "../maths/vector";
import { Types } from "../pack/tables";
import { countEvents, emit, Events } from "../state/events";
import { scramble } from "../state/hash";
import { NONE } from "../state/pool";
import { Room } from "../state/tables";
import { onMap } from "./bounds";

/** Spawns a local type: an event, scattered without the random generator, so that the state does not change. */
export function decorate(type: i32, location: i32, centre: Vector, radius: i32): i32 {
  const noise = scramble(((<u64>Room.tick[0]) << 32) | countEvents());
  const distance = scale(max(0, radius), squareRoot((noise >> 16) % (UNIT * UNIT)));
  const offset = stretch(directionOf(<u16>noise), distance);
  const point = onMap(location, xOf(centre) + xOf(offset), yOf(centre) + yOf(offset));
  const event = emit(Events.decorated, NONE);
  event.name = type;
  event.value = Types.lifeTicks[type];
  event.location = location;
  event.x = xOf(point);
  event.y = yOf(point);
  return 1;
}
