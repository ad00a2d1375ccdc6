// A caller may have no type checker, so a mistyped option is an error and not a surprise.
import { z } from "zod";
import { pluginFault, type Plugin, type PluginFailure } from "../../host/library/plugin.ts";
import { packBehind, type Pack } from "../../host/library/views.ts";

export const packArgument = z
  .custom<Pack>((pack) => packBehind(pack as Pack) !== undefined, 'it must be what "await loadPack()" gives')
  .transform((pack) => packBehind(pack)!);

export const countArgument = z.int().min(0);

const plugin = z.custom<Plugin>((value) => !pluginFault(value), { error: ({ input }) => pluginFault(input) });

export const pluginArguments = {
  plugins: z.array(plugin).default([]),
  onPluginFailure: z
    .custom<(failure: PluginFailure, room?: string) => void>(
      (value) => typeof value === "function",
      "it must be a function",
    )
    .optional(),
};

/** Throws a `TypeError` that names the function and each option at fault. */
export function checked<Schema extends z.ZodType>(caller: string, schema: Schema, options: unknown): z.output<Schema> {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join(".") || "options"}: ${message}`);
  throw new TypeError(`${caller}: ${faults.join("; ")}`);
}
