// Who is in the room, and what can be done between matches.
import { art, button, make, redraw } from "./dom.js";
import { language, say } from "./words.js";
/** @import { Member, Request, Room } from "./protocol.js" */
/** @import { Visit } from "./visit.js" */

/** The host fills in the seats and the usual options. */
const choices = {
    race: { game: "chin", options: { race: true, multipleChoice: true, rounds: 10 } },
    memory: { game: "memory" },
    chin: { game: "chin" },
    rps: { game: "rps" },
    tictactoe: { game: "tictactoe" },
};

/** @param {Room} room */
const freeSeats = (room) => room.choice.seats.filter((seat) => seat === "person").length
    - room.members.filter((member) => member.seat !== undefined).length;

/**
 * @param {Visit} visit
 * @param {string} text
 * @param {Request} request
 */
const action = (visit, text, request, classes = "") => button(`slab ${classes}`, () => visit.ask(request), text);

/**
 * What leads to the next match, for the room and for the end of a game.
 * @param {Visit} visit
 */
export function nextSteps(visit) {
    const { room, self, isOwner } = visit;
    if (!room || !self || room.playing) return [];
    const seated = self.seat !== undefined;
    const waiting = make("p", { class: "quiet centred" },
        room.dropIn ? say("waitForStart") : freeSeats(room) > 0 ? say("waitForPlayers") : say("waitForReady"));

    if (room.dropIn) return [isOwner ? action(visit, say("start"), { type: "start" }, "accent large") : waiting];
    return [
        seated && !self.ready ? action(visit, say("rematch"), { type: "rematch" }, "accent large") : waiting,
        isOwner && seated && freeSeats(room) > 0 && action(visit, say("fill"), { type: "fill" }),
    ];
}

/**
 * @param {Visit} visit
 * @param {Member} member
 */
function memberRow(visit, member) {
    const own = member.id === visit.member;
    const notes = [
        say(member.seat === undefined ? "watching" : "playing"), own && say("you"),
        member.away !== undefined && say("lost"), member.wins > 0 && say("wins", member.wins),
    ];
    const governed = visit.isOwner && !own;
    return make("li", { class: "row well" }, art(member.avatar),
        make("div", { class: "grow" }, make("b", { dir: "auto" }, member.name),
            make("small", {}, notes.filter(Boolean).join(" · "))),
        governed && action(visit, say(member.muted ? "unmute" : "mute"),
            { type: "mute", member: member.id, on: !member.muted }, "snug"),
        governed && action(visit, say("remove"), { type: "remove", member: member.id }, "snug"));
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
function ownerTools(visit, room) {
    const games = /** @type {(keyof typeof choices)[]} */ (Object.keys(choices)).map((name) =>
        action(visit, say(name), { type: "choose", choice: { ...choices[name], language } }, `accent ${name}`));
    return [
        !room.playing && make("h2", {}, say("anotherGame")),
        !room.playing && make("div", { class: "pairs" }, ...games),
        room.playing && room.dropIn && action(visit, say("stop"), { type: "stop" }),
        action(visit, say(room.locked ? "unlock" : "lock"), { type: "lock", on: !room.locked }),
    ];
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Member} self
 */
function draw(visit, room, self) {
    const seated = self.seat !== undefined;
    const offered = room.offer?.member === self.id;
    const forfeits = seated && room.playing && !room.dropIn;
    const leave = () => (!forfeits || confirm(say("forfeit"))) && visit.ask({ type: "leave" });
    return [
        make("div", { class: "card" }, art(self.avatar), make("h2", { dir: "auto" }, say("welcome", self.name)),
            offered ? make("p", {}, say("seatFree")) : self.waiting && make("p", {}, say("full"))),
        offered && action(visit, say("takeSeat"), { type: "sit" }, "accent large"),
        ...nextSteps(visit),
        make("ul", { class: "column tight" }, ...room.members.map((member) => memberRow(visit, member))),
        ...visit.isOwner ? ownerTools(visit, room) : [],
        make("div", { class: "row" },
            !forfeits && (seated || self.waiting ? action(visit, say("watch"), { type: "stand" })
                                                 : action(visit, say("takeSeat"), { type: "sit" })),
            button("slab", leave, say("leave"))),
    ];
}

/** @param {Visit} visit */
export function lobby(visit) {
    const element = make("section", { class: "column" });
    function show() {
        const { room, self } = visit;
        if (room && self) redraw(element, room, () => draw(visit, room, self));
    }
    return { element, show };
}
