// Memory.
import { allow, button, make, mediaAddress, redraw, setText, stubbornImage, useStyles } from "../dom.js";
import { say } from "../words.js";
/** @import { Game, Sitting } from "../table.js" */

/**
 * @typedef {{state: "blank" | "down" | "up" | "found", face?: {name?: string, picture?: string}}} Cell
 * @typedef {object} View
 * @property {number} rows
 * @property {number} columns
 * @property {Cell[]} cells
 * @property {string[]} [pictures]
 * @property {number} turn
 * @property {{pairs: number}[]} tallies
 * @property {{name?: string, fact?: string}} [find]
 * @property {string} [back]
 */

/** @param {string} hash */
const picture = (hash) => stubbornImage({ src: mediaAddress(hash), alt: "" });

/**
 * @param {Element} card
 * @param {Cell} cell
 * @param {number} number From 1.
 */
function showCard(card, { state, face }, number) {
    card.setAttribute("data-state", state);
    card.setAttribute("aria-label", [say("card", number), face?.name ?? say("faceDown"), state === "found" && say("found")]
        .filter(Boolean).join(", "));
    // The last face stays while the card turns back.
    const front = card.querySelector(".front");
    if (face && front) redraw(front, face, () => [face.picture ? picture(face.picture) : face.name]);
}

/** @type {Game} */
function memory(play) {
    const grid = make("div", { class: "fitted cards" });
    const fact = make("p", { class: "quiet centred fact" });
    const ahead = make("div", { hidden: "" });

    /**
     * @param {View} view
     * @param {Sitting} sitting
     */
    function show(view, { seat, over }) {
        // A wide deal lies on its side on an upright screen.
        const turned = view.columns > view.rows && innerHeight > innerWidth;
        grid.classList.toggle("turned", turned);
        grid.style.setProperty("--across", `${turned ? view.rows : view.columns}`);
        grid.style.setProperty("--down", `${turned ? view.columns : view.rows}`);

        redraw(ahead, view.pictures ?? [], () => view.pictures?.map(picture) ?? []);
        redraw(grid, view.cells.length, () => view.cells.map((_, cell) => button("", () => play({ cell }),
            make("span", { class: "flip" }, make("span", { class: "back" }, view.back && picture(view.back)),
                make("span", { class: "front" })))));
        view.cells.forEach((cell, index) => {
            const card = /** @type {Element} */ (grid.children[index]);
            showCard(card, cell, index + 1);
            allow(card, !over && seat === view.turn && cell.state !== "found");
        });
        setText(fact, view.find?.fact ? `${view.find.name}: ${view.find.fact}` : "");
        return { turn: view.turn, figures: view.tallies.map(({ pairs }) => `${pairs}`) };
    }

    return { element: make("div", { class: "column tight" }, grid, fact, ahead), show };
}

useStyles("memory");

export const colour = "gold";
export const screenFor = () => memory;
