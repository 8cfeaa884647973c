#include "net/host/rooms/packaccess.h"

#include "packs/tr.h"

namespace parlour::host {

Expected<protocol::GameChoice> withPackAllowed(protocol::GameChoice choice, const PackReach &reach,
                                               const Roster &roster)
{
    choice.pack = reach.id;
    const GameKind *kind = findGame(choice.game);
    const bool isUsed =
        kind && kind->hasPacks() && kind->packFor(choice.options, reach.id) == reach.id;

    if (reach.way == PackReach::Way::ByKey && roster.isPublic)
        return Error{Tr::tr("That pack is private, so it cannot be played in a public room.")};
    if (reach.way == PackReach::Way::Closed && isUsed)
        return Error{Tr::tr("There is no pack called “%1”.").arg(reach.id)};
    return choice;
}

void rememberKey(const PackReach &reach, Roster &roster)
{
    if (reach.way == PackReach::Way::ByKey && !roster.packKeys.contains(reach.key))
        roster.packKeys.append(reach.key);
}

} // namespace parlour::host
