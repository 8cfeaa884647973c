// A player that is a program. It knows only the views of its own seat.
#pragma once

#include "games/setup.h"

#include <functional>

namespace parlour {

/// What a bot means to do, unless another view comes first.
struct Plan
{
    /// How long to wait, so that people can follow the game.
    Millis delay;
    /// Works out the move. It may run on any thread, so it must own all that it uses.
    std::function<QJsonObject()> move;
};

class Bot
{
public:
    virtual ~Bot() = default;

    /// Takes in a view, and plans a move if one is due. A bot is shown every view from the start
    /// of the match, also after a resume, and may be shown the same one twice.
    virtual std::optional<Plan> see(const QJsonObject &view) = 0;
};

/// A bot that is written with its game's own View struct.
template<json::Record View>
class BotFor : public Bot
{
public:
    virtual std::optional<Plan> consider(const View &view) = 0;

    // The game in this process has just written it.
    std::optional<Plan> see(const QJsonObject &view) final
    {
        return consider(*json::read<View>(view));
    }
};

/// A plan for a move that needs no further thought.
Plan planned(Millis delay, const json::Record auto &move)
{
    return {delay, [written = json::write(move)] { return written; }};
}

} // namespace parlour
