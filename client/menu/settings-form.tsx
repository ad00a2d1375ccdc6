import type { JSX } from "preact";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { pans, steersDirectly } from "../input/scheme.ts";
import { KeysForm } from "../settings/keys-form.tsx";
import { changeSettings, settings, storageBlocked } from "../settings/settings.ts";
import { FIELDS_OF_VIEW, MAX_NAME_LENGTH, QUALITIES, SENSITIVITIES } from "../settings/stored.ts";
import { capitalised, Choice } from "./choice.tsx";

export function NameField(): JSX.Element {
  return (
    <label class="field">
      <span>Name</span>
      <input
        type="text"
        dir="auto"
        value={settings.value.name}
        maxLength={MAX_NAME_LENGTH}
        placeholder="What others see"
        onInput={({ currentTarget }) => changeSettings({ name: currentTarget.value })}
      />
    </label>
  );
}

export function SettingsForm({ pack }: { pack?: CompiledPack }): JSX.Element {
  const { volume, quality, overlay, edgePan } = settings.value;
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
      <Switch label="Overlay" on={overlay} onSwitch={(overlay) => changeSettings({ overlay })} />
      {pack && pans(pack) && (
        <Switch label="Edge pan" on={edgePan} onSwitch={(edgePan) => changeSettings({ edgePan })} />
      )}
      {pack && steersDirectly(pack) && <LookingForm />}
      <KeysForm pack={pack} />
      {storageBlocked.value && <p class="note">Storage is blocked, so settings last until this page closes.</p>}
    </>
  );
}

function LookingForm(): JSX.Element {
  const { sensitivity, fieldOfView, invertLook } = settings.value;
  return (
    <>
      <Slider label="Sensitivity" setting="sensitivity" {...SENSITIVITIES} step={0.05} shown={sensitivity.toFixed(2)} />
      <Slider label="Field of view" setting="fieldOfView" {...FIELDS_OF_VIEW} step={5} shown={`${fieldOfView}°`} />
      <Switch label="Invert look" on={invertLook} onSwitch={(invertLook) => changeSettings({ invertLook })} />
    </>
  );
}

interface SliderProps extends Readonly<Record<"least" | "most" | "step", number>> {
  readonly label: string;
  readonly setting: "sensitivity" | "fieldOfView";
  readonly shown: string;
}

function Slider({ label, setting, least, most, step, shown }: SliderProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <div class="slider">
        <input
          type="range"
          aria-label={label}
          min={least}
          max={most}
          step={step}
          value={settings.value[setting]}
          onInput={({ currentTarget }) => changeSettings({ [setting]: currentTarget.valueAsNumber })}
        />
        <span>{shown}</span>
      </div>
    </label>
  );
}

function Switch({ label, on, onSwitch }: { label: string; on: boolean; onSwitch: (on: boolean) => void }): JSX.Element {
  return (
    <Choice
      label={label}
      options={["Off", "On"]}
      value={on ? "On" : "Off"}
      onChoose={(choice) => onSwitch(choice === "On")}
    />
  );
}
