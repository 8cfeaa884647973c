#include "ui/together/currentroom.h"

#include "net/client/remotetable.h"
#include "net/protocol/sentences.h"
#include "ui/play/choices.h"
#include "ui/together/countdown.h"
#include "ui/together/server.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlour {

using client::RoomClient;

CurrentRoom::CurrentRoom(Clock &clock, Server &server)
    : m_clock(clock)
    , m_server(server)
{}

void CurrentRoom::adopt(RoomClient *client, std::unique_ptr<Party> party)
{
    leave();
    m_client = client;
    m_party = std::move(party);
    m_shown = {m_party ? m_party->guestAddresses().first() : client->destination().host,
               client->destination().code};
    dropLines({std::numeric_limits<int>::max()});
    m_unread = 0;
    m_bigScreen = false;
    client->setParent(this);

    connect(qGuiApp, &QGuiApplication::applicationStateChanged, client,
            [this, client, slept = false](Qt::ApplicationState state) mutable {
                slept = slept || state == Qt::ApplicationSuspended;
                if (state != Qt::ApplicationActive || !std::exchange(slept, false))
                    return;
                if (m_party)
                    m_party->listenAgain();
                client->reconnect();
            });
    connect(client, &RoomClient::changed, this, &CurrentRoom::follow);
    connect(client, &RoomClient::lineAdded, this, &CurrentRoom::addLine);
    connect(client, &RoomClient::linesUnsaid, this, &CurrentRoom::dropLines);
    connect(client, &RoomClient::matchBegan, this, &CurrentRoom::changed);
    connect(client, &RoomClient::matchBegan, this, &CurrentRoom::matchBegan);
    connect(client, &RoomClient::unsaid, this, &CurrentRoom::unsaid);
    connect(client, &RoomClient::turnCame, this, &CurrentRoom::turnCame);
    connect(client, &RoomClient::refused, this,
            [this](const Refusal &why) { emit refused(protocol::inOwnLanguage(why.message)); });
    connect(client, &RoomClient::ended, this,
            [this](const Refusal &why) { close(protocol::inOwnLanguage(why.message)); });
    connect(client, &RoomClient::accepted, this, [this](protocol::Ask what) {
        if (what != protocol::Ask::Choose)
            return;
        emit chosen();
        if (std::exchange(m_startsOnceChosen, false))
            start();
    });

    follow();
    emit unreadChanged();
    emit entered(client->welcome().notice);
}

void CurrentRoom::showIn(Session *session)
{
    const auto sit = [this, session, game = matchGame(), mode = matchMode()] {
        if (m_client && matchGame() == game && matchMode() == mode
            && m_client->match().id != session->matchId())
            session->sitAt(m_client->match(), std::make_unique<client::RemoteTable>(*m_client));
    };
    session->belongToRoom();
    connect(this, &CurrentRoom::matchBegan, session, sit);
    connect(session, &Session::rematchWanted, this, [this](const QVariantMap &changedOptions) {
        if (changedOptions.isEmpty())
            rematch();
        else
            changeOptions(changedOptions);
    });
    sit();
}

QString CurrentRoom::mode() const
{
    return dropIn() ? m_view.choice.mode().id : QString();
}

QString CurrentRoom::matchMode() const
{
    const GameMode &played = modeOf(m_client ? m_client->match().setup : Setup());
    return played.dropIn ? played.id : QString();
}

void CurrentRoom::leave()
{
    if (!m_client)
        return;
    m_client->leave();
    close({});
}

void CurrentRoom::forget()
{
    leave();
    dropLines({std::numeric_limits<int>::max()});
}

// What was last known stays, so that pages on their way out still have something to show.
void CurrentRoom::close(const QString &reason)
{
    RoomClient *client = std::exchange(m_client, nullptr);
    client->disconnect(this);
    client->deleteLater();
    m_party.reset();

    tick();
    emit left(reason);
    emit changed();
}

void CurrentRoom::ask(const protocol::Request &request)
{
    if (m_client)
        m_client->ask(request);
}

void CurrentRoom::setShownHost(const QUrl &host)
{
    if (std::exchange(m_shown.host, host) != host)
        emit changed();
}

QString CurrentRoom::address() const
{
    QUrl host = m_shown.host;
    if (host.port() == protocol::usualPort && host.scheme() == "http")
        host.setPort(-1);
    return host.authority();
}

QString CurrentRoom::webAddress() const
{
    const QUrl url = m_shown.link();
    return url.authority() + (hosting() && !locked() ? QString() : url.path());
}

void CurrentRoom::setBigScreen(bool on)
{
    if (std::exchange(m_bigScreen, on) == on)
        return;
    if (on)
        stand();
    ask({.type = protocol::Ask::Screen, .on = on});
    emit changed();
}

