// Memory.
import { allow, button, make, mediaAddress, redraw, setText, stubbornImage, useStyles } from "../dom.js";
import { say } from "../words.js";
import { podium, rankRows, roundClock } from "./rounds.js";
/** @import { Stopwatch } from "../protocol.js" */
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
 *
 * @typedef {object} Everyone
 * @property {string} phase
 * @property {Stopwatch} stopwatch
 * @property {number} [length]
 * @property {number} pairs
 * @property {import("./rounds.js").Own} [own]
 * @property {(import("./rounds.js").Leader & {pairs: number})[]} [top]
 * @property {number} playing
 * @property {number} finished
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

/**
 * Each at a board of their own, and then who is ahead.
 * @type {Game}
 */
function everyone(play, follow) {
    const board = memory(play, follow);
    const clock = roundClock();
    const steps = podium();
    const ranks = make("ol", { class: "column tight ranks" });

    /**
     * @param {Partial<View> & {everyone: Everyone}} view
     * @param {Sitting} sitting
     */
    function show({ everyone: room, ...own }, sitting) {
        const { over } = sitting;
        const atBoard = !over && room.phase === "asking" && !!own.cells && !room.own;
        /** @param {{pairs: number}} [player] */
        const pairsOf = (player) => say("pairsOf", player?.pairs ?? 0, room.pairs);
        clock.show(atBoard ? pairsOf(own.tallies?.[0]) : say("finished", room.finished, room.playing), over ? "" : room.phase,
            sitting.read(room.stopwatch), room.length);
        board.element.toggleAttribute("hidden", !atBoard);
        if (atBoard) board.show(own, { ...sitting, seat: sitting.skipped ? undefined : 0 });
        steps.show(sitting);
        redraw(ranks, [room.top, room.own, over, sitting.players], () => rankRows(sitting, room, over ? undefined : pairsOf));
        return { status: room.phase === "ready" ? say("getReady") : atBoard ? say("findPairs") : room.own ? say("yourPlace", room.own.place) : say("whoIsAhead") };
    }

    return { element: make("div", { class: "column tight" }, ...clock.elements, steps.element, board.element, ranks), show };
}

useStyles("memory");

export const colour = "gold";
/** @param {string} mode */
export const screenFor = (mode) => mode === "everyone" ? everyone : memory;
