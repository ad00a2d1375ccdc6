import type { JSX } from "preact";

interface Props<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly name?: (option: T) => string;
  readonly onChoose: (option: T) => void;
}

export function Choice<T extends string | number>({
  label,
  options,
  value,
  name = String,
  onChoose,
}: Props<T>): JSX.Element {
  return (
    <div class="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="choice">
        {options.map((option) => (
          <button key={option} aria-pressed={option === value} onClick={() => onChoose(option)}>
            {name(option)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
