// Draw one message: its header, text, pictures and components.
import { drawComponent, drawPicture } from "./components.js";
import { avatar, element } from "./dom.js";
import { drawMarkdown } from "./markdown.js";

export function drawMessage(message, pageContext) {
  if (message.divider) return element("p", { className: "divider" }, message.divider);
  const press = (...control) => pageContext.press(message.id, ...control);
  const context = { ...pageContext, press };
  const { author, invocation } = message;
  const article = element(
    "article",
    { className: message.private ? "private" : "" },
    invocation && drawInvocation(invocation, context),
    avatar(author),
    drawHeader(message, context),
    element("div", { className: "body" }, drawBody(message, context)),
    message.private && drawPrivateFooter(message, context),
  );
  article.dataset.id = message.id;
  return article;
}

function drawInvocation({ player, command }, context) {
  const onclick = () => context.fill(`/${command} `);
  const link = element("span", { className: "mention command", onclick }, `/${command}`);
  const name = element("b", {}, player);
  return element("div", { className: "invocation" }, avatar(player), name, " used ", link);
}

function drawHeader({ author, bot, time }, { locale }) {
  const clock = new Date(time * 1000).toLocaleTimeString(locale, { timeStyle: "short" });
  return element(
    "div",
    { className: "author" },
    element("b", {}, author),
    bot && element("span", { className: "tag" }, "APP"),
    element("span", { className: "time" }, clock),
  );
}

function drawBody(message, context) {
  const { author, content, corrections, layout, attachments = [], components = [] } = message;
  if (message.thinking) return element("div", { className: "thinking" }, `${author} is thinking…`);
  // With Components V2, an attachment shows only where a component refers to it.
  const pictures = layout ? [] : attachments;
  return [
    content && drawMarkdown(content, context),
    ...pictures.map(({ url, description }) => drawPicture(url, description)),
    ...components.map((component) => drawComponent(component, context)),
    corrections?.length && drawCorrections(corrections, context),
  ];
}

function drawCorrections(texts, { send }) {
  const buttons = texts.map((text) =>
    element("button", { className: "button primary", onclick: () => send(text) }, `Send ${text}`),
  );
  return element("div", { className: "row" }, buttons);
}

function drawPrivateFooter({ id }, context) {
  const dismiss = element("button", { onclick: () => context.dismiss(id) }, "Dismiss message");
  return element("footer", {}, "Only you can see this • ", dismiss);
}
