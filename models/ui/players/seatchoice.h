// Who plays against the current profile: bots, other profiles or unnamed people. It is remembered.
#pragma once

#include "storage/playerid.h"
#include "ui/app/wire.h"

#include <QQmlParserStatus>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace parlour {

class Preferences;
class Profiles;

class SeatChoice : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    Q_PROPERTY(QString game MEMBER m_game NOTIFY asked REQUIRED)
    /// For a room: a person's seat is open to whoever comes.
    Q_PROPERTY(bool open MEMBER m_open NOTIFY asked)
    /// The kinds on offer, the strongest last.
    Q_PROPERTY(QStringList bots MEMBER m_bots NOTIFY asked)
    /// Who takes a new seat. Empty for a person.
    Q_PROPERTY(QString usualBot MEMBER m_usualBot NOTIFY asked)

    /// Each is {bot, name, avatar, anyone}. A bot has no name.
    Q_PROPERTY(QVariantList offered READ offered NOTIFY changed)
    /// For each seat after the first, a place in `offered`.
    Q_PROPERTY(QList<int> opponents READ opponents NOTIFY changed)
    /// For a lobby's choices.
    Q_PROPERTY(QVariantList players READ players NOTIFY changed)

public:
    using QObject::QObject;

    void use(Profiles &profiles, Preferences &preferences);
    void classBegin() override { wire(*this); }
    void componentComplete() override;

    QVariantList offered() const;
    QList<int> opponents() const;
    QVariantList players() const;

    /// The places in `offered` that this opponent could be, as no profile can have two seats.
    Q_INVOKABLE QList<int> choicesFor(int opponent) const;
    Q_INVOKABLE void choose(int opponent, int place);
    Q_INVOKABLE void add();
    Q_INVOKABLE void removeLast();

signals:
    void asked();
    void changed();

private:
    QString setting() const;
    PlayerId usual() const;
    void follow();
    void remember(const QList<PlayerId> &chosen);

    Profiles *m_profiles = nullptr;
    Preferences *m_preferences = nullptr;
    QString m_game;
    bool m_open = false;
    QStringList m_bots;
    QString m_usualBot;
    QList<PlayerId> m_offered;
    QList<PlayerId> m_opponents;
};

} // namespace parlour
