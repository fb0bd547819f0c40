// Discord's <t:seconds:style> timestamps.
import { element } from "./dom.js";

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

let secondsAhead = 0;

export function setClockAhead(seconds) {
  secondsAhead = seconds;
  refreshTimestamps();
}

export function drawTimestamp(seconds, style = "f", locale) {
  const date = new Date(seconds * 1000);
  const node = element("time", { dateTime: date.toISOString(), lang: locale });
  node.classList.toggle("relative", style === "R");
  node.textContent = style === "R" ? relative(node) : date.toLocaleString(locale, FORMATS[style]);
  return node;
}

export function refreshTimestamps() {
  for (const node of document.querySelectorAll("time.relative")) {
    const text = relative(node);
    if (text !== node.textContent) node.textContent = text;
  }
}

function relative({ dateTime, lang }) {
  const seconds = (Date.parse(dateTime) - Date.now()) / 1000 - secondsAhead;
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name]) ?? "second";
  return new Intl.RelativeTimeFormat(lang).format(Math.round(seconds / UNITS[unit]), unit);
}
