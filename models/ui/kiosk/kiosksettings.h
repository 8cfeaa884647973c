// The kiosk's set-up, for QML. Outside a kiosk it is the plain one.
#pragma once

#include "storage/kiosksetup.h"

#include <QImage>
#include <QObject>

namespace parlour {

struct Services;

class KioskSettings : public QObject
{
    Q_OBJECT

    // As in KioskSetup, but `logo` and `pictures` are URLs, and `languages` is never empty.
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString welcome READ welcome NOTIFY changed)
    Q_PROPERTY(QString names READ names NOTIFY changed)
    Q_PROPERTY(int nameDays READ nameDays NOTIFY changed)
    Q_PROPERTY(QString logo READ logo NOTIFY changed)
    Q_PROPERTY(QStringList pictures READ pictures NOTIFY changed)
    Q_PROPERTY(QString tableColour READ tableColour NOTIFY changed)
    Q_PROPERTY(QString accentColour READ accentColour NOTIFY changed)
    Q_PROPERTY(bool parties READ parties NOTIFY changed)
    Q_PROPERTY(int idleSeconds READ idleSeconds NOTIFY changed)
    Q_PROPERTY(int readingSeconds READ readingSeconds NOTIFY changed)
    Q_PROPERTY(QVariantList hours READ hours NOTIFY changed)
    Q_PROPERTY(int volumePercent READ volumePercent NOTIFY changed)
    Q_PROPERTY(QStringList languages READ languages NOTIFY changed)

    /// By language.
    Q_PROPERTY(QVariantMap titles READ titles NOTIFY changed)
    Q_PROPERTY(QVariantMap welcomes READ welcomes NOTIFY changed)
    /// Staff have given it tiles, a logo or colours.
    Q_PROPERTY(bool branded READ branded NOTIFY changed)
    Q_PROPERTY(int longestTitle READ longestTitle CONSTANT)
    Q_PROPERTY(int longestWelcome READ longestWelcome CONSTANT)

public:
    explicit KioskSettings(Services &services);

    const KioskSetup &setup() const { return m_setup; }

    QString title() const { return m_setup.title; }
    QString logo() const { return m_logo; }
    QString welcome() const { return m_setup.welcome; }
    QString names() const { return json::nameOf(m_setup.names); }
    int nameDays() const { return m_setup.nameDays; }
    QStringList pictures() const;
    QString tableColour() const { return m_setup.tableColour; }
    QString accentColour() const { return m_setup.accentColour; }
    bool parties() const { return m_setup.parties; }
    int idleSeconds() const { return m_setup.idleSeconds; }
    int readingSeconds() const { return m_setup.readingSeconds; }
    QVariantList hours() const;
    int volumePercent() const { return m_setup.volumePercent; }
    QStringList languages() const;
    QVariantMap titles() const { return inEachLanguage("title"); }
    QVariantMap welcomes() const { return inEachLanguage("welcome"); }
    bool branded() const;
    static int longestTitle() { return KioskSetup::longestTitle; }
    static int longestWelcome() { return KioskSetup::longestWelcome; }

    /// See Colours::plateFor().
    Q_INVOKABLE QColor logoPlateOn(const QColor &ground) const;

    /// Takes keys of KioskSetup, with their new values.
    Q_INVOKABLE void change(const QVariantMap &values);
    Q_INVOKABLE void removePicture(int index);
    /// False, with refused(), if anything is wrong with it.
    bool propose(const KioskSetup &setup) { return take(json::write(setup)); }
    void replace(const KioskSetup &setup);

signals:
    void changed();
    /// A change was not made.
    void refused(const QString &message);
    void troubled(const QString &message);

private:
    void publish();
    bool take(const QJsonObject &object);
    QVariantMap inEachLanguage(const QString &place) const;

    Services &m_services;
    KioskSetup m_setup;
    QString m_logo;
    QImage m_smallLogo;
};

} // namespace parlour
