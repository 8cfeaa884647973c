"""screenreader.py PARLOUR: plays Memory and a quest to their ends through AT-SPI alone.

It needs a display and a session bus. tests/with-screen-reader provides both.
"""
import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 60
spoken = []


def listen(event):
    with contextlib.suppress(GLib.Error):
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            event.source.clearCache()
            spoken.append(event.source.name)


def wait_for(what, find):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # A control went away while it was being read.
        time.sleep(0.05)
    sys.exit(f"Waited in vain for {what}.\nControls: {list(controls())}\nSpoken: {spoken[-5:]}")


def controls():
    """What can be pressed now, by name."""
    found = {}
    nodes = [app for app in pyatspi.Registry.getDesktop(0) if app]
    while nodes:
        node = nodes.pop(0)
        node.clearCache()
        state = node.getState()
        if not state.contains(pyatspi.STATE_VISIBLE) and node.getRole() != pyatspi.ROLE_APPLICATION:
            continue
        nodes += [child for child in node if child]
        if (node.getRole() in (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_RADIO_BUTTON)
                and state.contains(pyatspi.STATE_ENABLED)):
            found[node.name] = node
    return found


def named(pattern):
    return [node for name, node in controls().items() if re.fullmatch(pattern, name)]


def activate(node):
    action = node.queryAction()
    action.doAction([action.getName(at) for at in range(action.nActions)].index("Press"))
    return True


def press(pattern):
    wait_for(pattern, lambda: any(activate(node) for node in named(pattern)))


def hear(pattern, since=0):
    return wait_for(f"{pattern} to be said",
                    lambda: next(filter(re.compile(pattern).search, spoken[since:]), None))


def turn_up(card):
    before = len(spoken)
    press(f"Card {card}, face down")
    return hear(".", before).split("\n")[0]


def play_memory():
    press("Memory.*")
    press("Free play")
    press("Smaller grid")
    press("Play")
    cards = wait_for("the deal", lambda: named(r"Card \d+, face down"))
    down = [int(re.search(r"\d+", card.name)[0]) for card in cards]
    seen = {}

    def partner(card):
        return next((other for other in down
                     if other != card and card in seen and seen.get(other) == seen[card]), None)

    def unseen():
        return next(card for card in down if card not in seen)

    while down:
        first = next(filter(partner, down), None) or unseen()
        seen[first] = turn_up(first)
        second = partner(first) or unseen()
        before = len(spoken)
        seen[second] = turn_up(second)
        if seen[first] == seen[second]:
            hear("A pair!", before)
            down = [card for card in down if card not in (first, second)]
        else:
            hear("Not a pair", before)
            wait_for("the cards to turn back", lambda: named(f"Card {second}, face down"))

    print(hear("All pairs found!.*score"))
    press("Home")


def play_quest():
    press("Quest.*")
    press("Set off")
    ways = "Continue|Choose: .*|.*, open"
    steps = 0
    while wait_for("a way on", lambda: named(ways + "|Play again")) and not named("Play again"):
        before = set(controls())
        press(ways)
        wait_for("the story to go on", lambda: set(controls()) != before)
        steps += 1
    print(hear(r"^(?!All pairs).*score: \d"), f"after {steps} steps")
    if steps < 5 or not any(len(words) > 120 for words in spoken):
        sys.exit("The story was not read out.")


def main():
    pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing")
    environment = dict(os.environ, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", QT_QPA_PLATFORM="xcb",
                       QT_QUICK_BACKEND="software", LANG="C.UTF-8", LANGUAGE="en")
    with tempfile.TemporaryDirectory() as data:
        app = subprocess.Popen([sys.argv[1], "--data-dir", data, "--seed", "7"], env=environment)
        try:
            play_memory()
            play_quest()
        finally:
            app.kill()
            app.wait()


main()
