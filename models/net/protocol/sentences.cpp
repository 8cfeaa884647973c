#include "net/protocol/sentences.h"

#include "games/teams.h"
#include "packs/tr.h"

#include <QHash>

namespace parlour::protocol {

QString announcementText(const QString &event, const QString &about)
{
    const QHash<QString, QString> texts{{"joined", Tr::tr("%1 has joined.")},
                                        {"left", Tr::tr("%1 has left.")},
                                        {"sat", Tr::tr("%1 has taken a seat.")},
                                        {"removed", Tr::tr("Someone has been removed.")},
                                        {"cleared", Tr::tr("The chat has been cleared.")},
                                        {"many-won", Tr::tr("%1 players share the win!")},
                                        {"team-won", Tr::tr("The %1 win!")},
                                        {"teams-level", Tr::tr("The best teams are level.")},
                                        {"ended", Tr::tr("The story has ended.")},
                                        {"timed-out", Tr::tr("%1 did not come back in time.")},
                                        {"stalled", Tr::tr("%1 did not move in time.")},
                                        {"won", Tr::tr("%1 wins!")},
                                        {"shared", Tr::tr("The win is shared: %1.")},
                                        {"stopped", Tr::tr("The host has ended the game.")},
                                        {"drawn", Tr::tr("It’s a draw.")},
                                        {"lost", Tr::tr("Game over.")},
                                        {"rematch", Tr::tr("%1 would like a rematch.")}};
    return texts.value(event).replace("%1", event == "team-won" ? teamName(about.toInt()) : about);
}

QString inOwnLanguage(const QString &message)
{
    return message.contains('%') ? message : Tr::tr(message.toUtf8().constData());
}

} // namespace parlour::protocol
