// Fetches one of a server's packs whole, with its media, one request at a time.
#pragma once

#include "net/client/hostclient.h"
#include "packs/pack.h"

namespace parlour::client {

/// `target` serves a WholePack, which must have this id. The download stops if `context` goes.
Reply<PackBundle> downloadPack(HostClient &host, const QString &target, const QString &id,
                               QObject *context);

} // namespace parlour::client
