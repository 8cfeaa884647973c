// The room's chat.
import { lineForm, make } from "./dom.js";
import { teamOf } from "./faces.js";
import { lookUp, say } from "./words.js";
/** @import { ChatLine, Unsaid } from "./protocol.js" */
/** @import { Visit } from "./visit.js" */

const linesKept = 200;

/** @param {Visit} visit */
export function chat(visit) {
    const log = make("div", { class: "log", role: "log", "aria-label": say("chat"), tabindex: "0" });
    // A line that does not get through comes back, unless the next has been begun.
    const form = lineForm({ label: say("message"), action: say("send"), longest: 300 }, (text) => {
        form.input.value = "";
        visit.ask({ type: "chat", text }, () => form.input.value ||= text);
    });
    const hush = make("p", { class: "quiet centred" }, say("why.quiet"));
    let grown = false;

    /** @param {ChatLine} line */
    function add(line) {
        const about = line.event === "team-won" ? teamOf(Number(line.about)).name : line.about ?? "";
        const said = line.member === undefined
            ? make("p", { class: "quiet" }, lookUp(`event.${line.event}`, about) || line.text)
            : make("p", { class: line.member === visit.member ? "bubble own" : "bubble" },
                make("b", { dir: "auto" }, line.name), make("span", { dir: "auto" }, line.text));
        said.dataset.number = `${line.number}`;
        log.append(said);
        if (log.childElementCount > linesKept) log.firstElementChild?.remove();
        grown = true;
    }

    /** @param {Unsaid} lines */
    function forget({ before, numbers = [] }) {
        for (const said of log.querySelectorAll("p")) {
            const number = Number(said.dataset.number);
            if (number < before || numbers.includes(number)) said.remove();
        }
    }

    function show() {
        hush.hidden = !visit.room?.quiet;
        if (grown) log.scrollTop = log.scrollHeight;
        grown = false;
    }

    return { element: make("section", { class: "column chat" }, log, hush, form.element), add, forget, show };
}
