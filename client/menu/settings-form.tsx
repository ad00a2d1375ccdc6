import type { JSX } from "preact";
import { changeSettings, settings, storageBlocked } from "../settings/settings.ts";
import { MAX_NAME_LENGTH, QUALITIES } from "../settings/stored.ts";
import { Choice } from "./choice.tsx";

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export function NameField(): JSX.Element {
  return (
    <label class="field">
      <span>Name</span>
      <input
        type="text"
        value={settings.value.name}
        maxLength={MAX_NAME_LENGTH}
        placeholder="What others see"
        onInput={({ currentTarget }) => changeSettings({ name: currentTarget.value })}
      />
    </label>
  );
}

export function SettingsForm(): JSX.Element {
  const { volume, quality, overlay } = settings.value;
  return (
    <>
      <label class="field">
        <span>Volume</span>
        <input
          type="range"
          max={1}
          step={0.05}
          value={volume}
          onInput={({ currentTarget }) => changeSettings({ volume: currentTarget.valueAsNumber })}
        />
      </label>
      <Choice
        label="Quality"
        options={QUALITIES}
        value={quality}
        name={capitalised}
        onChoose={(quality) => changeSettings({ quality })}
      />
      <Choice
        label="Overlay"
        options={["Off", "On"]}
        value={overlay ? "On" : "Off"}
        onChoose={(choice) => changeSettings({ overlay: choice === "On" })}
      />
      {storageBlocked.value && <p class="note">Storage is blocked, so settings last until this page closes.</p>}
    </>
  );
}
