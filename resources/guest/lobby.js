// Who is in the room, and what can be done between matches.
import { choices } from "./catalogue.js";
import { art, make, nameTag, redraw } from "./dom.js";
import { offerFor } from "./news.js";
import { nextSteps, offer, stepElement } from "./steps.js";
import { language, lookUp, say } from "./words.js";
/** @import { Member, Room } from "./protocol.js" */
/** @import { Step } from "./steps.js" */
/** @import { Visit } from "./visit.js" */

/**
 * @param {Room} room
 * @returns {Step[]}
 */
const games = (room) => choices.map(({ title, colour, choice }) => {
    const pack = choice.game === room.choice.game ? room.choice.pack : "";
    return { text: title, request: { type: "choose", choice: { ...choice, pack, language } }, look: `accent ${colour}`,
             question: room.playing ? say("endsThisGame") : "" };
});

/**
 * @param {Visit} visit
 * @param {Member} member
 */
function memberRow(visit, { id, name, avatar, seat, away, wins, muted }) {
    const own = id === visit.member;
    const notes = [
        say(seat === undefined ? "watching" : "playing"), own && say("you"),
        away !== undefined && say("lost"), wins > 0 && say("wins", wins),
    ];
    /** @type {Step[]} */
    const steps = !visit.isOwner || own ? [] : [
        { text: say(muted ? "unmute" : "mute"), request: { type: "mute", member: id, on: !muted }, look: "snug" },
        { text: say("remove"), request: { type: "remove", member: id }, look: "snug", question: `${say("remove")}: ${name}` },
    ];
    return make("li", { class: "row well" }, art(avatar),
        make("div", { class: "grow" }, nameTag(name), make("small", {}, notes.filter(Boolean).join(" · "))),
        ...steps.map((step) => stepElement(visit, step)));
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {boolean} removable
 */
const botRow = (visit, seat, removable) => make("li", { class: "row well" }, art("robot"), make("b", { class: "grow" }, say("bot")),
    stepElement(visit, removable && { text: say("remove"), request: { type: "remove", seat }, look: "snug" }));

/**
 * @param {Room} room
 * @returns {Step[]}
 */
const ownerSteps = (room) => [
    room.playing && { text: lookUp(`${room.choice.game}.${room.mode}.stop`) || say("endGame"),
                      request: { type: "stop" }, question: say("endForAll") },
    { text: say(room.locked ? "unlock" : "lock"), request: { type: "lock", on: !room.locked } },
    { text: say(room.quiet ? "chatOn" : "chatOff"), request: { type: "quiet", on: !room.quiet } },
];

/**
 * @param {Member} self
 * @param {boolean} forfeits
 * @returns {Step[]}
 */
function ownSteps(self, forfeits) {
    const seated = self.seat !== undefined;
    return [
        !forfeits && (seated || self.waiting ? { text: say("watch"), request: { type: "stand" } }
                                             : { text: say("takeSeat"), request: { type: "sit" } }),
        { text: say("leave"), request: { type: "leave" }, question: forfeits ? say("forfeit") : "" },
    ];
}

/** @param {Visit} visit */
export function lobby(visit) {
    const card = make("div", { class: "card" });
    const next = make("div", { class: "column" });
    const heading = make("h2", {}, say("anotherGame"));
    const picker = make("div", { class: "pairs" });
    const owners = make("div", { class: "column" });
    const own = make("div", { class: "row" });
    const members = make("ul", { class: "column tight" });

    function show() {
        const { room, self, isOwner } = visit;
        if (!room || !self) return;
        const news = offerFor(visit) || (self.waiting && say("full"));
        redraw(card, news, () => [art(self.avatar), make("h2", { dir: "auto" }, say("welcome", self.name)), news && make("p", {}, news)]);
        offer(next, visit, nextSteps(visit));
        heading.hidden = !isOwner;
        offer(picker, visit, heading.hidden ? [] : games(room));
        offer(owners, visit, isOwner ? ownerSteps(room) : []);
        offer(own, visit, ownSteps(self, visit.view?.leavingEndsIt ?? false));
        // How long someone has left to come back is not on show, and must not cost the owner a tap.
        const people = room.members.map((member) => ({ ...member, away: member.away === undefined ? undefined : 0, ready: false }));
        redraw(members, [people, room.choice.seats, isOwner, room.playing], () => [
            ...people.map((member) => memberRow(visit, member)),
            ...room.choice.seats.map((taker, seat) => taker !== "person" && botRow(visit, seat, isOwner && !room.playing)),
        ]);
    }

    return { element: make("section", { class: "column" }, card, next, heading, picker, members, owners, own), show };
}
