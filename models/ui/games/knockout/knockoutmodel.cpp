#include "ui/games/knockout/knockoutmodel.h"

#include "games/duel.h"
#include "ui/games/knockout/bouttable.h"

namespace parlour {

namespace {

/// -1 if the seat is not in it.
int sideIn(const knockout::Pairing &pairing, Viewer seat)
{
    return !seat ? -1 : pairing.first == seat ? 0 : pairing.second == seat ? 1 : -1;
}

} // namespace

void KnockoutModel::show(const QJsonObject &view, bool fresh)
{
    const std::optional<knockout::View> next = read<knockout::View>(view);
    if (!next)
        return;
    m_view = *next;
    showBracket();
    if (m_view.bout && m_bout && session()->table())
        showBout(*m_view.bout, fresh);
    watch(m_view.bout && m_view.bout->length ? m_view.bout->stopwatch : m_view.stopwatch);
    emit changed();
}

void KnockoutModel::setMostColumns(int most)
{
    m_mostColumns = most;
    if (session())
        showBracket();
    emit changed();
}

void KnockoutModel::showBracket()
{
    const int sent = int(m_view.bracket.size());
    const int toCome = m_view.rounds - m_view.round + 1;
    m_columns = toCome > m_mostColumns ? 0 : std::min(sent, m_mostColumns);
    const QList<QList<knockout::Pairing>> shown = m_columns > 0 ? m_view.bracket.last(m_columns)
                                                : toCome <= sent
                                                    ? m_view.bracket.mid(sent - toCome, 1)
                                                    : QList<QList<knockout::Pairing>>();

    const QStringList names = session()->names();
    const QStringList avatars = session()->avatars();
    const QList<int> members = session()->members();
    QList<PairingRow> rows;
    for (int column = 0; column < shown.size(); ++column) {
        for (int place = 0; place < shown[column].size(); ++place) {
            const knockout::Pairing &pairing = shown[column][place];
            const Seat first = pairing.first.value_or(-1);
            const Seat second = pairing.second.value_or(-1);
            rows.append({column,
                         place,
                         {names.value(first), names.value(second)},
                         {avatars.value(first), avatars.value(second)},
                         {members.value(first), members.value(second)},
                         sideIn(pairing, pairing.winner),
                         sideIn(pairing, session()->ownSeats().value(0, -1)),
                         pairing.by == knockout::By::Bye});
        }
    }
    m_pairings.assign(rows);
}

void KnockoutModel::showBout(const knockout::BoutView &bout, bool fresh)
{
    const QStringList names = session()->names();
    const QStringList avatars = session()->avatars();
    MatchHeader header{
        .setup = {.game = session()->header().setup.game, .seats = QList<SeatSetup>(2)}};
    for (const Seat seat : {bout.pairing.first.value_or(-1), bout.pairing.second.value_or(-1)})
        header.players.append(
            {{}, names.value(seat), avatars.value(seat), session()->members().value(seat)});

    const QVariantList identity{m_view.round, bout.draws, header.players[0].name,
                                header.players[1].name};
    if (std::exchange(m_boutShown, identity) != identity || fresh || !m_bout->table()) {
        const int side = sideIn(bout.pairing, session()->ownSeats().value(0, -1));
        if (session()->inRoom())
            m_bout->belongToRoom();
        m_bout->sitAt(header,
                      std::make_unique<BoutTable>(session()->table(), side < 0 ? Viewer() : side));
    }
    MatchView view{.game = bout.game};
    if (winner() >= 0)
        view.result = duelResult(winner());
    emit m_bout->table()->updated(view);
}

int KnockoutModel::length() const
{
    const std::optional<Millis> length =
        m_view.bout && m_view.bout->length ? m_view.bout->length : m_view.length;
    return wholeSeconds(length);
}

int KnockoutModel::winner() const
{
    return m_view.bout ? sideIn(m_view.bout->pairing, m_view.bout->pairing.winner) : -1;
}

} // namespace parlour
