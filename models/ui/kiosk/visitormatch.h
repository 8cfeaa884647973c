// What a kiosk keeps of a session: its share of the usage figures, and a score that makes a board.
// Outside a kiosk it does nothing.
#pragma once

#include "storage/usage.h"
#include "storage/venuescores.h"
#include "ui/app/wire.h"
#include "ui/play/session.h"

namespace parlour {

class Kiosk;
class KioskSettings;
class Preferences;
class VisitLog;

class VisitorMatch : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    Q_PROPERTY(parlour::Session *session MEMBER m_session NOTIFY sessionChanged REQUIRED)

    /// The score has made today's board, and waits for a name.
    Q_PROPERTY(bool wantsName READ wantsName NOTIFY changed)
    Q_PROPERTY(int place READ place NOTIFY changed)
    /// The name that it gets if the visitor walks away.
    Q_PROPERTY(QString suggestion READ suggestion NOTIFY changed)
    Q_PROPERTY(QString scoreId READ scoreId NOTIFY changed)

public:
    using QObject::QObject;
    ~VisitorMatch() override;

    void use(Services &services, Kiosk &kiosk, KioskSettings &settings, VisitLog &log,
             Preferences &preferences);
    void classBegin() override { wire(*this); }
    void componentComplete() override;

    bool wantsName() const { return m_wantsName; }
    int place() const { return m_place; }
    QString suggestion() const { return m_suggestion; }
    QString scoreId() const { return m_score.id; }

    /// Returns what is wrong with the name, or nothing if the score is on the board.
    Q_INVOKABLE QString keepAs(const QString &name);
    Q_INVOKABLE void suggestAnother();
    Q_INVOKABLE void decline();

signals:
    void sessionChanged();
    void changed();

private:
    struct Sitting
    {
        Played played;
        QDateTime began;
        /// Match time, at its first view and at its latest one in play.
        Millis from{0};
        Millis to{0};
        PackPointer pack;
        /// All of the match's, and how many of them are from an earlier sitting.
        QList<Encounter> encounters;
        qsizetype earlier = 0;
        bool resumed = false;
    };

    void follow(bool fresh);
    void dealInNewLanguage();
    void settleUp(bool completed);
    void offerScore();
    void store(const QString &name);

    Session *m_session = nullptr;
    Services *m_services = nullptr;
    Kiosk *m_kiosk = nullptr;
    KioskSettings *m_settings = nullptr;
    VisitLog *m_log = nullptr;
    Preferences *m_preferences = nullptr;

    std::optional<Sitting> m_sitting;
    VenueScore m_score;
    bool m_wantsName = false;
    int m_place = 0;
    QString m_suggestion;
};

} // namespace parlour
