// Discord's markdown. Each rule is a pattern and a way to draw its match; the first match wins.
import { element } from "./dom.js";
import { CUSTOM_EMOJI, UNICODE_EMOJI, drawEmoji, isJumbo } from "./emoji.js";
import { MESSAGE_LINK, drawLink } from "./links.js";
import { drawTimestamp } from "./timestamps.js";

const wrap = (tag, className = "") => (match, context) =>
  element(tag, { className }, parse(match[1], context, INLINE_RULES));

// These match only at the start of a line, and take the line break that ends them.
const BLOCK_RULES = [
  [/^# +(.+)\n?/, wrap("h1")],
  [/^## +(.+)\n?/, wrap("h2")],
  [/^### +(.+)\n?/, wrap("h3")],
  [/^-# +(.+)\n?/, wrap("small")],
  [/^>>> ([^]*)/, ([, text], context) => drawQuote(text, context)],
  [/^(?:^> .*\n?)+/, ([text], context) => drawQuote(text.replace(/^> /gm, ""), context)],
  [/^(?:^ *[-*] +.+\n?)+/, ([text], context) => drawList("ul", text, context)],
  [/^(?:^ *\d+\. +.+\n?)+/, ([text], context) => drawList("ol", text, context)],
].map(sticky);

const INLINE_RULES = [
  [/\\([^\p{L}\p{N}\s])/, ([, character]) => character],
  [/```(?:[\w+-]+\n)?\n*([^]+?)\n*```\n?/, ([, code]) => element("pre", {}, code)],
  [/(`+)([^]*?[^`])\1(?!`)/, ([, , code]) => element("code", {}, code)],
  [/\|\|([^]+?)\|\|/, drawSpoiler],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^*\\])+?)(?<!\s)\*(?!\*)/, wrap("em")],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/, wrap("em")],
  [/~~([^]+?)~~/, wrap("s")],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/, ([, at, style], { locale }) => drawTimestamp(at, style, locale)],
  [/<@!?(\d+)>/, ([, id], { players }) => drawMention(`@${players[id] ?? "unknown-user"}`)],
  [/<#\d+>/, () => drawMention("#wordguess")],
  [/<\/([\w -]+):\d+>/, ([, name], { fill }) => drawCommand(name, fill)],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/, drawMaskedLink],
  [MESSAGE_LINK, ([href], context) => drawLink(href, "mention", "#wordguess › 💬", context)],
  [/<?(https?:\/\/[^\s<>]*[^\s<>.,:;)])>?/, ([, href], context) => drawLink(href, "", href, context)],
  [CUSTOM_EMOJI, ([, name, id]) => drawEmoji({ name, id })],
  [UNICODE_EMOJI, ([name]) => drawEmoji({ name })],
  [/[^]/, ([character]) => character],
].map(sticky);

const ALL_RULES = [...BLOCK_RULES, ...INLINE_RULES];

export function drawMarkdown(text, context) {
  const className = isJumbo(text) ? "text jumbo" : "text";
  const node = element("div", { className }, parse(text.trim(), context, ALL_RULES));
  node.normalize();
  return node;
}

function sticky([pattern, draw]) {
  return [new RegExp(pattern.source, "muy"), draw];
}

function parse(text, context, rules) {
  const nodes = [];
  for (let index = 0; index < text.length; ) {
    for (const [pattern, draw] of rules) {
      pattern.lastIndex = index;
      const match = pattern.exec(text);
      if (!match) continue;
      index += match[0].length;
      nodes.push(draw(match, context));
      break;
    }
  }
  return nodes;
}

// A quote holds no quote, so the ">" of one inside it is escaped.
function drawQuote(text, context) {
  return element("blockquote", {}, parse(text.replace(/^>/gm, "\\>"), context, ALL_RULES));
}

function drawList(tag, text, context) {
  const items = text.trimEnd().split("\n").map((line) => {
    const [, indent, content] = line.match(/^( *)\S+ *([^]*)/);
    return element("li", { className: indent ? "nested" : "" }, parse(content, context, INLINE_RULES));
  });
  return element(tag, { start: parseInt(text) || 1 }, items);
}

function drawSpoiler(match, context) {
  const node = wrap("span", "spoiler")(match, context);
  const reveal = () => node.classList.add("revealed");
  return Object.assign(node, { tabIndex: 0, title: "Spoiler", onclick: reveal, onkeydown: reveal });
}

function drawMention(text) {
  return element("span", { className: "mention" }, text);
}

// As in Discord, it puts the command in the message box.
function drawCommand(name, fill) {
  const onclick = () => fill(`/${name} `);
  return element("button", { type: "button", className: "mention command", onclick }, `/${name}`);
}

function drawMaskedLink(match, context) {
  return drawLink(match[2], "", parse(match[1], context, INLINE_RULES), context);
}
