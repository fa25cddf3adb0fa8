// Analyse: every move's exact value, the best line, and variations.

/** @import { Analysis, Move, Position, ValuedMove } from "../types.js" */
/** @import { Branch } from "./variations.js" */
import * as api from "../api.js";
import { Board } from "../board/board.js";
import { valueLabels } from "../board/labels.js";
import { announce, fill, html, onKey, set } from "../dom.js";
import { askedPosition, link, settle } from "../links.js";
import { button, card, checkbox, row, split } from "../parts/controls.js";
import { openEditor } from "../parts/editor.js";
import { openExport } from "../parts/export.js";
import { Stepper, moveChip } from "../parts/moves.js";
import { Notice } from "../parts/notice.js";
import { openPaste } from "../parts/paste.js";
import { Latest } from "../tasks.js";
import { arrival, count, moveName, state, verdict } from "../words.js";
import { drawVariations, follow, prune, sibling, step, visit } from "./variations.js";

/** Of the variations that the browser's history keeps over a reload. */
const STATE_VERSION = 1;

/** The moves of the best line that fit in two rows. */
const LINE_SHOWN = 12;

const STOPS = {
  "time-limit": "The search reached its time limit.",
  busy: "The server is busy with other searches.",
};

export async function show() {
  return new AnalysisBoard(await api.read(askedPosition())).element;
}

class AnalysisBoard {
  #notice = new Notice();
  #tasks = new Latest(this.#notice);
  #board = new Board({ labelled: true, onPlay: (move) => this.#go(follow(this.#current, [move])) });
  #stepper = new Stepper((plies) => this.#go(step(this.#current, plies)));
  #headline = html("h2", { class: "headline" });
  #remark = html("p", { class: "remark" });
  #values = html("ol", { class: "values", "aria-label": "Moves, best first" });
  #line = html("div", { class: "moves" });
  #variations = html("div", { class: "moves" });
  #actions = html("div", { class: "fields" });
  #showsValues = checkbox("Values", true, () => this.#go(this.#current));
  #showsThreats = checkbox("Threats, as small stones", true, () => this.#decorate());
  #solved = html("div", { class: "fields" }, this.#values, html("h3", {}, "Best line"), this.#line);
  #position;
  /** @type {Branch} */
  #root = { children: [] };
  #current = this.#root;
  /** @type {Analysis | undefined} */
  #analysis;

