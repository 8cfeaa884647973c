#include "ui/browser.h"

#include "packs/json.h"
#include "support/wireclients.h"
#include "ui/tour/driver.h"

#include <QJsonDocument>

namespace parlour::test {

Browser::Browser()
{
    m_node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_node.start("node", {PARLOUR_SOURCE_DIR "/tests/guest/remote.js"});
    if (!m_node.waitForStarted())
        throw DriverFailure(m_node.errorString());
}

Browser::~Browser()
{
    m_node.closeWriteChannel();
    m_node.waitForFinished();
}

QJsonValue Browser::call(const QJsonArray &step)
{
    const QByteArray line = QJsonDocument(step).toJson(QJsonDocument::Compact);
    m_node.write(line + '\n');
    awaitThat([this] { return m_node.canReadLine() || m_node.state() == QProcess::NotRunning; },
              QString::fromUtf8(line));

    const QJsonObject reply =
        json::parse(m_node.readLine()).valueOr({{"error", "The browser has gone."}});
    if (reply.contains("error"))
        throw DriverFailure(QString::fromUtf8(line) + ": " + reply["error"].toString());
    return reply["value"];
}

} // namespace parlour::test
