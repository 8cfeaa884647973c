// The frame of every game: its players, whose turn it is, and how it ended.
import { art, make, redraw, setText } from "./dom.js";
import { chin } from "./games/chin.js";
import { memory } from "./games/memory.js";
import { race } from "./games/race.js";
import { rps } from "./games/rps.js";
import { tictactoe } from "./games/tictactoe.js";
import { nextSteps, offer } from "./steps.js";
import { say } from "./words.js";
/** @import { Match, Stopwatch, View } from "./protocol.js" */
/** @import { Visit } from "./visit.js" */

/**
 * What a game's screen knows of the match.
 * @typedef {object} Sitting
 * @property {string} id
 * @property {number | undefined} seat
 * @property {boolean} seated False for a player who has given up their seat since.
 * @property {boolean} over
 * @property {{name: string, avatar: string}[]} players
 * @property {(stopwatch: Stopwatch) => number} read
 *
 * What it wants shown above it. The figures are by seat, and the players are left out without them.
 * A game that is lingering on its last move has its result held back.
 * @typedef {{figures?: string[], turn?: number, status?: string, lingering?: boolean}} Summary
 *
 * @typedef {(play: (move: object) => void) => {element: Element, show(view: any, sitting: Sitting): Summary}} Game
 */

/** @type {Record<string, Game>} */
const games = { chin, memory, race, rps, tictactoe };

/** @type {Game} */
const appOnly = () => ({ element: make("p", { class: "notice" }, say("needsApp")), show: () => ({}) });

/**
 * @param {Visit} visit
 * @param {Match} match
 * @param {View} view
 * @returns {Sitting}
 */
const sittingFor = (visit, match, view) => ({
    id: match.id,
    seat: match.seat,
    seated: visit.self?.seat !== undefined,
    over: view.result !== undefined,
    players: match.players.map(({ name = say("bot"), avatar = "robot", bot }) => ({ name, avatar: bot ? "robot" : avatar })),
    read: ({ banked, runningSince }) => banked + (runningSince === undefined ? 0 : view.now + visit.viewAge - runningSince),
});

/**
 * @param {View} view
 * @param {Sitting} sitting
 * @param {Summary} summary
 */
function statusOf({ result }, { seat, players }, { status, turn, lingering }) {
    if (result && !lingering) {
        const winner = result.findIndex(({ outcome }) => outcome === "won");
        if (winner < 0) return say(result.length > 1 ? "event.drawn" : "event.lost");
        return winner === seat ? say("youWin") : say("event.won", players[winner]?.name ?? "");
    }
    if (status !== undefined || turn === undefined) return status ?? "";
    return turn === seat ? say("yourTurn") : say("theirTurn", players[turn]?.name ?? "");
}

function confetti() {
    const pieces = Array.from({ length: 40 }, () => {
        const piece = make("i");
        piece.style.left = `${100 * Math.random()}%`;
        piece.style.animationDelay = `${Math.random()}s`;
        return piece;
    });
    return make("div", { class: "confetti" }, ...pieces);
}

/** @param {Visit} visit */
export function table(visit) {
    const players = make("ul", { class: "players" });
    const status = make("h2", { class: "centred status", "aria-live": "polite" });
    const board = make("div", { class: "board" });
    const ending = make("div", { class: "column tight ending" });
    const party = make("div");
    /** @type {ReturnType<Game>} */
    let game;

    function show() {
        const { match, view } = visit;
        if (!match || !view) return;
        redraw(board, match.id, () => {
            game = (games[match.options?.race ? "race" : match.game] ?? appOnly)((move) => visit.play(move));
            return [game.element];
        });
        const sitting = sittingFor(visit, match, view);
        const summary = game.show(view.game, sitting);
        const { figures = [] } = summary;
        const turn = sitting.over ? undefined : summary.turn;

        redraw(players, [match, figures, turn], () => sitting.players.slice(0, figures.length).map((player, seat) =>
            make("li", { class: seat === turn ? "row well lit" : "row well" }, art(player.avatar),
                make("b", { class: "grow", dir: "auto" }, player.name), make("strong", {}, figures[seat]))));
        setText(status, statusOf(view, sitting, summary) || (sitting.seated ? "" : say("watching")));
        offer(ending, visit, sitting.over && !summary.lingering ? nextSteps(visit) : []);
        const won = !summary.lingering && view.result?.[match.seat ?? -1]?.outcome === "won";
        redraw(party, won, () => [won && confetti()]);
    }

    return { element: make("section", { class: "column table" }, players, status, board, ending, party), show };
}
