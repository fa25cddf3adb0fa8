// Sets up a board stone by stone. The server says whether the result is a position.

/** @import { Mark, Position, Side, Square } from "../types.js" */
import * as api from "../api.js";
import { Board } from "../board/board.js";
import { announce, html } from "../dom.js";
import { parametersOf } from "../links.js";
import { sideName, squareName } from "../words.js";
import { button, choices, field, row, select } from "./controls.js";
import { form, openDialog } from "./dialog.js";
import { rulesFields } from "./rules-fields.js";

/**
 * @param {Position} initial
 * @param {(position: Position) => void} onDone
 */
export function openEditor(initial, onDone) {
  let { rules, stones } = initial;
  /** @type {Side | ""} */
  let brush = "first";

  /** @type {(square: Square) => Mark | undefined} */
  const stoneAt = (square) =>
    stones.find(({ column, row }) => column === square.column && row === square.row);
  const board = new Board({
    onEdit: (square) => {
      const old = stoneAt(square);
      const side = brush === old?.side ? "" : brush;
      draw([...stones.filter((stone) => stone !== old), ...(side ? [{ ...square, side }] : [])]);
      announce(`${side ? sideName(rules, side) : "Empty"}: ${squareName(rules, square)}.`);
    },
  });
  const draw = (/** @type {Mark[]} */ placed) => {
    stones = placed.filter(({ column, row }) => column < rules.width && row < rules.height);
    board.show(
      { rules, stones, moves: [], legal: [], winning: [], threats: [], turn: "first" },
      false,
    );
  };
  draw(stones);

  const turn = select(
    [
      ["", "By the stone counts"],
      ["first", "Yellow (X)"],
      ["second", "Red (O)"],
    ],
    "",
  );
  const brushes = choices(
    "Stone to place",
    [
      ["first", "Yellow (X)"],
      ["second", "Red (O)"],
      ["", "Erase"],
    ],
    brush,
    (side) => {
      brush = /** @type {Side | ""} */ (side);
    },
  );
  const rulesInput = rulesFields(rules, (changed) => {
    rules = changed;
    draw(stones);
  });
  const picture = () => {
    const letter = (/** @type {Square} */ square) =>
      ({ first: "X", second: "O", none: "." })[stoneAt(square)?.side ?? "none"];
    const line = (/** @type {number} */ row) =>
      Array.from({ length: rules.width }, (_, column) => letter({ column, row })).join("");
    return (
      Array.from({ length: rules.height }, (_, index) => line(rules.height - 1 - index)).join("/") +
      (rules.height > 1 ? "" : "/")
    );
  };

  openDialog("Set up a board", (close) => {
    const submit = async () => {
      const position = await api.read({
        ...parametersOf({ rules, pos: picture() }),
        turn: turn.value,
      });
      close();
      onDone(position);
    };
    const more = html("details", {}, html("summary", {}, "Size and rules"), rulesInput.element);
    return [
      form(
        "Use this board",
        submit,
        brushes,
        board.element,
        row(
          field("Turn", turn),
          button("Clear", () => draw([])),
        ),
        more,
      ),
    ];
  });
}
