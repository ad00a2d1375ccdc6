import type { JSX } from "preact";

const PATHS = {
  inventory: "M5 9h14l1.5 11h-17zM9 12V7a3 3 0 0 1 6 0v5",
  journal: "M5 5a2 2 0 0 1 2-2h12v15H7a2 2 0 0 0-2 2V5M5 20a1.5 1.5 0 0 0 2 1h12M9 8h6M9 12h4",
  phone: "M8.5 2.5h7a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2M11 18h2",
  item: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  money: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 8l3 4-3 4-3-4z",
  quest: "M6 21V4h12l-3 4 3 4H6",
  objective: "M12 3l8 9-8 9-8-9z",
  done: "M4.5 12.5l5 5 10-11",
  failed: "M6 6l12 12M18 6L6 18",
  message: "M4 5h16v11h-9l-4 4v-4H4z",
  taxi: "M3.5 17v-4.5l2-5.5h13l2 5.5V17zM3.5 12.5h17M10 7V4.5h4V7M6.5 17v2.5M17.5 17v2.5",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
  back: "M15 5l-7 7 7 7",
  onwards: "M9 5l7 7-7 7",
  crafting: "M13.5 10.5L4 20M10 7l4-4 7 7-4 4z",
  character: "M12 3.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5a7.5 6 0 0 1 15 0z",
  people: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19a6 5 0 0 1 12 0zM16 5a3 3 0 0 1 0 6M18 15a5 5 0 0 1 3 4h-2",
  market: "M3.5 9.5L5 4h14l1.5 5.5zM5 9.5V20h14V9.5M10 20v-6h4v6",
  board: "M4 4h16v12H4zM7 16v5M17 16v5M8 8h8M8 12h5",
  level: "M6 12l6-6 6 6M6 18l6-6 6 6",
  lock: "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  armour: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z",
  time: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
