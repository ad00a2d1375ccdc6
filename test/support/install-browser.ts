import { findChromium, installChromium } from "./browser.ts";

/** Runs once before all the tests. If no browser can be had, only the tests that need one fail. */
export function setup(): void {
  if (findChromium()) return;
  console.error("The browser tests need Chromium, and none was found. Installing it.");
  installChromium();
}
