// Finds the session of the game that is on the screen, and sets it going.
#pragma once

#include "ui/access/focus.h"
#include "ui/play/session.h"
#include "ui/user.h"

#include <QQuickItem>

namespace parlour::test {

inline Session *sessionOf(User &user)
{
    user.waitUntil([&] { return user.has("Pause") || user.has("Resume"); }, "the game");
    if (user.has("Resume"))
        user.press("Resume");
    for (const QQuickItem *item : visibleItems(user.stage().window->contentItem())) {
        if (auto *session = item->property("session").value<Session *>())
            return session;
    }
    qFatal("No game is on the screen.");
}

} // namespace parlour::test
