import type { JSX } from "preact";

interface Props {
  readonly value: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** How many, from one to `most`. Its buttons stay enabled, so that they keep the focus. */
export function Stepper({ value, most, onChange }: Props): JSX.Element {
  const to = (wanted: number) => (): void => onChange(Math.max(1, Math.min(most, wanted)));
  return (
    <div class="stepper" role="group" aria-label="How many">
      <button aria-label="Fewer" aria-disabled={value <= 1} onClick={to(value - 1)}>
        −
      </button>
      <output>{value.toLocaleString("en")}</output>
      <button aria-label="More" aria-disabled={value >= most} onClick={to(value + 1)}>
        +
      </button>
      <button aria-disabled={most <= 1} onClick={to(value < most ? most : 1)}>
        {value < most || most <= 1 ? "All" : "One"}
      </button>
    </div>
  );
}
