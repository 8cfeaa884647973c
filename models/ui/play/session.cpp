#include "ui/play/session.h"

#include "net/protocol/sentences.h"
#include "packs/packkinds.h"
#include "tables/localtable.h"
#include "tables/replaytable.h"
#include "ui/app/services.h"
#include "ui/play/choices.h"
#include "ui/players/profiles.h"

#include <QGuiApplication>

namespace parlour {

void Session::use(Services &services, Profiles &profiles)
{
    m_services = &services;
    m_profiles = &profiles;
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive || ownSeats().isEmpty())
                    return;
                if (state != Qt::ApplicationInactive || findGame(m_header.setup.game)->timed)
                    setPaused(true);
            });
}

void Session::start(const QVariantMap &choices)
{
    Proposal proposal{choices["game"].toString(),
                      QJsonObject::fromVariantMap(choices["options"].toMap()),
                      choices["pack"].toString()};

    QList<PlayerId> players = playersIn(choices);
    if (players.isEmpty())
        players.append(PlayerId::ofProfile(m_profiles->currentId()));
    for (const PlayerId &player : std::as_const(players)) {
        proposal.seats.append({player.bot()});
        proposal.players.append({player.profileId()});
    }
    m_trial = choices["trial"].value<PackPointer>();

    const QString given = choices["name"].toString();
    const Expected<QString> name = given.isEmpty() ? given : checkedName(given);
    if (!name) {
        emit failed(name.error().message);
        return;
    }
    Player &first = proposal.players.first();
    first.name = *name;
    first.avatar = choices["avatar"].toString();
    deal(proposal);
}

void Session::resume(const QString &matchId)
{
    m_services->matches.load(matchId).then(
        this,
        [this](const SavedMatch &saved) {
            open(saved.header, LocalTable::create(saved, m_services->matches, m_services->clock));
        },
        [this](const Error &error) { emit failed(error.message); });
}

void Session::replay(const QString &matchId)
{
    m_services->matches.load(matchId).then(
        this, [this](const SavedMatch &saved) { open(saved.header, ReplayTable::create(saved)); },
        [this](const Error &error) { emit failed(error.message); });
}

void Session::playAgain(const QVariantMap &changedOptions)
{
    if (m_inRoom) {
        emit rematchWanted(changedOptions);
        return;
    }
    if (!m_table || m_dealing || m_fresh)
        return;

    Proposal proposal = again(m_header, m_view);
    for (const QString &name : changedOptions.keys())
        proposal.options.insert(name, QJsonValue::fromVariant(changedOptions[name]));

    emit leaving();
    m_table.reset();
    m_services->matches.abandon(m_header.id);
    deal(proposal);
}

void Session::deal(Proposal proposal)
{
    proposal.trial = m_trial;
    m_dealing = true;
    const auto dealt = [this](const Expected<MatchHeader> &header) {
        m_dealing = false;
        if (header)
            open(*header, LocalTable::create({*header}, m_services->matches, m_services->clock));
        else
            emit failed(header.error().message);
    };
    auto dealAfter = [this, proposal, dealt](const QStringList &seen) mutable {
        proposal.seen = seen;
        m_services->dealer.deal(proposal, this, dealt);
    };

    const GameKind *kind = findGame(proposal.game);
    if (!kind || !kind->dealsUnseenFirst) {
        dealAfter({});
        return;
    }
    m_services->album
        .seen(proposal.players.first().profileId, kind->packFor(proposal.options, proposal.packId))
        .then(this, dealAfter, [dealAfter](const Error &) mutable { dealAfter({}); });
}

template<typename T>
void Session::open(const MatchHeader &header, Expected<std::unique_ptr<T>> table)
{
    if (table)
        sitAt(header, std::move(*table));
    else
        emit failed(table.error().message);
}

