// What a private pack's link opens: the pack's title, and a way to open a room with it.
import { choices } from "./catalogue.js";
import { art, button, make } from "./dom.js";
import { appLink } from "./joinform.js";
import { explain, language, say } from "./words.js";

/**
 * Throws a sentence for the reader.
 * @param {string} path
 * @param {object} [body]
 */
async function call(path, body) {
    const request = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const reply = await fetch(path, request).then((response) => response.json())
        .catch(() => ({ error: { code: "offline", message: "" } }));
    if (reply.error) throw new Error(explain(reply.error));
    return reply;
}

/** @param {string} key */
export function packLink(key) {
    const problem = make("p", { class: "notice", role: "alert", hidden: "" });
    const offer = make("div", { class: "column" });

    /** @param {Error} error */
    function complain(error) {
        problem.textContent = error.message;
        problem.hidden = false;
    }

    /** @param {object} choice */
    const open = (choice) => call("/rooms", { room: { ...choice, pack: key, language } })
        .then(({ room }) => location.assign(`/rooms/${room.code}`), complain);

    /** @param {{pack: {title: string}, games: string[]}} linked */
    function show({ pack, games }) {
        const playable = choices.filter(({ choice }) => games.includes(choice.game));
        offer.append(
            make("div", { class: "card" }, make("h2", { dir: "auto" }, pack.title),
                make("p", {}, say("openRoomWith"))),
            ...playable.map(({ title, colour, choice }) => button(`slab accent large ${colour}`, () => open(choice), title)),
            make("a", { href: appLink }, say("openInApp")));
    }

    call(`/packs/${key}`).then(show, complain);
    return make("main", { class: "column outside" },
        make("div", { class: "row brand" }, art("parlour"), make("h1", {}, "Parlour")), problem, offer);
}
