import { InvalidArgumentError, Option } from "commander";

/** A parser for an option's value. A bad value is wrong usage. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object, and nothing else, on standard output");
}

export function ticksOption(): Option {
  return new Option("--ticks <N>", "how many ticks to run").argParser(wholeNumber(0, 2 ** 30)).makeOptionMandatory();
}

export function botsOption(description: string): Option {
  return new Option("--bots <N>", description).argParser(wholeNumber(0, 2 ** 30)).default(0);
}

export function portOption(): Option {
  const description = "the port to listen on; 0 takes any that is free";
  return new Option("--port <N>", description).argParser(wholeNumber(0, 65535)).default(8080);
}

export function modOption(): Option {
  return new Option("--mod <DIR>", "lay this pack over the game; repeatable, in order").argParser(repeated);
}

export function pluginOption(): Option {
  const description = "run this JavaScript or TypeScript module beside the game; repeatable";
  return new Option("--plugin <FILE>", description).argParser(repeated);
}

/** A parser for an option that may be given many times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}