void Session::sitAt(const MatchHeader &header, std::unique_ptr<Table> table)
{
    m_header = header;
    m_table = std::move(table);
    m_unreadable = false;
    m_moved = false;
    m_matchIds.append(header.id);
    m_records = {};
    m_fresh = true;

    connect(m_table.get(), &Table::updated, this, &Session::show);
    connect(m_table.get(), &Table::reseated, this, [this](const MatchHeader &grown) {
        const bool joined = grown.players.size() > m_header.players.size();
        m_header = grown;
        emit seated();
        if (!joined && !m_fresh)
            emit reworded();
    });
    connect(m_table.get(), &Table::refused, this, [this](Seat, const Refusal &refusal) {
        emit refused(refusal.code, protocol::inOwnLanguage(refusal.message));
    });
    emit seated();
    m_table->open();
}

void Session::play(Seat seat, const QJsonObject &move)
{
    m_moved = true;
    m_table->play(seat, move);
}

void Session::show(const MatchView &view)
{
    m_view = view;
    m_ready = true;
    emit viewed(std::exchange(m_fresh, false));
    emit changed();

    if (over() && !replaying())
        findRecords();
}

void Session::noteUnreadableView(const Error &why)
{
    if (!std::exchange(m_unreadable, true))
        emit troubled(tr("This game cannot be shown. Its host may have a newer Parlour. %1")
                          .arg(why.message));
}

Clock &Session::clock() const
{
    return m_services->clock;
}

Reply<QStringList> Session::trophies() const
{
    return m_services->scores.trophies(m_header.players.first().profileId, m_header.board);
}

void Session::noteKnown(int item, bool known)
{
    const QString &profileId = m_header.players.constFirst().profileId;
    if (!m_inRoom && !m_trial && !replaying() && !profileId.isEmpty())
        m_services->knowledge.note(profileId, packId(), keyOfItem(*m_header.pack, item), known);
}

void Session::findRecords()
{
    m_services->scores.recordsSet(m_header.id, bestOwnSeat())
        .then(this, [this, id = m_header.id](const Records &records) {
            if (id != m_header.id)
                return;
            m_records = records;
            emit changed();
        });
}

void Session::keepAs(const QString &profileId)
{
    if (profileIds().contains(profileId))
        return;

    m_services->profiles.adopt(profileId, m_matchIds, boardOf(m_header).firstTryOnly);
    for (Player &player : m_header.players) {
        if (player.profileId == unnamedId)
            player.profileId = profileId;
    }
    emit seated();
    findRecords();
}

QStringList Session::bots() const
{
    QStringList kinds;
    for (const SeatSetup &seat : m_header.setup.seats)
        kinds.append(seat.bot);
    return kinds;
}

QStringList Session::profileIds() const
{
    QStringList ids;
    for (const Player &player : m_header.players)
        ids.append(player.profileId);
    return ids;
}

QStringList Session::names() const
{
    QStringList all;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        all.append(m_profiles->nameIn(m_header, seat));
    return all;
}

QStringList Session::avatars() const
{
    QStringList all;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        all.append(m_profiles->avatarIn(m_header, seat));
    return all;
}

QList<int> Session::members() const
{
    QList<int> ids;
    for (const Player &player : m_header.players)
        ids.append(m_inRoom && !player.name.isEmpty() ? player.member : 0);
    return ids;
}

void Session::setPaused(bool paused)
{
    if (m_table)
        m_table->setPaused(paused);
}

QList<int> Session::wins() const
{
    const QList<Seat> winners = winnersOf(m_view.result.value_or(Result()));
    QList<int> counts;
    for (const SeatSetup &seat : m_header.setup.seats)
        counts.append(seat.wins + (winners.contains(counts.size()) ? 1 : 0));
    return counts;
}

Seat Session::bestOwnSeat() const
{
    const QList<Seat> seats = ownSeats();
    if (!over() || seats.isEmpty())
        return 0;
    return std::ranges::min(seats, {},
                            [this](Seat seat) { return m_view.result->value(seat).outcome; });
}

SeatResult Session::ownResult() const
{
    return over() ? m_view.result->value(bestOwnSeat()) : SeatResult();
}

ReplayTable *Session::replayTable() const
{
    return qobject_cast<ReplayTable *>(m_table.get());
}

int Session::step() const
{
    return replaying() ? replayTable()->step() : 0;
}

void Session::setStep(int step)
{
    if (replaying())
        replayTable()->seek(step);
}

int Session::lastStep() const
{
    return replaying() ? replayTable()->lastStep() : 0;
}

} // namespace parlour
