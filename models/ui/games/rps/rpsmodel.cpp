#include "ui/games/rps/rpsmodel.h"

namespace parlour {

void RpsModel::throwHand(int seat, const QString &hand)
{
    if (const auto named = json::named<rps::Hand>(hand))
        play(seat, rps::Move{*named});
}

void RpsModel::show(const QJsonObject &view, bool fresh)
{
    const std::optional<rps::View> next = read<rps::View>(view);
    if (!next)
        return;

    const qsizetype roundsBefore = m_view.rounds.size();
    m_view = *next;

    emit changed();
    if (!fresh && m_view.rounds.size() > roundsBefore)
        emit revealed();
}

int RpsModel::thrower() const
{
    for (const Seat seat : {0, 1}) {
        if (isOwn(seat) && !m_view.ready.value(seat, true) && !session()->over())
            return seat;
    }
    return -1;
}

std::optional<rps::Round> RpsModel::roundOnShow() const
{
    const auto thrownHere = [this](Seat seat) { return isOwn(seat) && m_view.ready.value(seat); };
    if (m_view.rounds.isEmpty() || counting() || thrownHere(0) || thrownHere(1))
        return std::nullopt;
    return m_view.rounds.last();
}

QStringList RpsModel::hands() const
{
    const std::optional<rps::Round> round = roundOnShow();
    if (!round)
        return {};
    return {json::nameOf(round->hands[0]), json::nameOf(round->hands[1])};
}

int RpsModel::roundWinner() const
{
    return roundOnShow().value_or(rps::Round()).winner().value_or(-1);
}

QString RpsModel::reason() const
{
    const std::optional<rps::Round> round = roundOnShow();
    if (!round)
        return {};
    if (!round->winner())
        return tr("A tie. Throw again!");

    const std::array reasons{tr("Rock smashes scissors"), tr("Paper covers rock"),
                             tr("Scissors cut paper")};
    return reasons[size_t(round->hands[size_t(*round->winner())])];
}

} // namespace parlour
