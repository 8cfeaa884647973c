// One sitting at a game: the table in play, who is at it, and the rematches that follow.
// It holds what all games share. A GameModel shows the rest.
#pragma once

#include "storage/profiles.h"
#include "storage/scores.h"
#include "tables/dealer.h"
#include "tables/table.h"
#include "ui/app/wire.h"

#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace parlour {

class Profiles;
class ReplayTable;
class Clock;
struct Services;

class Session : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(QString matchId READ matchId NOTIFY seated)
    Q_PROPERTY(QString board READ board NOTIFY seated)
    /// Empty unless this device has the pack.
    Q_PROPERTY(QString packId READ packId NOTIFY seated)
    Q_PROPERTY(QVariantMap options READ options NOTIFY seated)
    /// "ranked", "custom" or "practice".
    Q_PROPERTY(QString standing READ standing NOTIFY seated)
    Q_PROPERTY(int seatCount READ seatCount NOTIFY seated)
    Q_PROPERTY(QList<int> ownSeats READ ownSeats NOTIFY seated)
    /// By seat. A person has no bot kind.
    Q_PROPERTY(QStringList bots READ bots NOTIFY seated)
    Q_PROPERTY(QStringList profileIds READ profileIds NOTIFY seated)
    Q_PROPERTY(QStringList names READ names NOTIFY seated)
    Q_PROPERTY(QStringList avatars READ avatars NOTIFY seated)
    /// Their ids in the room, or 0.
    Q_PROPERTY(QList<int> members READ members NOTIFY seated)
    /// The unnamed profile has a seat, and could keep the result under a name.
    Q_PROPERTY(bool hasUnnamed READ hasUnnamed NOTIFY seated)

    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(bool over READ over NOTIFY changed)
    /// Matches won in this sitting by each seat, this one included once it is over.
    Q_PROPERTY(QList<int> wins READ wins NOTIFY changed)
    /// The seats whose turns are skipped for now.
    Q_PROPERTY(QList<int> out READ out NOTIFY changed)

    // The result of the own seat that did best. `outcome` names an Outcome, and a
    // missing score or time is -1.
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    Q_PROPERTY(int time READ time NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(bool bestScore READ bestScore NOTIFY changed)
    Q_PROPERTY(bool bestTime READ bestTime NOTIFY changed)

    Q_PROPERTY(bool inRoom READ inRoom NOTIFY seated)
    Q_PROPERTY(bool replaying READ replaying NOTIFY seated)
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY changed)
    Q_PROPERTY(int lastStep READ lastStep NOTIFY seated)

public:
    using QObject::QObject;
    void use(Services &services, Profiles &profiles);
    void classBegin() override { wire(*this); }
    void componentComplete() override {}

    /// See play/choices.h. By default the current profile plays alone. `name` and `avatar` stand in
    /// for the first player's own, and `trial` is a draft to play with.
    Q_INVOKABLE void start(const QVariantMap &choices);
    Q_INVOKABLE void resume(const QString &matchId);
    Q_INVOKABLE void replay(const QString &matchId);

    /// For a table that something else has made.
    void sitAt(const MatchHeader &header, std::unique_ptr<Table> table);
    /// From now on its matches come from a room.
    void belongToRoom() { m_inRoom = true; }

    /// A rematch if this one is over. Otherwise this one is abandoned. In a room it only asks.
    Q_INVOKABLE void playAgain(const QVariantMap &changedOptions = {});

    /// Gives the unnamed profile's matches of this sitting to a profile.
    Q_INVOKABLE void keepAs(const QString &profileId);
    /// Saves and gives up the table at once, not when the page has slid away.
    void close() { m_table.reset(); }

    Table *table() const { return m_table.get(); }
    const MatchView &view() const { return m_view; }
    const MatchHeader &header() const { return m_header; }
    Clock &clock() const;
    QList<Encounter> encounters() const
    {
        return m_table ? m_table->encounters() : QList<Encounter>();
    }
    /// There must be a table.
    void play(Seat seat, const QJsonObject &move);
    /// All that the first player has collected on this board.
    Reply<QStringList> trophies() const;
    /// The first player has just been asked about this item of the pack.
    void noteKnown(int item, bool known);
    void noteUnreadableView(const Error &why);

    bool ready() const { return m_ready; }
    QString matchId() const { return m_header.id; }
    QString board() const { return m_header.board; }
    QString packId() const { return m_header.pack ? m_header.pack->id : QString(); }
    QVariantMap options() const { return m_header.setup.options.toVariantMap(); }
    QString standing() const { return json::nameOf(m_header.standing); }
    int seatCount() const { return int(m_header.players.size()); }
    QList<int> ownSeats() const { return m_table ? m_table->ownSeats() : QList<int>(); }
    QStringList bots() const;
    QStringList profileIds() const;
    QStringList names() const;
    QStringList avatars() const;
    QList<int> members() const;
    bool hasUnnamed() const { return profileIds().contains(unnamedId); }

    /// Whether anyone here has made a move since this match was opened.
    bool hasMoved() const { return m_moved; }
    bool paused() const { return m_view.paused; }
    void setPaused(bool paused);
    bool over() const { return m_view.result.has_value(); }
    QList<int> wins() const;
    QList<int> out() const { return over() ? QList<int>() : m_view.out; }

    QString outcome() const { return over() ? json::nameOf(ownResult().outcome) : QString(); }
    int score() const { return ownResult().score.value_or(-1); }
    int time() const { return int(ownResult().time.value_or(Millis(-1)).count()); }
    int stars() const { return ownResult().stars; }
    bool bestScore() const { return m_records.score; }
    bool bestTime() const { return m_records.time; }

    bool inRoom() const { return m_inRoom; }
    bool replaying() const { return replayTable(); }
    int step() const;
    void setStep(int step);
    int lastStep() const;

signals:
    void seated();
    void changed();
    /// `fresh` is true for a match's first view, which follows from no view before it.
    void viewed(bool fresh);
    void refused(const QString &code, const QString &message);
    /// The match is about to give way to another. There is still time for a move.
    void leaving();
    /// The match could not be started or opened.
    void failed(const QString &message);
    /// It goes on, but the player should know this.
    void troubled(const QString &message);
    /// In a room, in place of playing again.
    void rematchWanted(const QVariantMap &changedOptions);
    /// The language has changed, or in a room someone's name.
    void reworded();

private:
    void deal(Proposal proposal);
    template<typename T>
    void open(const MatchHeader &header, Expected<std::unique_ptr<T>> table);
    void show(const MatchView &view);
    void findRecords();
    Seat bestOwnSeat() const;
    SeatResult ownResult() const;
    ReplayTable *replayTable() const;

    Services *m_services = nullptr;
    Profiles *m_profiles = nullptr;

    PackPointer m_trial;
    MatchHeader m_header;
    std::unique_ptr<Table> m_table;
    MatchView m_view;
    bool m_inRoom = false;
    bool m_unreadable = false;
    bool m_ready = false;
    bool m_fresh = false;
    bool m_dealing = false;
    bool m_moved = false;
    Records m_records;
    QStringList m_matchIds;
};

} // namespace parlour
