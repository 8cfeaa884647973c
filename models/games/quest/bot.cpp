#include "games/quest/bot.h"

using namespace std::chrono_literals;

namespace parlour::quest {

std::optional<Plan> Wanderer::consider(const View &view)
{
    if (view.phase == Phase::Result)
        return planned(5s, Move{Action::Proceed});

    QList<Move> open;
    for (int pin = 0; view.phase == Phase::Map && pin < view.pins.size(); ++pin) {
        if (!view.pins[pin].finished && view.pins[pin].needs.isEmpty())
            open.append({Action::Enter, pin});
    }
    const QList<ChoiceView> choices = view.page.value_or(PageView()).choices;
    for (int choice = 0; choice < choices.size(); ++choice) {
        if (choices[choice].needs.isEmpty())
            open.append({Action::Choose, choice});
    }
    if (open.isEmpty())
        return std::nullopt;
    return planned(view.phase == Phase::Map ? 3s : 7s, m_rng.pick(open));
}

} // namespace parlour::quest
