// The guest page: the way in, and then the room.
import { joinForm, farewell } from "./joinform.js";
import { frame } from "./frame.js";
import { keepRules } from "./host/rules.js";
import { packLink } from "./packlink.js";
import { guardTaps } from "./taps.js";
import { hasPlace, Visit } from "./visit.js";
import { explain, language } from "./words.js";

/** @param {string} problem Why they are outside, if they have tried. */
function showJoinForm(problem) {
    document.body.className = "";
    document.body.replaceChildren(joinForm(problem, enter));
}

/** @param {ConstructorParameters<typeof Visit>[0]} [newcomer] */
function enter(newcomer) {
    const visit = new Visit(newcomer, {
        changed: () => {
            noteRules();
            screen.show();
        },
        said: (line) => screen.hear(line),
        unsaid: (lines) => screen.forget(lines),
        refused: (why) => screen.toast(explain(why)),
        ended: (why) => {
            clearInterval(clock);
            // A party that has ended serves no more pictures, and takes nobody in.
            if (why.code === "closed") document.body.replaceChildren(farewell(explain(why)));
            else showJoinForm(explain(why));
        },
    });
    const noteRules = keepRules(visit, !!newcomer);
    const screen = frame(visit);
    const clock = setInterval(screen.show, 250);
    document.body.replaceChildren(...screen.elements);
    screen.show();
}

document.documentElement.lang = language;
guardTaps();
const [, section, key = ""] = location.pathname.split("/");
const remote = new URLSearchParams(location.hash.slice(1)).get("remote");
// The key works once, so a reload must not bring it again.
history.replaceState(null, "", location.pathname);
if (section === "play") document.body.replaceChildren(packLink(key));
else if (remote) enter({ remote });
else if (hasPlace()) enter();
else showJoinForm("");
