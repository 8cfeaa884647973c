// A player who has learnt part of the pack. It tells a chin by its description and its hints.
#pragma once

#include "games/bot.h"
#include "games/chin/view.h"
#include "games/rng.h"
#include "packs/pack.h"

namespace parlour::chin {

struct Expertise
{
    int percentKnown = 0;
    Millis quickest{0};
    Millis slowest{0};
};

class ChinBot final : public BotFor<View>
{
public:
    ChinBot(Expertise expertise, Seat seat, Rng rng, PackPointer pack);

    std::optional<Plan> consider(const View &view) override;

private:
    Plan answer(const QuestionView &question, bool canPass);
    QStringList candidates(const QuestionView &question) const;

    Expertise m_expertise;
    Seat m_seat;
    Rng m_rng;
    PackPointer m_pack;
    /// Whether it knows the chin, by ticket.
    QMap<QString, bool> m_known;
};

} // namespace parlour::chin
