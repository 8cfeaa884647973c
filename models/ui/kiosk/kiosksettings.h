// The kiosk's set-up, for QML. Outside a kiosk it is the plain one, which withholds nothing.
#pragma once

#include "storage/kiosksetup.h"

#include <QQmlEngine>

namespace parlour {

struct Services;

class KioskSettings : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

    // As in KioskSetup, but `logo` is a URL and `languages` is never empty.
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString logo READ logo NOTIFY changed)
    Q_PROPERTY(QString tableColour READ tableColour NOTIFY changed)
    Q_PROPERTY(QString accentColour READ accentColour NOTIFY changed)
    Q_PROPERTY(QStringList withheld READ withheld NOTIFY changed)
    Q_PROPERTY(bool parties READ parties NOTIFY changed)
    Q_PROPERTY(int idleSeconds READ idleSeconds NOTIFY changed)
    Q_PROPERTY(int readingSeconds READ readingSeconds NOTIFY changed)
    Q_PROPERTY(QVariantList hours READ hours NOTIFY changed)
    Q_PROPERTY(int volumePercent READ volumePercent NOTIFY changed)
    Q_PROPERTY(QStringList languages READ languages NOTIFY changed)

    /// The ids of the games on offer.
    Q_PROPERTY(QStringList games READ games NOTIFY changed)

public:
    explicit KioskSettings(Services &services);
    static KioskSettings *create(QQmlEngine *engine, QJSEngine *);

    bool loaded() const { return m_loaded; }
    const KioskSetup &setup() const { return m_setup; }

    QString title() const { return m_setup.title; }
    QString logo() const { return m_logo; }
    QString tableColour() const { return m_setup.tableColour; }
    QString accentColour() const { return m_setup.accentColour; }
    QStringList withheld() const { return m_withheld; }
    bool parties() const { return m_setup.parties; }
    int idleSeconds() const { return m_setup.idleSeconds; }
    int readingSeconds() const { return m_setup.readingSeconds; }
    QVariantList hours() const;
    int volumePercent() const { return m_setup.volumePercent; }
    QStringList languages() const;
    QStringList games() const { return m_games; }

    /// Takes keys of KioskSetup, with their new values.
    Q_INVOKABLE void change(const QVariantMap &values);
    /// `item` is as in KioskSetup::withheld.
    Q_INVOKABLE void setOffered(const QString &item, bool offered);
    Q_INVOKABLE void offerOnly(const QString &game);
    /// One of the game's packs on offer, by chance. Empty if it has none.
    Q_INVOKABLE QString anyPack(const QString &game) const;

    void replace(const KioskSetup &setup);

signals:
    void changed();
    /// A change was not made.
    void refused(const QString &message);

private:
    void withhold(const QStringList &items);
    void loadPacks();
    void publish();

    Services &m_services;
    bool m_loaded = false;
    KioskSetup m_setup;
    QList<PackSummary> m_packs;
    QString m_logo;
    QStringList m_withheld;
    QStringList m_games;
};

} // namespace parlour
