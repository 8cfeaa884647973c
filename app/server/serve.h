// Runs the server until it is told to stop.
#pragma once

#include "commandline.h"
#include "storage/database.h"

#include <QHostAddress>
#include <QSslConfiguration>
#include <QUrl>

namespace parlour {

struct ServeOptions
{
    QHostAddress address;
    quint16 port = 0;
    std::optional<QSslConfiguration> tls;
    bool behindProxy = false;
    std::optional<quint16> metricsPort;
    /// How people reach it, if the operator has said.
    QUrl url;
};

/// The setting in which a server leaves its address, for the links that commands print.
inline const QString addressSetting = "serverAddress";

Expected<QSslConfiguration> readTls(const QString &certificatePath, const QString &keyPath);

/// `location` is for the log.
int serve(Database &database, const QString &location, const ServeOptions &options);

} // namespace parlour
