#include "games/match.h"

#include "packs/tr.h"
#include "packs/translation.h"

namespace parlour {

namespace {

std::optional<Error> checkSetup(const GameKind &kind, const Setup &setup, const PackPointer &pack)
{
    if (setup.rulesVersion < 1 || setup.rulesVersion > kind.rulesVersion)
        return Error{Tr::tr("This game was started with a newer Parlour. Update to open it.")};

    if (setup.seats.size() < kind.fewestSeats || setup.seats.size() > kind.mostSeats) {
        return Error{
            Tr::tr("This game takes %1 to %2 players.").arg(kind.fewestSeats).arg(kind.mostSeats)};
    }

    for (const SeatSetup &seat : setup.seats) {
        if (!seat.bot.isEmpty() && !kind.bots.contains(seat.bot))
            return Error{Tr::tr("This game has no bot called “%1”.").arg(seat.bot)};
    }

    if (kind.packKind && (!pack || pack->kind != kind.packKind || pack->itemCount() == 0)) {
        return Error{Tr::tr("This game needs a pack of the kind “%1” that is not empty.")
                         .arg(json::nameOf(*kind.packKind))};
    }
    return std::nullopt;
}

} // namespace

Match::Match(Setup setup, std::unique_ptr<Game> game)
    : m_setup(std::move(setup))
    , m_game(std::move(game))
    , m_moves(m_setup.seats.size())
    , m_dropIn(dropInSeats(m_setup.game, m_setup.options) > 0)
{}

Expected<Match> Match::start(const Setup &setup, const PackPointer &pack)
{
    const GameKind *kind = findGame(setup.game);
    if (!kind)
        return Error{Tr::tr("There is no game called “%1”.").arg(setup.game)};
    if (const auto problem = checkSetup(*kind, setup, pack))
        return *problem;

    auto game = kind->create(setup, translated(pack, setup.language));
    if (!game)
        return game.error();
    return Match(setup, std::move(*game));
}

Expected<Match> Match::replay(const Setup &setup, const PackPointer &pack, const QList<Entry> &log,
                              const Observer &observer)
{
    Expected<Match> match = start(setup, pack);
    if (match && observer)
        observer(*match);

    for (qsizetype i = 0; match && i < log.size(); ++i) {
        if (const auto refusal = match->apply(log[i])) {
            return Error{Tr::tr("This saved game is damaged at step %1. %2")
                             .arg(QString::number(i + 1), refusal->message)};
        }
        if (observer)
            observer(*match);
    }
    return match;
}

std::optional<Refusal> Match::play(Seat seat, int sequence, const QJsonObject &sent, Millis now)
{
    if (sequence < movesBy(seat))
        return Refusal{"repeated", Tr::tr("That move has already been played.")};
    if (sequence > movesBy(seat))
        return Refusal{"out-of-order", Tr::tr("An earlier move is missing.")};

    const Expected<QJsonObject> move = m_game->judge(sent);
    if (!move)
        return Refusal{"malformed", move.error().message};
    return apply({EntryKind::Move, now, seat, *move});
}

bool Match::tick(Millis now)
{
    const std::optional<Millis> due = deadline();
    return due && *due <= now && !apply({EntryKind::Tick, *due});
}

std::optional<Refusal> Match::apply(const Entry &entry)
{
    if (auto refusal = checkAllowed(entry))
        return refusal;
    if (auto refusal = checkTime(entry))
        return refusal;

    switch (entry.kind) {
    case EntryKind::Move:
        if (auto refusal = m_game->play(*entry.seat, entry.move, entry.time))
            return refusal;
        ++m_moves[*entry.seat];
        break;
    case EntryKind::Tick:
        m_game->advance(entry.time);
        break;
    case EntryKind::Pause:
    case EntryKind::Resume:
        m_paused = entry.kind == EntryKind::Pause;
        break;
    case EntryKind::Forfeit:
        m_paused = false;
        if (m_dropIn) {
            m_droppedOut.append(*entry.seat);
            m_game->dismiss(*entry.seat, entry.time);
        } else {
            m_forfeited = entry.seat;
        }
        break;
    case EntryKind::Join:
        if (!m_droppedOut.removeOne(*entry.seat))
            m_moves.append(0);
        m_game->admit(*entry.seat);
        break;
    }
    m_log.append(entry);
    return std::nullopt;
}

std::optional<Refusal> Match::checkAllowed(const Entry &entry) const
{
    if (result())
        return Refusal{"over", Tr::tr("The game is over.")};

    const bool needsSeat = entry.kind == EntryKind::Move || entry.kind == EntryKind::Forfeit;
    const Seat seat = entry.seat.value_or(-1);
    const bool taken = seat >= 0 && seat < m_moves.size() && !m_droppedOut.contains(seat);
    if ((needsSeat && !taken) || (entry.kind == EntryKind::Join && !mayJoin(seat)))
        return Refusal{"no-such-seat", Tr::tr("There is no such seat.")};

    if (m_paused && entry.kind != EntryKind::Resume && entry.kind != EntryKind::Forfeit)
        return Refusal{"paused", Tr::tr("The game is paused.")};
    if (!m_paused && entry.kind == EntryKind::Resume)
        return Refusal{"not-paused", Tr::tr("The game is not paused.")};
    return std::nullopt;
}

bool Match::mayJoin(Seat seat) const
{
    const bool next = seat == m_moves.size() && seat < findGame(m_setup.game)->mostSeats;
    return m_dropIn && (next || m_droppedOut.contains(seat));
}

std::optional<Refusal> Match::checkTime(const Entry &entry) const
{
    const std::optional<Millis> due = deadline();
    const bool fitsDeadline =
        entry.kind == EntryKind::Tick ? due == entry.time : !due || entry.time < *due;
    const bool clockHeld = !m_paused || entry.time == time();
    if (entry.time < time() || !fitsDeadline || !clockHeld)
        return Refusal{"bad-time", Tr::tr("That does not fit the game’s clock.")};
    return std::nullopt;
}

std::optional<Millis> Match::deadline() const
{
    return m_paused || result() ? std::nullopt : m_game->deadline();
}

std::optional<Result> Match::result() const
{
    if (!m_forfeited)
        return m_game->result();

    // Nobody scores, and with several players left, none has beaten the others.
    Result result(m_setup.seats.size(),
                  {m_setup.seats.size() == 2 ? Outcome::Won : Outcome::Drawn});
    result[*m_forfeited].outcome = Outcome::Lost;
    return result;
}

MatchView Match::view(Viewer viewer) const
{
    return {int(m_log.size()), time(), m_paused, result(), m_game->view(viewer)};
}

} // namespace parlour
