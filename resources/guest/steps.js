// What a guest can ask of the room, as data. Buttons are made from it only when it changes, so that
// someone else's coming or going costs nobody a tap.
import { peopleAmong } from "./catalogue.js";
import { button, make, redraw } from "./dom.js";
import { isSkipped } from "./news.js";
import { say } from "./words.js";
/** @import { Request, Room } from "./protocol.js" */
/** @import { Visit } from "./visit.js" */

/**
 * A button, or with no request a line of text. With a question, it asks that first. With `on`, it is a switch.
 * @typedef {{text: string, request?: Request | Request[], look?: string, question?: string, note?: string, on?: boolean} | false} Step
 */

/**
 * @param {Visit} visit
 * @param {Step} step
 */
export function stepElement(visit, step) {
    if (!step) return false;
    const { text, request, look = "", question, note, on } = step;
    if (!request) return make("p", { class: "quiet centred" }, text);
    const element = button(`slab ${look}`, () => (!question || confirm(question)) && [request].flat().forEach((one) => visit.ask(one)), text, note && make("small", {}, note));
    if (on !== undefined) element.setAttribute("aria-pressed", String(on));
    return element;
}

/**
 * @param {Element} element
 * @param {Visit} visit
 * @param {Step[]} steps
 */
export const offer = (element, visit, steps) => redraw(element, steps, () => steps.map((step) => stepElement(visit, step)));

/** @param {Room} room */
const hasFreeSeat = (room) => peopleAmong(room.choice.seats) > room.members.filter((member) => member.seat !== undefined).length;

/**
 * What leads into this match, or to the next.
 * @param {Visit} visit
 * @returns {Step[]}
 */
export function nextSteps(visit) {
    const { room, self, choosesGames } = visit;
    const look = "accent large";
    if (visit.offerLeft !== undefined) return [{ text: say("takeSeat"), request: { type: "sit" }, look }];
    if (isSkipped(visit)) return [{ text: say("joinAgain"), request: { type: "sit" }, look }];
    if (!room || !self || room.playing) return [];
    if (room.dropIn) return [choosesGames ? { text: say("start"), request: { type: "start" }, look } : { text: say("waitForStart") }];

    const starts = choosesGames && room.canStart;
    const next = self.seat !== undefined && !room.offer && room.members.find(({ waiting, away }) => waiting && away === undefined);
    return [
        self.seat !== undefined && !self.ready ? { text: say(room.alone ? "again" : "rematch"), request: { type: "ready" }, look }
                                               : !room.alone && { text: say(hasFreeSeat(room) ? "waitForPlayers" : "waitForReady") },
        !!next && { text: say("letPlay", next.name), request: [{ type: "stand" }, { type: "sit" }] },
        starts && { text: say("startNow"), request: { type: "start" }, look: self.ready ? look : "" },
        choosesGames && room.canFill && { text: say("fill"), request: { type: "fill" } },
    ];
}
