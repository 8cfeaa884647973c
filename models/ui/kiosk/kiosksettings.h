// The kiosk's set-up, for QML. Outside a kiosk it is the plain one.
#pragma once

#include "storage/kiosksetup.h"

#include <QObject>

namespace parlour {

struct Services;

class KioskSettings : public QObject
{
    Q_OBJECT

    // As in KioskSetup, but `logo` is a URL and `languages` is never empty.
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString logo READ logo NOTIFY changed)
    Q_PROPERTY(QString tableColour READ tableColour NOTIFY changed)
    Q_PROPERTY(QString accentColour READ accentColour NOTIFY changed)
    Q_PROPERTY(bool parties READ parties NOTIFY changed)
    Q_PROPERTY(int idleSeconds READ idleSeconds NOTIFY changed)
    Q_PROPERTY(int readingSeconds READ readingSeconds NOTIFY changed)
    Q_PROPERTY(QVariantList hours READ hours NOTIFY changed)
    Q_PROPERTY(int volumePercent READ volumePercent NOTIFY changed)
    Q_PROPERTY(QStringList languages READ languages NOTIFY changed)

public:
    explicit KioskSettings(Services &services);

    const KioskSetup &setup() const { return m_setup; }

    QString title() const { return m_setup.title; }
    QString logo() const { return m_logo; }
    QString tableColour() const { return m_setup.tableColour; }
    QString accentColour() const { return m_setup.accentColour; }
    bool parties() const { return m_setup.parties; }
    int idleSeconds() const { return m_setup.idleSeconds; }
    int readingSeconds() const { return m_setup.readingSeconds; }
    QVariantList hours() const;
    int volumePercent() const { return m_setup.volumePercent; }
    QStringList languages() const;

    /// Takes keys of KioskSetup, with their new values.
    Q_INVOKABLE void change(const QVariantMap &values);
    void replace(const KioskSetup &setup);

signals:
    void changed();
    /// A change was not made.
    void refused(const QString &message);
    void troubled(const QString &message);

private:
    void publish();

    Services &m_services;
    KioskSetup m_setup;
    QString m_logo;
};

} // namespace parlour
