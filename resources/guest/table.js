// The frame of every game: its players, whose turn it is, and how it ended.
import { modules } from "./catalogue.js";
import { art, make, nameTag, redraw, setText } from "./dom.js";
import { teamOf } from "./faces.js";
import { hostBar } from "./host/bar.js";
import { absencesFor, isSkipped, namesIn, offerFor, reasonOf, rematchFor, verdictOf } from "./news.js";
import { nextSteps, offer } from "./steps.js";
import { language, say } from "./words.js";
/** @import { Cue, Ending, Match, Stopwatch, View } from "./protocol.js" */
/** @import { Visit } from "./visit.js" */

/**
 * What a game's screen knows of the match.
 * @typedef {object} Sitting
 * @property {string} id
 * @property {number | undefined} seat
 * @property {boolean} skipped Their seat is out of the match for now.
 * @property {Cue[]} cues What they may tell the game to do, if they run it.
 * @property {boolean} over
 * @property {Ending} [ending]
 * @property {{name: string, avatar: string}[]} players
 * @property {(stopwatch: Stopwatch) => number} read
 *
 * What it wants shown above it. The figures are by seat, or by place in `sides`, and the players are left out without them.
 * A game that is lingering on its last move has its result held back.
 * @typedef {{figures?: string[], sides?: Sitting["players"], turn?: number, status?: string, lingering?: boolean}} Summary
 *
 * @typedef {(play: (move: object) => void, follow: (cue: Cue) => void) => {element: Element, show(view: any, sitting: Sitting): Summary}} Game
 */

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
    skipped: isSkipped(visit),
    cues: view.cues ?? [],
    over: view.ending !== undefined,
    ending: view.ending,
    players: namesIn(match).map((name, seat) => ({ name, avatar: match.players[seat]?.avatar ?? "robot" })),
    read: ({ banked, runningSince }) => banked + (runningSince === undefined ? 0 : view.now + visit.viewAge - runningSince),
});

/**
 * @param {Sitting} sitting
 * @param {Summary} summary
 */
function statusOf({ seat, players }, { status, turn }) {
    if (status !== undefined || turn === undefined) return status ?? "";
    return turn === seat ? say("yourTurn") : say("theirTurn", players[turn]?.name ?? "");
}

/** @param {View} view */
const teamRows = ({ teams = [], team: own }) => teams.map(({ team, points }) =>
    make("li", { class: team === own ? "row well lit" : "row well" }, art(teamOf(team).avatar),
        nameTag(teamOf(team).name, "grow"), make("strong", {}, points.toLocaleString(language))));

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
    const news = make("p", { class: "centred news", "aria-live": "polite" });
    const board = make("div", { class: "board" });
    const teams = make("ol", { class: "players" });
    const host = hostBar(visit);
    const prospect = make("p", { class: "centred" });
    const steps = make("div", { class: "column tight" });
    const onward = make("div", { class: "column tight onward" }, prospect, steps, host.buttons);
    const party = make("div");
    /** @type {ReturnType<Game>} */
    let game;

    function show() {
        const { match, view } = visit;
        if (!match || !view) return;
        redraw(board, match.id, () => {
            game = (modules[match.game]?.screenFor(match.mode) ?? appOnly)((move) => visit.play(move), (cue) => visit.follow(cue));
            return [game.element];
        });
        const sitting = sittingFor(visit, match, view);
        const summary = game.show(view.game, sitting);
        const { figures = [], sides = sitting.players } = summary;
        const turn = sitting.over ? undefined : summary.turn;

        redraw(players, [sides.slice(0, figures.length), figures, turn], () => sides.slice(0, figures.length).map((player, seat) =>
            make("li", { class: seat === turn ? "row well lit" : "row well" }, art(player.avatar),
                nameTag(player.name, "grow"), make("strong", {}, figures[seat]))));
        const ending = summary.lingering ? undefined : view.ending;
        setText(status, ending ? verdictOf(ending, match) : statusOf(sitting, summary));
        setText(news, ending ? reasonOf(ending, match) : absencesFor(visit));
        setText(prospect, offerFor(visit) || rematchFor(visit));
        offer(steps, visit, summary.lingering ? [] : nextSteps(visit));
        board.inert = view.paused;
        redraw(teams, [view.teams, view.team], () => teamRows(view));
        host.show(match, view);
        onward.hidden = !prospect.textContent && !steps.firstChild && !host.buttons.firstChild;
        const won = ending?.winners?.includes(match.seat ?? -1) ?? false;
        redraw(party, won, () => [won && confetti()]);
    }

    return { element: make("section", { class: "column table" }, players, status, news, board, teams, host.marks, onward, party), show };
}
