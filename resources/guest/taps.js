// Swallows the second half of a double tap, when the first has put something else under the finger.
import { make } from "./dom.js";

const doubleTapTime = 500;

const shield = make("div", { class: "shield" });
let lowering = 0;
/** @type {{control: Element, x: number, y: number, at: number} | undefined} */
let last;

/** For a screen that comes by itself, perhaps under a finger that is still tapping. */
export function holdTaps() {
    last = undefined;
    document.documentElement.append(shield);
    clearTimeout(lowering);
    lowering = setTimeout(() => shield.remove(), doubleTapTime);
}

function checkLastTap() {
    if (!last || performance.now() - last.at > doubleTapTime) return;
    if (document.elementFromPoint(last.x, last.y)?.closest("button") !== last.control) holdTaps();
}

export function guardTaps() {
    // A click that a key made has no detail.
    addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
        const control = detail > 0 && target instanceof Element && target.closest("button");
        last = control ? { control, x, y, at: performance.now() } : undefined;
    }, true);
    new MutationObserver(checkLastTap).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
