// The room that this device is in, for QML: who is there, the chat, and what can be done.
#pragma once

#include "net/client/roomclient.h"
#include "ui/bridge/rows.h"
#include "ui/media/pictureproviders.h"
#include "ui/play/session.h"
#include "ui/together/party.h"

#include <QObject>

namespace parlour {

class Server;

/// A seat, with or without someone in it, or a spectator.
struct PlaceRow
{
    protocol::Person person;
    /// -1 for a spectator.
    int seat = -1;
    QString bot;
    bool own = false;
    bool owner = false;

    static void fields(auto &self, auto &&field)
    {
        field("member", self.person.id);
        field("name", self.person.name);
        field("avatar", self.person.avatar);
        field("wins", self.person.wins);
        field("ready", self.person.ready);
        field("muted", self.person.muted);
        field("team", self.person.team.value_or(-1));
        field("away", self.person.away.has_value());
        field("seat", self.seat);
        field("bot", self.bot);
        field("own", self.own);
        field("owner", self.owner);
    }
};

struct ChatRow
{
    protocol::ChatLine line;
    bool own = false;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.line.name);
        field("words", self.line.text);
        field("at", QDateTime::fromMSecsSinceEpoch(self.line.at));
        field("announcement", !self.line.member.has_value());
        field("own", self.own);
    }
};

