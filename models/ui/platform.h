// All that the app does differently on one operating system.
#pragma once

#include <QByteArray>

namespace parlour::platform {

/// Whether a window can be opened.
bool hasDisplay();

/// To a Unix socket by its path, or by "@NAME" in Linux's abstract namespace. It never waits.
void sendDatagram(const QByteArray &socket, const QByteArray &message);

} // namespace parlour::platform
