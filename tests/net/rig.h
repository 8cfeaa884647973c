// A real host on loopback, with a real database and a clock that moves when told to.
#pragma once

#include "net/host/host.h"
#include "storage/location.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/wireclients.h"

namespace parlour::test {

class Rig
{
public:
    /// It has the public packs "deck" (12 pairs), "faces" and the example campaign. Given a
    /// `sharedLocation`, it is a second host on another rig's database.
    explicit Rig(host::HostOptions hostOptions = {}, const QString &sharedLocation = {});

    /// Every reply is held against the OpenAPI document. The body is JSON that may use single
    /// quotes, or a form.
    HttpReply call(const QByteArray &method, const QString &target, const QString &body = {},
                   const QString &token = {}, const QByteArrayList &headers = {}) const;

    /// Signs up and in as NAME@example.org, with the password "NAME's secret". Returns the token.
    QString account(const QString &name) const;

    /// Makes a room from the fields of POST /rooms, and returns its code.
    QString room(const QString &fields) const;
    Guest join(const QString &code, const QString &name, const QString &more = {}) const;

    /// Moves the clock on, a little at a time, and lets the host keep up.
    void pass(Millis duration);
    /// Stops the host without a word to anyone, and starts another on the same port.
    void restart(Millis downtime = {});

    QVariant query(const QString &statement);

    const QTemporaryDir folder;
    const QString location;
    const host::HostOptions options;
    ManualClock clock;
    Database database;
    std::unique_ptr<host::Host> server;
    quint16 port = 0;
};

/// Faces with real pictures, each red above the crop and a shade of its own inside it.
PackBundle paintedFaces();

} // namespace parlour::test
