// A Memory player that remembers only the last few cards it saw.
#pragma once

#include "games/bot.h"
#include "games/memory/view.h"
#include "games/rng.h"

namespace parlour::memory {

class MemoryBot final : public BotFor<View>
{
public:
    MemoryBot(qsizetype capacity, Seat seat, Rng rng);

    std::optional<Plan> consider(const View &view) override;

private:
    struct Sighting
    {
        int cell;
        int pair;
    };

    void remember(const View &view);
    int choose(const View &view);
    std::optional<int> recall(int pair, int exceptCell) const;

    qsizetype m_capacity;
    Seat m_seat;
    Rng m_rng;
    /// Oldest first.
    QList<Sighting> m_sightings;
};

} // namespace parlour::memory
