// The room's chat.
import { lineForm, make } from "./dom.js";
import { lookUp, say } from "./words.js";
/** @import { ChatLine } from "./protocol.js" */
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
        log.append(line.member === undefined
            ? make("p", { class: "quiet" }, lookUp(`event.${line.event}`, line.about ?? "") || line.text)
            : make("p", { class: line.member === visit.member ? "bubble own" : "bubble" },
                make("b", { dir: "auto" }, line.name), make("span", { dir: "auto" }, line.text)));
        if (log.childElementCount > linesKept) log.firstElementChild?.remove();
        grown = true;
    }

    function show() {
        hush.hidden = !visit.room?.quiet;
        if (grown) log.scrollTop = log.scrollHeight;
        grown = false;
    }

    return { element: make("section", { class: "column chat" }, log, hush, form.element), add, show };
}
