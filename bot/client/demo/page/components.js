// Draw Discord's message components from their JSON.
import { element } from "./dom.js";
import { drawEmoji } from "./emoji.js";
import { drawLink } from "./links.js";
import { drawMarkdown } from "./markdown.js";

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };
const DRAW_BY_TYPE = {
  1: drawActionRow,
  2: drawButton,
  3: drawMenu,
  9: drawSection,
  10: drawTextDisplay,
  11: drawThumbnail,
  12: drawMediaGallery,
  14: drawSeparator,
  17: drawContainer,
};

export function drawComponent(component, context) {
  const draw = DRAW_BY_TYPE[component.type];
  if (draw) return draw(component, context);
  return element("i", {}, `The demo cannot draw a component of type ${component.type}.`);
}

// An attachment's address ends in its id and its file name.
export function drawPicture(url, description) {
  const id = url.split("/").at(-2);
  return element("img", { className: "picture", src: `pictures/${id}`, alt: description ?? "" });
}

function drawChildren({ components }, context) {
  return components.map((child) => drawComponent(child, context));
}

function drawActionRow(row, context) {
  return element("div", { className: "row" }, drawChildren(row, context));
}

function drawButton({ style, label, emoji, disabled, url, custom_id }, context) {
  const className = `button ${BUTTON_STYLES[style]}`;
  const children = [emoji && drawEmoji(emoji), label && element("span", {}, label)];
  if (url) return drawLink(url, `${className} link`, children, context);
  const onclick = () => context.press(custom_id);
  return element("button", { className, disabled, onclick }, children);
}

// The browser's own menu, which on a phone opens as a sheet, as Discord's does.
function drawMenu({ custom_id, placeholder = "Make a selection", options, disabled }, context) {
  const prompt = element("option", { value: "", hidden: true }, placeholder);
  const choices = options.map(({ label, value, emoji, default: selected = false }) =>
    element("option", { value, selected }, emoji?.name && !emoji.id && `${emoji.name} `, label),
  );
  const onchange = (event) => context.press(custom_id, event.target.value);
  const properties = { className: "menu", ariaLabel: placeholder, disabled, onchange };
  return element("select", properties, prompt, choices);
}

function drawSection(section, context) {
  const text = element("div", { className: "stack" }, drawChildren(section, context));
  return element("div", { className: "section" }, text, drawComponent(section.accessory, context));
}

function drawTextDisplay({ content }, context) {
  return drawMarkdown(content, context);
}

function drawMedia({ media, description }) {
  return drawPicture(media.url, description);
}

function drawThumbnail(thumbnail) {
  return element("div", { className: "thumbnail" }, drawMedia(thumbnail));
}

function drawMediaGallery({ items }) {
  return element("div", { className: "gallery" }, items.map(drawMedia));
}

function drawSeparator({ divider = true, spacing = 1 }) {
  const separator = element("hr", {});
  separator.classList.toggle("blank", !divider);
  separator.classList.toggle("large", spacing === 2);
  return separator;
}

function drawContainer(container, context) {
  const node = element("div", { className: "container" }, drawChildren(container, context));
  const color = container.accent_color?.toString(16).padStart(6, "0");
  if (color) node.style.borderLeft = `4px solid #${color}`;
  return node;
}
