/**
 * A table's clock in words.
 *
 * @typedef {{minutes: number, days: number, left: number[], running: number[], free: number}} Clock
 *   `left` is each seat's seconds. Those of the `running` seats begin to fall after `free` more.
 */
import { t } from "./words.js";

const [HOUR, DAY] = [3600, 86_400];

/** "4:07" for a clock of minutes, and "3 days" or "5 hours" for a slow game. @param {Clock} clock @param {number} seconds */
export function timeLeft({ days }, seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (days && whole > 2 * DAY - HOUR) return t("clock.days", { n: Math.floor((whole + HOUR) / DAY) });
  if (days && whole >= HOUR) return t("clock.hours", { n: Math.floor((whole + 60) / HOUR) });
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** What the clock means, for someone who is about to sit down. @param {{minutes: number, days: number} | null} clock */
export function clockRule(clock) {
  if (clock?.days) return t("clock.days.help", { n: clock.days });
  return clock?.minutes ? t("clock.minutes.help", { n: clock.minutes }) : "";
}
