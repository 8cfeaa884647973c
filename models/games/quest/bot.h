// Takes any open road, slowly enough for onlookers to read along.
#pragma once

#include "games/bot.h"
#include "games/quest/view.h"
#include "games/rng.h"

namespace parlour::quest {

class Wanderer final : public BotFor<View>
{
public:
    explicit Wanderer(Rng rng)
        : m_rng(std::move(rng))
    {}

    std::optional<Plan> consider(const View &view) override;

private:
    Rng m_rng;
};

} // namespace parlour::quest
