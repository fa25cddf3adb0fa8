// Reads a position that a person types or pastes, in any notation.

/** @import { Position, Rules } from "../types.js" */
import * as api from "../api.js";
import { html, set } from "../dom.js";
import { parametersOf } from "../links.js";
import { checkbox, field, select } from "./controls.js";
import { form, openDialog } from "./dialog.js";
import { rulesFields } from "./rules-fields.js";

/**
 * @param {string} label
 * @param {string} action
 * @param {Rules} rules
 * @param {(position: Position) => void} onRead
 */
export function pasteForm(label, action, rules, onRead) {
  const text = html("textarea", {
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "4453",
  });
  const rulesInput = rulesFields(rules);
  const zeroBased = checkbox("Zero-based columns", false);
  const turn = select(
    [
      ["", "By the stone counts"],
      ["first", "First player"],
      ["second", "Second player"],
    ],
    "",
  );
  const read = async () => {
    const place = parametersOf({ rules: rulesInput.rules(), pos: text.value });
    onRead(
      await api.read({ ...place, "zero-based": zeroBased.input.checked || null, turn: turn.value }),
    );
  };
  const element = form(
    action,
    read,
    field(label, text),
    html(
      "p",
      { class: "help" },
      "Columns such as 4453 or ddec, squares, a solver's link, a FEN, a list of cells, or a picture of X, O and dots.",
    ),
    html(
      "details",
      {},
      html("summary", {}, "Size, rules and turn"),
      html("div", { class: "fields" }, rulesInput.element, zeroBased.element, field("Turn", turn)),
    ),
  );
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    element.requestSubmit();
  };
  set(text, { onkeydown });
  return element;
}

/**
 * @param {Rules} rules
 * @param {(position: Position) => void} onRead
 */
export function openPaste(rules, onRead) {
  openDialog("Paste a position", (close) => [
    pasteForm("Position or game", "Load", rules, (position) => {
      close();
      onRead(position);
    }),
  ]);
}
