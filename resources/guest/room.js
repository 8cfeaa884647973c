// A room's page: the way in, and then the room.
import { frame } from "./frame.js";
import { keepRules } from "./host/rules.js";
import { showHelp } from "./outside/help.js";
import { joinForm, ownAvatar } from "./outside/joinform.js";
import { homePath, showPage } from "./outside/page.js";
import { forgetPlace, notePlace } from "./places.js";
import { setAmbience } from "./sound.js";
import { read } from "./speech.js";
import { recall, remember } from "./stored.js";
import { hasPlace, Visit } from "./visit.js";
import { explain, say } from "./words.js";
/** @import { Refusal } from "./protocol.js" */

const isAlone = location.hash === "#alone";

/** @param {Refusal} why */
function showOutside(why) {
    if (!isAlone) remember("room", "");
    if (isAlone && why.code === "left") location.replace(homePath);
    else if (isAlone && why.code === "bad-name" && recall("name")) enterAlone("");
    // A party that has ended serves no more pictures, and takes nobody in.
    else if (why.code === "closed") showPage({ bare: true, notice: explain(why) });
    else if (isAlone || why.code === "no-room") showHelp(isAlone ? say("aloneEnded") : explain(why));
    else joinForm(explain(why), enter, showOutside);
}

/** @param {ConstructorParameters<typeof Visit>[0]} [newcomer] */
function enter(newcomer) {
    let name = "";
    const visit = new Visit(newcomer, {
        changed: () => {
            noteRules();
            // A name that the host has replaced is not offered again at their next party.
            const before = name;
            name = visit.self?.name ?? name;
            if (before && name !== before) remember("name", name);
            if (visit.room) notePlace(visit.room);
            screen.show();
        },
        said: (line) => screen.hear(line),
        unsaid: (lines) => screen.forget(lines),
        refused: (why) => screen.toast(explain(why)),
        ended: (why) => {
            clearInterval(clock);
            setAmbience("");
            read([]);
            forgetPlace();
            showOutside(why);
        },
    });
    if (!isAlone) remember("room", location.pathname);
    const noteRules = isAlone ? () => {} : keepRules(visit, !!newcomer);
    const screen = frame(visit);
    const clock = setInterval(screen.tick, 250);
    document.body.replaceChildren(...screen.elements);
    screen.show();
}

/** @param {string} name It is kept for the next time. */
function enterAlone(name) {
    remember("name", name);
    const avatar = ownAvatar();
    remember("avatar", avatar);
    enter({ name: name || say("someone"), avatar, wish: "either" });
}

export function openRoom() {
    const remote = new URLSearchParams(location.hash.slice(1)).get("remote");
    // The key works once, so a reload must not bring it again.
    if (remote) history.replaceState(null, "", location.pathname);
    if (remote) enter({ remote });
    else if (hasPlace()) enter();
    else if (isAlone) enterAlone(recall("name").trim());
    else joinForm("", enter, showOutside);
}
