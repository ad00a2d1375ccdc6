import type { Hosting, Services } from "./extension.ts";

export type Extend = (hosting: Hosting) => Services | Promise<Services>;

/** The services of all of a server's extensions, as one. */
export class AllServices {
  private readonly each: Services[] = [];

  async start(extensions: readonly Extend[], hosting: Hosting): Promise<void> {
    for (const extend of extensions) this.each.push(await extend(hosting));
  }

  /** Those of which a server can have only one. */
  get sole(): Pick<Services, "enter" | "addressOf" | "packFor" | "refused"> {
    const find = <Name extends keyof Services>(name: Name): Services[Name] =>
      this.each.find((one) => one[name])?.[name];
    return { enter: find("enter"), addressOf: find("addressOf"), packFor: find("packFor"), refused: find("refused") };
  }

  readonly route: NonNullable<Services["route"]> = async (request, response) => {
    for (const { route } of this.each) if (await route?.(request, response)) return true;
    return false;
  };

  async close(): Promise<void> {
    for (const { close } of this.each.splice(0).reverse()) await close?.();
  }
}