class CurrentRoom : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(QString link READ link NOTIFY changed)
    /// A picture of the link.
    Q_PROPERTY(QString qrCode READ qrCode NOTIFY changed)
    /// What guests type to get in: a party's address, or a server's.
    Q_PROPERTY(QString address READ address NOTIFY changed)
    /// What they type in a browser.
    Q_PROPERTY(QString webAddress READ webAddress NOTIFY changed)
    /// This app is the host.
    Q_PROPERTY(bool hosting READ hosting NOTIFY changed)
    /// It is on the server that this device uses.
    Q_PROPERTY(bool onServer READ onServer NOTIFY changed)

    /// What it is set to play, and what the latest match was of. See GameEntry.
    Q_PROPERTY(QString game READ game NOTIFY changed)
    Q_PROPERTY(QString matchGame READ matchGame NOTIFY changed)
    Q_PROPERTY(QString mode READ mode NOTIFY changed)
    Q_PROPERTY(QString matchMode READ matchMode NOTIFY changed)
    /// The owner starts the game, and whoever sits down later joins it.
    Q_PROPERTY(bool dropIn READ dropIn NOTIFY changed)
    /// This device takes no seat, and shows the room to everyone.
    Q_PROPERTY(bool bigScreen READ bigScreen WRITE setBigScreen NOTIFY changed)
    /// It has one seat, which is this device's.
    Q_PROPERTY(bool solo READ solo NOTIFY changed)
    Q_PROPERTY(bool playing READ playing NOTIFY changed)
    Q_PROPERTY(bool locked READ locked WRITE setLocked NOTIFY changed)
    /// Only the owner may chat.
    Q_PROPERTY(bool quiet READ quiet NOTIFY changed)
    /// There are too many for `places` to have them all.
    Q_PROPERTY(bool crowded READ crowded NOTIFY changed)
    Q_PROPERTY(int freeSeats READ freeSeats NOTIFY changed)
    Q_PROPERTY(int takenSeats READ takenSeats NOTIFY changed)
    /// Those who have a seat or would like one.
    Q_PROPERTY(int players READ players NOTIFY changed)
    /// The owner could start with those who are here, or put bots in seats.
    Q_PROPERTY(bool canStart READ canStart NOTIFY changed)
    Q_PROPERTY(bool canFill READ canFill NOTIFY changed)

    // Of this device's person.
    Q_PROPERTY(bool owner READ owner NOTIFY changed)
    /// The owner, or whoever stands in while they are away.
    Q_PROPERTY(bool choosesGames READ choosesGames NOTIFY changed)
    /// Who would get this device's seat if it were given up, or empty.
    Q_PROPERTY(QString nextInLine READ nextInLine NOTIFY changed)
    Q_PROPERTY(QString packTitle READ packTitle NOTIFY changed)
    Q_PROPERTY(bool seated READ seated NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(bool waiting READ waiting NOTIFY changed)
    /// They are in the match in play, and not out of it for now.
    Q_PROPERTY(bool inMatch READ inMatch NOTIFY changed)
    Q_PROPERTY(bool leavingForfeits READ leavingForfeits NOTIFY changed)

    /// For the owner, once a match is over: its id, and where its host has its results.
    Q_PROPERTY(QString matchId READ matchId NOTIFY changed)
    Q_PROPERTY(QUrl results READ results NOTIFY changed)

    /// The seats in order, and then the spectators. A drop-in game shows no free seats.
    Q_PROPERTY(parlour::RowList *places READ places CONSTANT)
    /// Oldest first.
    Q_PROPERTY(parlour::RowList *chat READ chat CONSTANT)
    Q_PROPERTY(int longestLine READ longestLine CONSTANT)
    /// Lines from other people that have not been on show. QML resets it.
    Q_PROPERTY(int unread MEMBER m_unread NOTIFY unreadChanged)

    /// A dropped connection, a countdown or a failed deal, in words. Empty if all is well.
    Q_PROPERTY(QString warning READ warning NOTIFY ticked)
    /// How long a seat is held for this device's person, or -1.
    Q_PROPERTY(int offerSeconds READ offerSeconds NOTIFY ticked)
    /// Who else wants a rematch.
    Q_PROPERTY(QStringList othersReady READ othersReady NOTIFY changed)

public:
    CurrentRoom(Clock &clock, Server &server);

    /// Takes over a client that has entered, and the party that it is in, if this app hosts it.
    void adopt(client::RoomClient *client, std::unique_ptr<Party> party);
    /// Gives the session the room's match, and each that follows for the same page.
    Q_INVOKABLE void showIn(parlour::Session *session);

    /// Null unless active.
    client::RoomClient *client() const { return m_client; }
    /// Null unless hosting.
    Party *party() const { return m_party.get(); }
    /// The host as guests are told to reach it.
    QUrl shownHost() const { return m_shown.host; }
    void setShownHost(const QUrl &host);
    /// As it was last known.
    const protocol::RoomView &view() const { return m_view; }
    const protocol::Person &self() const { return m_self; }
    /// Does nothing unless active.
    void ask(const protocol::Request &request);

    bool active() const { return m_client; }
    QString code() const { return m_shown.code; }
    QString link() const { return m_shown.link().toString(); }
    QString qrCode() const { return qrCodeUrl(link()); }
    QString address() const;
    QString webAddress() const;
    bool hosting() const { return m_party != nullptr; }
    bool onServer() const;

    QString game() const { return m_view.choice.game; }
    QString matchGame() const { return m_client ? m_client->match().setup.game : QString(); }
    QString mode() const;
    QString matchMode() const;
    QString matchId() const { return m_client ? m_client->match().id : QString(); }
    QUrl results() const;
    bool dropIn() const { return m_view.dropIn; }
    bool bigScreen() const { return m_bigScreen; }
    void setBigScreen(bool on);
    bool solo() const { return m_view.choice.seats.size() == 1 && seated(); }
    bool playing() const { return m_view.playing; }
    bool locked() const { return m_view.locked; }
    void setLocked(bool on) { ask({.type = protocol::Ask::Lock, .on = on}); }
    bool quiet() const { return m_view.quiet; }
    bool crowded() const { return m_view.crowded; }
    int freeSeats() const { return m_freeSeats; }
    int players() const;
    int takenSeats() const { return int(m_view.choice.seats.size()) - m_freeSeats; }
    bool canStart() const { return m_view.canStart; }
    bool canFill() const { return m_view.canFill; }

    bool owner() const { return active() && m_view.owner == m_self.id; }
    bool choosesGames() const { return owner() || m_view.standIn == m_self.id; }
    QString packTitle() const { return m_view.choice.packTitle; }
    QString nextInLine() const;
    bool seated() const { return m_self.seat.has_value(); }
    bool ready() const { return m_self.ready; }
    bool waiting() const { return m_self.waiting; }
    bool inMatch() const;
    bool leavingForfeits() const { return inMatch() && m_client->update()->leavingEndsIt; }

    RowList *places() { return &m_places; }
    RowList *chat() { return &m_chat; }
    static int longestLine() { return protocol::Request::longestChat; }
    QString warning() const { return m_warning; }
    int offerSeconds() const { return m_offerSeconds; }
    QStringList othersReady() const;

    Q_INVOKABLE void say(const QString &text) { ask({.type = protocol::Ask::Chat, .text = text}); }
    Q_INVOKABLE void rematch() { ask({.type = protocol::Ask::Ready}); }
    Q_INVOKABLE void sit() { ask({.type = protocol::Ask::Sit}); }
    Q_INVOKABLE void stand() { ask({.type = protocol::Ask::Stand}); }
    Q_INVOKABLE void leave();
    /// Leaves, and drops the chat that would stay for pages on their way out.
    void forget();
    Q_INVOKABLE void copyLink() const;

    // For the owner.
    Q_INVOKABLE void choose(const QVariantMap &choices);
    /// And starts it.
    Q_INVOKABLE void play(const QVariantMap &choices);
    void changeOptions(const QVariantMap &changed);
    Q_INVOKABLE void fillWithBots() { ask({.type = protocol::Ask::Fill}); }
    Q_INVOKABLE void start() { ask({.type = protocol::Ask::Start}); }
    Q_INVOKABLE void stop() { ask({.type = protocol::Ask::Stop}); }
    Q_INVOKABLE void removeBot(int seat) { ask({.type = protocol::Ask::Remove, .seat = seat}); }

signals:
    void changed();
    void ticked();
    void unreadChanged();
    /// `notice` tells a newcomer that the game is full, or is empty.
    void entered(const QString &notice);
    /// `reason` is empty after leave().
    void left(const QString &reason);
    void matchBegan();
    /// The room is now set to another game, or other options.
    void chosen();
    /// See RoomClient.
    void unsaid(const QString &text);
    void turnCame();
    void heard(const QString &name, const QString &words);
    void linesDropped();
    void refused(const QString &message);

private:
    void follow();
    void addLine(const protocol::ChatLine &line);
    void dropLines(const protocol::Unsaid &lines);
    void tick();
    void close(const QString &reason);

    Clock &m_clock;
    Server &m_server;
    client::RoomClient *m_client = nullptr;
    std::unique_ptr<Party> m_party;

    /// As guests reach it.
    protocol::Destination m_shown;
    protocol::RoomView m_view;
    protocol::Person m_self;
    int m_freeSeats = 0;
    bool m_bigScreen = false;
    bool m_startsOnceChosen = false;
    Rows<PlaceRow> m_places{this};
    QList<ChatRow> m_lines;
    Rows<ChatRow> m_chat{this};
    int m_unread = 0;
    QString m_warning;
    int m_offerSeconds = -1;
    int m_ticks = 0;
};

} // namespace parlour