bool CurrentRoom::onServer() const
{
    return !hosting() && !m_shown.host.isEmpty() && m_shown.host == m_server.host();
}

bool CurrentRoom::inMatch() const
{
    return m_client && playing() && m_client->seat() && m_client->update()
        && !m_client->update()->view.out.contains(*m_client->seat());
}

int CurrentRoom::players() const
{
    const auto plays = [](const protocol::Person &person) { return person.seat || person.waiting; };
    return active() ? int(std::ranges::count_if(m_view.members, plays)) : 0;
}

QStringList CurrentRoom::othersReady() const
{
    QStringList names;
    for (const protocol::Person &person : m_view.members) {
        if (person.ready && person.id != m_self.id)
            names.append(person.name);
    }
    return names;
}

QString CurrentRoom::nextInLine() const
{
    const auto next = std::ranges::find_if(m_view.members, [](const protocol::Person &person) {
        return person.waiting && !person.away;
    });
    return next == m_view.members.end() || !m_self.seat || m_view.offer ? QString() : next->name;
}

void CurrentRoom::copyLink() const
{
    QGuiApplication::clipboard()->setText(link());
}

void CurrentRoom::choose(const QVariantMap &choices)
{
    m_startsOnceChosen = false;
    ask({.type = protocol::Ask::Choose, .choice = gameChoiceFrom(choices)});
}

void CurrentRoom::play(const QVariantMap &choices)
{
    choose(choices);
    m_startsOnceChosen = true;
}

QUrl CurrentRoom::results() const
{
    const QString path = m_client && m_client->update() ? m_client->update()->results : QString();
    QUrl url = path.startsWith('/') ? m_client->destination().host : QUrl();
    url.setPath(url.isEmpty() ? QString() : path);
    return url;
}

void CurrentRoom::changeOptions(const QVariantMap &changed)
{
    protocol::GameChoice choice = m_view.choice;
    for (const QString &name : changed.keys())
        choice.options.insert(name, QJsonValue::fromVariant(changed[name]));
    ask({.type = protocol::Ask::Choose, .choice = choice});
}

void CurrentRoom::follow()
{
    m_view = static_cast<const protocol::RoomView &>(m_client->room());

    QList<PlaceRow> rows;
    for (Seat seat = 0; seat < m_view.choice.seats.size(); ++seat)
        rows.append({.seat = seat, .bot = m_view.choice.seats[seat].bot()});
    for (const protocol::Person &person : std::as_const(m_view.members)) {
        if (person.remote)
            continue;
        const bool hasSeat =
            person.seat && *person.seat >= 0 && *person.seat < m_view.choice.seats.size();
        const PlaceRow row{person,
                           hasSeat ? *person.seat : -1,
                           {},
                           person.id == m_client->welcome().member,
                           person.id == m_view.owner};
        (hasSeat ? rows[row.seat] : rows.emplace_back()) = row;
        if (row.own)
            m_self = person;
    }

    const auto isFree = [](const PlaceRow &row) { return row.person.id == 0 && row.bot.isEmpty(); };
    m_freeSeats = int(std::ranges::count_if(rows, isFree));
    if (m_view.dropIn)
        rows.removeIf(isFree);
    emit changed();
    m_places.assign(rows);
    tick();
}

void CurrentRoom::addLine(const protocol::ChatLine &line)
{
    constexpr int linesKept = 500;
    const bool own = line.member == m_client->welcome().member;
    protocol::ChatLine shown = line;
    if (const QString known = protocol::announcementText(line.event, line.about); !known.isEmpty())
        shown.text = known;
    m_lines.append({shown, own});
    m_lines.remove(0, std::max<qsizetype>(0, m_lines.size() - linesKept));
    m_chat.append({m_lines.last()});
    m_chat.keepLast(linesKept);
    if (own || !line.member)
        return;

    ++m_unread;
    emit unreadChanged();
    emit heard(line.name, line.text);
}

void CurrentRoom::dropLines(const protocol::Unsaid &lines)
{
    if (m_lines.removeIf([&](const ChatRow &row) { return lines.covers(row.line.number); }) == 0)
        return;
    m_chat.assign(m_lines);
    m_unread = 0;
    emit unreadChanged();
    emit linesDropped();
}

void CurrentRoom::tick()
{
    const Countdown countdown = m_client ? countdownFor(*m_client, m_clock.now()) : Countdown();
    if (countdown.warning != m_warning || countdown.offerSeconds != m_offerSeconds) {
        m_warning = countdown.warning;
        m_offerSeconds = countdown.offerSeconds;
        emit ticked();
    }

    const int number = ++m_ticks;
    if (!countdown.changesIn)
        return;
    m_clock.after(*countdown.changesIn, this, [this, number] {
        if (number == m_ticks)
            tick();
    });
}

} // namespace parlour
