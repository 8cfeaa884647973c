// A guest for the tours of playing together.
#pragma once

#include "net/client/roomclient.h"
#include "ui/tour/driver.h"

namespace parlour {

/// Someone on another device.
class Friend : public client::RoomClient
{
public:
    Friend(Driver &driver, const QString &link, const QString &name, const QString &avatar)
        : RoomClient(*protocol::destinationIn(link), {.name = name, .avatar = avatar},
                     driver.stage().services.media, driver.stage().clock)
    {
        driver.waitUntil([this] { return !room().members.isEmpty(); }, name + " to get in");
    }
};

} // namespace parlour
