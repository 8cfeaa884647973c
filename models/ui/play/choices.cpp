#include "ui/play/choices.h"

#include <QLocale>

namespace parlour {

QList<PlayerId> playersIn(const QVariantMap &choices)
{
    QList<PlayerId> players;
    for (const QVariant &player : choices["players"].toList())
        players.append(player.value<PlayerId>());
    for (const QString &kind : choices["bots"].toStringList())
        players.append(PlayerId::ofBot(kind));
    return players;
}

protocol::GameChoice gameChoiceFrom(const QVariantMap &choices)
{
    protocol::GameChoice choice{choices["game"].toString(),
                                QJsonObject::fromVariantMap(choices["options"].toMap()),
                                choices["pack"].toString()};
    for (const PlayerId &player : playersIn(choices))
        choice.seats.append(player.bot().isEmpty() ? PlayerId() : player);
    if (choice.seats.isEmpty())
        choice.seats.append(PlayerId());
    choice.language = QLocale().bcp47Name();
    return choice;
}

} // namespace parlour
