import { expect, test } from "vitest";
import { mistakes } from "../../../support/yaml-pack.ts";

const GAME = `types: { hut: {}, mill: {} }
roomVariables: { phase: 0 }
actions: { build: { place: [hut, mill] }, dig: { do: stop }, rest: { do: stop } }`;

const withButtons = (buttons: string): string[] => mistakes(`${GAME}\nhud: { actions: { ${buttons} } }`);
const pair = (dig: string, rest: string): string =>
  `dig: { label: a, key: g, ${dig} }, rest: { label: b, key: g, ${rest} }`;

test.each([
  [pair("", ""), /rest.key: "g" is also the key of hud.actions.dig/],
  [pair("when: { room.phase: 1 }", ""), /is also the key/],
  [pair("selected: [hut, mill]", "selected: mill"), /is also the key/],
  ["build: { label: a, types: { hut: { key: g }, mill: { key: g } } }", /also the key of hud.actions.build.types.hut/],
  ["build: { label: a, types: { stone: { key: g } } }", /"build" does not offer "stone"; the choices are hut, mill/],
  ["build: { label: a, types: { hat: { key: g } } }", /there is no type "hat"/],
])("%s is refused with the cause", (buttons, cause) => {
  expect(withButtons(buttons)).toEqual([expect.stringMatching(cause)]);
});

test.each([pair("when: { room.phase: 0 }", "when: { room.phase: 1 }"), pair("selected: hut", "selected: mill")])(
  "buttons that take turns may share a key: %s",
  (buttons) => expect(withButtons(buttons)).toEqual([]),
);
