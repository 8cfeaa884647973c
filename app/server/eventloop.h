// The server's event loop.
#pragma once

namespace parlour {

/// Qt's own loops hand every socket to the kernel on every turn, which with thousands of them holds
/// moves up: see docs/reference/performance.md. On Linux this puts one built on epoll in their
/// place. Call it before making the application.
void useLoopForManySockets();

} // namespace parlour
