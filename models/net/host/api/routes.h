// The REST routes, by subject. resources/openapi.json describes them, and tests hold the two
// together.
#pragma once

#include "net/host/api/call.h"

namespace parlour::host {

enum class Access {
    /// A party serves these too.
    Guests,
    Anyone,
    /// A sign-in is used if there is one.
    Optional,
    SignedIn,
    /// The token is a venue's key.
    Kiosks,
};

/// Hashing has threads of its own, so that a flood of sign-ins holds up nothing else.
enum class Work { Quick, Hashing };

struct Route
{
    QByteArray method;
    /// As in OpenAPI. A last part of {name...} stands for one part or more.
    QString path;
    Access access;
    http::Response (*handle)(Call &);
    Work work = Work::Quick;
};

QList<Route> accountRoutes();
QList<Route> classicRoutes();
QList<Route> fileRoutes();
QList<Route> mediaRoutes();
QList<Route> packRoutes();
QList<Route> recordRoutes();
QList<Route> roomRoutes();
QList<Route> venueRoutes();

const QList<Route> &allRoutes();

} // namespace parlour::host
