// Links. One to a message of the channel jumps there, as in Discord, and any other opens a tab.
import { element } from "./dom.js";

export const MESSAGE_LINK = /https:\/\/discord\.com\/channels\/(?:\d+|@me)\/\d+\/(\d+)/;

export function drawLink(href, className, children, context) {
  const message = href.match(MESSAGE_LINK)?.[1];
  if (!message) return element("a", { className, href, target: "_blank" }, children);
  const onclick = (event) => {
    event.preventDefault();
    context.jumpTo(message);
  };
  return element("a", { className, href: `#${message}`, onclick }, children);
}
