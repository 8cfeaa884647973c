// Steps that the tests of playing together share.
#pragma once

#include "ui/access/focus.h"
#include "ui/together/currentroom.h"
#include "ui/tour/togethertour.h"
#include "ui/user.h"

#include <QQuickItem>

namespace parlour::test {

inline CurrentRoom &roomOf(User &user)
{
    return user.stage().models.room;
}

/// From the home page to Play together, with a name typed.
inline void goTogether(User &user, const QString &name)
{
    user.press("Play together");
    fillIn(user, "Your name", name);
}

inline void joinBy(User &user, const QString &text)
{
    fillIn(user, "Code, link or address", text);
    user.press("Join");
}

/// The first player takes the top row. Both screens show an empty board of Tic-tac-toe.
inline void winTopRow(User &first, User &second)
{
    for (const int cell : {0, 3, 1, 4, 2}) {
        User &mover = cell < 3 ? first : second;
        mover.awaitText("Your turn*");
        const QString square = QString("Row %1, column %2, ").arg(cell / 3 + 1).arg(cell % 3 + 1);
        mover.press(square + "free");
        mover.waitUntil([&] { return !mover.has(square + "free"); }, "the mark");
    }
}

/// Waits until a pack's picture is on show, and is more than the stand-in for a missing one.
inline void awaitPicture(User &user)
{
    const auto drawn = [](const QQuickItem *item) {
        return item->property("address").toString().startsWith("image://pack/")
            && item->implicitWidth() > 1;
    };
    user.waitUntil(
        [&] {
            return std::ranges::any_of(visibleItems(user.stage().window->contentItem()), drawn);
        },
        "a picture");
}

} // namespace parlour::test
