// Discord's forms (modals).
import { element } from "./dom.js";
import { drawMarkdown } from "./markdown.js";

const ACTION_ROW = 1;
const TEXT_DISPLAY = 10;
const PARAGRAPH = 2;

export function showForm({ title, components }, context, submit) {
  const dialog = document.querySelector("dialog");
  const cancel = { type: "button", className: "button secondary", onclick: () => dialog.close() };
  const form = element(
    "form",
    { method: "dialog", onsubmit: () => submit(valuesOf(form)) },
    element("h2", { id: "form-title" }, title),
    components.map((part) => drawPart(part, context)),
    element(
      "div",
      { className: "row" },
      element("button", cancel, "Cancel"),
      element("button", { className: "button primary" }, "Submit"),
    ),
  );
  dialog.replaceChildren(form);
  dialog.showModal();
}

// FormData would turn each line break into CRLF, which Discord does not.
function valuesOf(form) {
  const fields = [...form.querySelectorAll("input, textarea")];
  return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
}

function drawPart(part, context) {
  if (part.type === TEXT_DISPLAY) return drawMarkdown(part.content, context);
  const field = part.type === ACTION_ROW ? part.components[0] : part.component;
  const description = part.description && element("small", {}, part.description);
  return element("label", {}, element("b", {}, part.label ?? field.label), description, drawField(field));
}

function drawField(field) {
  return element(field.style === PARAGRAPH ? "textarea" : "input", {
    name: field.custom_id,
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
    required: field.required ?? true,
    minLength: field.min_length ?? 0,
    maxLength: field.max_length ?? 4000,
    autocomplete: "off",
    spellcheck: false,
  });
}
