import { setUpComposer } from "./composer.js";
import { connect } from "./connection.js";
import { avatar, byId, element } from "./dom.js";
import { showForm } from "./form.js";
import { drawMessage } from "./message.js";
import { Timeline } from "./timeline.js";
import { refreshTimestamps, setClockAhead } from "./timestamps.js";

const timeline = new Timeline(byId("timeline"), byId("messages"), byId("jump"));
const request = connect(sessionStorage.player ?? "", {
  onState: show,
  onClose: () => (byId("offline").hidden = false),
});
const composer = setUpComposer(request, send);
let context;

async function act(type, fields) {
  const { form } = await request(type, fields);
  if (form) showForm(form, context, (values) => act("submit", { values }));
}

function send(text) {
  timeline.followEditsOf(null);
  act("send", { text });
}

function press(message, button, choice) {
  timeline.followEditsOf(message);
  act("press", { message, button, choice });
}

function show(state) {
  sessionStorage.player = state.player;
  setClockAhead(state.skipped);
  showPlayers(state);
  showLocales(state.locales, state.locale);
  for (const button of byId("starters").children) {
    button.hidden = !state.commands.includes(button.value);
  }
  context = {
    players: state.players,
    locale: state.locale,
    send,
    press,
    fill: composer.fill,
    jumpTo: (message) => timeline.jumpTo(message),
    dismiss: (message) => request("dismiss", { message }),
  };
  timeline.show(state, (message) => drawMessage(message, context));
}

function showPlayers({ players, player, moderator, spoken }) {
  const list = byId("players");
  if (!list.children.length) list.append(...Object.values(players).map(playerButton));
  for (const button of list.children) {
    const language = new Intl.Locale(spoken[button.value]).language.toUpperCase();
    button.ariaPressed = button.value === player;
    button.lastChild.textContent = button.value === moderator ? `${language} · mod` : language;
  }
}

function playerButton(player) {
  const onclick = () => {
    request("switch", { player });
    composer.focus();
  };
  const parts = [avatar(player), element("span", {}, player), element("small", {})];
  return element("button", { value: player, ariaLabel: player, onclick }, parts);
}

function showLocales(locales, current) {
  const menu = byId("locale");
  if (!menu.length) menu.append(...locales.map((locale) => new Option(ownName(locale), locale)));
  menu.value = current;
}

function ownName(locale) {
  const language = new Intl.Locale(locale).language;
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(language);
  return name[0].toLocaleUpperCase(locale) + name.slice(1);
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

setTheme(
  localStorage.theme ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark"),
);
byId("theme").onclick = () => {
  localStorage.theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  setTheme(localStorage.theme);
};
byId("midnight").onclick = () => {
  timeline.followEditsOf(null);
  request("midnight");
};
byId("locale").onchange = (event) => request("translate", { locale: event.target.value });
for (const button of byId("starters").children) {
  button.onclick = () => {
    send(`/${button.value}`);
    composer.focus();
  };
}
setInterval(refreshTimestamps, 1000);