  /** @param {Position} position */
  constructor(position) {
    this.#position = position;
    const toggles = html(
      "div",
      { class: "row toggles" },
      this.#showsValues.element,
      this.#showsThreats.element,
    );
    this.element = split(
      [this.#board.element, this.#stepper.element],
      [
        card(null, this.#headline, this.#remark, this.#notice.element, this.#solved, toggles),
        card("Moves", this.#variations, this.#actions),
      ],
    );
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowDown: () => this.#go(sibling(this.#current, 1)),
      ArrowUp: () => this.#go(sibling(this.#current, -1)),
      Delete: () => this.#go(prune(this.#current)),
      b: () => this.#go(follow(this.#current, this.#analysis?.line.slice(0, 1) ?? [])),
    };
    const hasSibling = () => sibling(this.#current, 1) !== this.#current;
    onKey((key) => (key.startsWith("Arrow") && !hasSibling() ? undefined : keys[key]));
    this.#load(position, history.state?.version === STATE_VERSION ? history.state.root : undefined);
  }

  /**
   * @param {Position} position
   * @param {Branch} [root] Variations from the position's start.
   */
  #load(position, root = { children: [] }) {
    this.#position = position;
    this.#root = root;
    this.#go(follow(root, position.moves));
  }

  /** @param {Branch} branch */
  #go(branch) {
    const { rules, start } = this.#position;
    const place = { rules, pos: start, play: visit(branch) };
    this.#current = branch;
    this.#analysis = undefined;
    this.#stepper.show(Boolean(branch.parent), branch.children.length > 0);
    const chips = drawVariations(rules, this.#root, branch, (picked) => this.#go(picked));
    fill(
      this.#variations,
      ...chips,
      !chips.length && html("p", { class: "help" }, "Make a move on the board, or paste a game."),
    );

    this.#tasks.run(async (signal) => {
      const position = await api.position(place, signal);
      this.#show(position);
      if (position.winner || !this.#showsValues.input.checked) return;
      try {
        for await (const analysis of api.analysis(place, signal)) this.#showAnalysis(analysis);
      } finally {
        if (!signal.aborted && !this.#analysis) this.#showUnsolved();
      }
    });
  }

  /** @param {Position} position */
  #show(position) {
    this.#position = position;
    settle(link("/", position), { version: STATE_VERSION, root: this.#root });
    announce(arrival(position));
    // The old values stay, dimmed, until the new ones come, so that the panel does not jump.
    set(this.#solved, { "aria-busy": true, inert: !this.#solved.contains(document.activeElement) });
    if (position.winner || !this.#showsValues.input.checked) this.#showUnsolved();
    this.#drawActions(position);
    this.#board.show(position, true, { threats: this.#showsThreats.input.checked });
  }

  #showUnsolved() {
    fill(this.#headline, state(this.#position));
    fill(this.#remark, count(this.#position.stones.length, "stone"), " on the board");
    this.#solved.hidden = true;
  }

  /** @param {Analysis} analysis */
  #showAnalysis(analysis) {
    const { rules, turn } = this.#position;
    const { status, value, moves, line, nodes } = analysis;
    this.#analysis = analysis;
    this.#decorate();
    const isOpen = status === "running" && value.lower < 0 && value.upper > 0;
    fill(this.#headline, isOpen ? "Solving…" : verdict(rules, turn, value));
    if (status === "done") fill(this.#remark, `${state(this.#position)} · score ${value.score}`);
    else if (status === "running")
      fill(this.#remark, `${state(this.#position)} · searched ${count(nodes, "position")}`);
    else
      fill(
        this.#remark,
        `${STOPS[status]} `,
        button("Search on", () => this.#go(this.#current)),
      );

    const ranked = moves.toSorted(
      (a, b) => b.value.lower - a.value.lower || b.value.upper - a.value.upper,
    );
    fill(this.#values, ...ranked.map((move) => this.#valueRow(move)));
    const chips = line.slice(0, LINE_SHOWN).map((move, index) =>
      moveChip(rules, move, {
        key: `line ${index}`,
        onPick: () => this.#playLine(line, index + 1),
      }),
    );
    if (line.length > LINE_SHOWN) {
      const onclick = () => this.#playLine(line, line.length);
      const attributes = { type: "button", class: "move", "data-key": "line end", onclick };
      chips.push(html("button", attributes, `${line.length - LINE_SHOWN} more`));
    }
    fill(this.#line, ...chips, !chips.length && html("p", { class: "help" }, "Not proved yet."));
    set(this.#solved, {
      hidden: false,
      inert: false,
      "aria-busy": status === "running" ? null : false,
    });
    if (status === "running") return;
    const best = moves
      .filter((move) => move.best)
      .slice(0, 7)
      .map((move) => moveName(rules, move));
    announce(`${verdict(rules, turn, value)}.${best.length ? ` Best: ${best.join("; ")}.` : ""}`);
  }

  /** @param {ValuedMove} move */
  #valueRow(move) {
    const { name, side, column, row, value, best } = move;
    const onclick = () => this.#playLine([{ name, side, column, row }], 1);
    return html(
      "li",
      {},
      html(
        "button",
        { type: "button", class: value.outcome ?? "open", "data-key": `value ${name}`, onclick },
        moveChip(this.#position.rules, move),
        html("span", {}, value.words, best && html("b", {}, " ★ best")),
        html(
          "small",
          {},
          value.score === null
            ? ""
            : `${value.score > 0 ? "+" : ""}${value.score}`.replace("-", "−"),
        ),
      ),
    );
  }

  /**
   * Adds a line from the analysis as a variation, and goes some moves into it.
   * @param {Move[]} line
   * @param {number} plies
   */
  #playLine(line, plies) {
    // What is on show may still be about the position before.
    if (!this.#analysis) return;
    visit(follow(this.#current, line));
    this.#go(step(this.#current, plies));
  }

  #decorate() {
    const labels = this.#analysis && valueLabels(this.#analysis.moves);
    this.#board.decorate({ labels, threats: this.#showsThreats.input.checked });
  }

  /** @param {Position} position */
  #drawActions(position) {
    const load = (/** @type {Position} */ loaded) => this.#load(loaded);
    fill(
      this.#actions,
      row(
        button("Paste", () => openPaste(position.rules, load), { icon: "paste" }),
        button("Set up", () => openEditor(position, load), { icon: "edit" }),
        button("Export", () => openExport(position), { icon: "export" }),
      ),
      html(
        "p",
        { class: "links" },
        !position.winner && html("a", { href: link("/play", position) }, "Play from here"),
        position.moves.length > 0 && html("a", { href: link("/review", position) }, "Review"),
        !position.winner && html("a", { href: link("/minimax", position) }, "Minimax tree"),
        this.#current.parent &&
          button("Delete move", () => this.#go(prune(this.#current)), {
            kind: "quiet",
            icon: "delete",
            iconOnly: true,
          }),
      ),
    );
  }
}
