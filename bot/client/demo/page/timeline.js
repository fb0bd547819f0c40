// The list of messages. It keeps the latest reply in view until the user scrolls away from it.
const MAX_HIDDEN_HEADER_PX = 100;
const HIGHLIGHT_MS = 2000;

export class Timeline {
  #shown = new Map();
  #player = null;
  #pressed = null;
  #followed = null;
  #updated = null;
  #position = 0;

  constructor(viewport, list, jump) {
    Object.assign(this, { viewport, list, jump });
    // Pictures and fonts load late, and suggestions take room from the viewport.
    const observer = new ResizeObserver(() => this.#reveal());
    observer.observe(viewport);
    observer.observe(list);
    viewport.addEventListener("scroll", () => this.#onScroll());
    jump.onclick = () => this.#follow(this.#updated);
  }

  // An edit of the message whose button was pressed is a reply too.
  followEditsOf(id) {
    this.#pressed = id;
  }

  jumpTo(id) {
    const node = this.#shown.get(id)?.node;
    if (node) {
      this.#follow(id);
      node.animate({ backgroundColor: ["#5865f24d", "#5865f200"] }, HIGHLIGHT_MS);
    } else {
      this.jump.textContent = "That message is no longer here";
      this.jump.hidden = false;
    }
  }

  show({ player, locale, messages }, draw) {
    const previous = player === this.#player ? this.#shown : new Map();
    const added = [];
    const edited = [];
    this.#player = player;
    this.#shown = new Map();
    for (const message of messages) {
      const old = previous.get(message.id);
      const json = JSON.stringify(message);
      const node = old?.json === json && old.locale === locale ? old.node : draw(message);
      if (!old) added.push(message.id);
      else if (old.json !== json) edited.push(message.id);
      this.#shown.set(message.id, { json, locale, node });
    }
    this.#replaceNodes([...this.#shown.values()].map(({ node }) => node));

    const pressed = edited.find((id) => id === this.#pressed);
    if (previous.size === 0) this.#updated = null;
    this.#updated = edited.findLast((id) => id !== pressed) ?? this.#updated;
    if (added.length || pressed) this.#pressed = null;
    if (added.length && added.includes(messages.at(-1).id)) this.#follow(messages.at(-1).id);
    else if (pressed) this.#follow(pressed);
    else this.#reveal();
  }

  // Nodes that did not change stay in place, and keep their focus and open spoilers.
  #replaceNodes(nodes) {
    for (const child of [...this.list.children]) if (!nodes.includes(child)) child.remove();
    nodes.forEach((node, index) => {
      const current = this.list.children[index] ?? null;
      if (current !== node) this.list.insertBefore(node, current);
    });
  }

  #follow(id) {
    this.#followed = id;
    this.#reveal();
  }

  #reveal() {
    if (this.#followed) {
      const node = this.#shown.get(this.#followed)?.node ?? this.list.lastElementChild;
      if (node === this.list.lastElementChild) this.viewport.scrollTop = this.viewport.scrollHeight;
      node?.scrollIntoView({ block: this.#alignment(node) });
    }
    this.#position = this.viewport.scrollTop;
    this.#offerJump();
  }

  // A long reply is read from its top. One that nearly fits gives up its header for its buttons.
  #alignment(node) {
    const excess = node.offsetHeight - this.viewport.clientHeight;
    if (excess <= 0) return "nearest";
    return excess < MAX_HIDDEN_HEADER_PX && node.querySelector(".button") ? "end" : "start";
  }

  #onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.viewport;
    const isAtEnd = scrollHeight - scrollTop - clientHeight < 2;
    if (Math.abs(scrollTop - this.#position) > 1 && !isAtEnd) this.#followed = null;
    else if (isAtEnd) this.#followed ??= [...this.#shown.keys()].at(-1);
    this.#offerJump();
  }

  // A race's card changes while the player's board has pushed it out of view.
  #offerJump() {
    const box = this.#shown.get(this.#updated)?.node.getBoundingClientRect();
    const view = this.viewport.getBoundingClientRect();
    const isAbove = box && box.top < view.top - box.height / 2;
    const isBelow = box && box.top > view.bottom;
    if (!isAbove && !isBelow) this.#updated = null;
    this.jump.hidden = !this.#updated;
    this.jump.textContent = `${isAbove ? "↑" : "↓"} Show the updated message`;
  }
}
