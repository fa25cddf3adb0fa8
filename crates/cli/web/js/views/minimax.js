// The minimax explorer: unfold a tree, and watch its values rise.

/** @import { Position, Tree } from "../types.js" */
/** @import { Step } from "./minimax-steps.js" */
import * as api from "../api.js";
import { picture } from "../board/picture.js";
import { announce, fill, html } from "../dom.js";
import { asked, askedPosition, link, settle } from "../links.js";
import { button, card, checkbox, field, row, select, split } from "../parts/controls.js";
import { openEditor } from "../parts/editor.js";
import { Notice } from "../parts/notice.js";
import { openPaste } from "../parts/paste.js";
import { Latest, pause } from "../tasks.js";
import { count, moveName, sideName, state } from "../words.js";
import { searchSteps, valueText } from "./minimax-steps.js";
import { drawTree } from "./minimax-tree.js";

const DEPTHS = Array.from({ length: 9 }, (_, index) => `${index + 1}`);
const STEP_MILLISECONDS = 1100;

export async function show() {
  return new Explorer(await api.read(askedPosition())).element;
}

class Explorer {
  #notice = new Notice();
  #tasks = new Latest(this.#notice);
  #depth = select(
    DEPTHS.map((depth) => [depth, depth]),
    asked.get("depth") ?? "3",
    () => this.#unfold(this.#path),
  );
  #evaluation = select(
    [
      ["lines", "Lines"],
      ["runs", "Runs"],
    ],
    asked.get("eval") ?? "lines",
    () => this.#unfold(this.#path),
  );
  #prunes = checkbox("Show what alpha-beta skips", true, () => this.#unfold(this.#path));
  #drawing = html("div", { class: "tree" });
  #headline = html("h2", { class: "headline" });
  #remark = html("p", { class: "remark" });
  #narration = html("p", { class: "narration", role: "status" });
  #player = html("div", { class: "row" });
  #details = html("div", { class: "fields" });
  #position;
  /** @type {Tree | undefined} */
  #tree;
  /** The moves to the unfolded node. */
  #path = asked.get("path")?.split(" ") ?? [];
  /** @type {Step[]} */
  #steps = [];
  /** The step on show, or −1 for the finished search. */
  #at = -1;
  #isPlaying = false;

  /** @param {Position} position */
  constructor(position) {
    this.#position = position;
    const load = (/** @type {Position} */ loaded) => this.#load(loaded);
    const sources = row(
      button("Paste", () => openPaste(this.#position.rules, load), { icon: "paste" }),
      button("Set up", () => openEditor(this.#position, load), { icon: "edit" }),
    );
    const settings = row(field("Depth", this.#depth), field("Evaluation", this.#evaluation));
    this.element = split(
      [html("div", { class: "card player" }, this.#player, this.#narration), this.#drawing],
      [
        card(
          null,
          this.#headline,
          this.#remark,
          this.#notice.element,
          settings,
          this.#prunes.element,
          sources,
        ),
        card("The selected board", this.#details),
      ],
    );
    this.element.classList.add("explorer");
    this.#unfold(this.#path);
  }

  /** @param {Position} position */
  #load(position) {
    this.#position = position;
    this.#tree = undefined;
    fill(this.#drawing);
    this.#unfold([]);
  }

  /** @param {string[]} wanted */
  #unfold(wanted) {
    const position = this.#position;
    const path = wanted.slice(0, Number(this.#depth.value));
    const search = {
      depth: this.#depth.value || 3,
      eval: this.#evaluation.value,
      path: path.join(" "),
    };
    this.#isPlaying = false;
    this.#tasks.run(async (signal) => {
      const tree = await api.tree(position, search, signal);
      settle(link("/minimax", position, search));
      this.#tree = tree;
      this.#path = path;
      this.#steps = searchSteps(tree, path, position, this.#prunes.input.checked);
      this.#describe(tree);
      this.#showStep(-1);
    });
  }

  /** @param {Tree} tree */
  #describe({ root, levels, line, nodes, visited }) {
    const { rules, turn, stones } = this.#position;
    const side = sideName(rules, turn);
    fill(
      this.#headline,
      line.length ? `${side} plays ${moveName(rules, line[0])}` : state(this.#position),
    );
    const saved = Math.round(100 * (1 - visited / nodes));
    fill(
      this.#remark,
      `Value ${valueText(root.value)} for ${side}. Minimax visits ${count(nodes, "board")}; alpha-beta ${visited.toLocaleString("en")}, which is ${saved}% fewer.`,
    );

    const branches = this.#path.flatMap(
      (name, level) => levels[level]?.filter(({ move }) => move.name === name) ?? [],
    );
    const moves = branches.map(({ move }) => move);
    const node = branches.at(-1) ?? root;
    const origin = node.leaf
      ? node.decided
        ? "the game is over here"
        : "the evaluation of this board"
      : `the ${moves.length % 2 ? "lowest" : "highest"} of the values below it`;
    const window = `α = ${node.alpha === null ? "−∞" : valueText(node.alpha)} and β = ${node.beta === null ? "+∞" : valueText(node.beta)}`;
    const pruning = node.skipped
      ? "Alpha-beta never gets here: an earlier move has already settled the choice."
      : `Alpha-beta arrives with ${window}.`;
    const text = `Value ${valueText(node.value)}: ${origin}. ${this.#prunes.input.checked ? pruning : ""}`;
    const descend = () =>
      this.#tasks.run(async (signal) =>
        this.#load(await api.position({ ...this.#position, play: this.#path }, signal)),
      );
    fill(
      this.#details,
      html(
        "div",
        { class: "selected" },
        picture(rules, [...stones, ...moves], moves.at(-1)),
        html("p", {}, text),
      ),
      row(
        button("Unfold best line", () => this.#unfold(line.map((move) => move.name)), {
          icon: "minimax",
          enabled: line.length > 0,
        }),
        button("Make it the root", descend, { enabled: moves.length > 0 }),
      ),
    );
    announce(text);
  }

  /** @param {number} at */
  #showStep(at) {
    const [position, tree] = [this.#position, this.#tree];
    if (!tree) return;
    const step = this.#steps[at];
    this.#at = step ? at : -1;
    this.#isPlaying &&= Boolean(step);
    const onUnfold = (/** @type {string[]} */ path) => this.#unfold(path);
    fill(
      this.#drawing,
      ...drawTree({
        position,
        tree,
        path: this.#path,
        prunes: this.#prunes.input.checked,
        step,
        onUnfold,
      }),
    );
    fill(
      this.#narration,
      step?.text ??
        "Choose a board to unfold it. ★ marks each side's choice, and a dashed board is one that alpha-beta skips.",
    );

    const enabled = this.#steps.length > 0;
    const watch = button(
      this.#isPlaying ? "Pause" : "Watch values rise",
      () => this.#togglePlaying(),
      { icon: this.#isPlaying ? "pause" : "play", kind: "primary", enabled },
    );
    watch.dataset.key = "watch";
    /** @type {(label: string, icon: string, to: number, enabled: boolean) => HTMLElement} */
    const stepper = (label, icon, to, enabled) =>
      button(label, () => this.#stopAt(to), { icon, iconOnly: true, enabled });
    fill(
      this.#player,
      watch,
      stepper("Previous step", "back", this.#at - 1, Boolean(step)),
      stepper("Next step", "forward", this.#at + 1, enabled),
      stepper("Show the result", "last", -1, Boolean(step)),
    );
  }

  /** @param {number} at */
  #stopAt(at) {
    this.#tasks.stop();
    this.#isPlaying = false;
    this.#showStep(at);
  }

  #togglePlaying() {
    if (this.#isPlaying) return this.#stopAt(this.#at);
    this.#isPlaying = true;
    this.#tasks.run(async (signal) => {
      while (this.#isPlaying) {
        this.#showStep(this.#at + 1);
        await pause(STEP_MILLISECONDS, signal);
      }
    });
  }
}
