// One bout of a knock-out as a table of its own, so that the game's usual model can show it.
#pragma once

#include "tables/table.h"

#include <QPointer>

namespace parlour {

class BoutTable final : public Table
{
public:
    /// `side` is the one that is played from this screen, at the table `whole`.
    BoutTable(Table *whole, Viewer side)
        : m_whole(whole)
        , m_side(side)
    {}

    void open() override
    {
        connect(m_whole, &Table::refused, this,
                [this](Seat, const Refusal &why) { emit refused(m_side.value_or(0), why); });
    }
    QList<Seat> ownSeats() const override { return m_side ? QList{*m_side} : QList<Seat>(); }
    void play(Seat, const QJsonObject &move) override
    {
        if (m_whole && m_side)
            m_whole->play(m_whole->ownSeats().value(0), move);
    }
    void setPaused(bool) override {}
    Millis now() const override { return m_whole ? m_whole->now() : Millis(0); }
    std::optional<Picture> picture(const QString &) const override { return std::nullopt; }

private:
    QPointer<Table> m_whole;
    Viewer m_side;
};

} // namespace parlour
