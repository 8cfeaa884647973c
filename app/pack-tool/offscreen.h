// An application object for work that needs fonts, but no display.
#pragma once

#include <QGuiApplication>
#include <QLoggingCategory>

#include <optional>

namespace parlour {

class OffscreenApplication
{
public:
    OffscreenApplication()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // What decoders mutter, the report says better.
        QLoggingCategory::setFilterRules("*.warning=false");
        m_application.emplace(m_count, &m_argument);
    }

private:
    QByteArray m_name = "parlour-pack";
    char *m_argument = m_name.data();
    int m_count = 1;
    std::optional<QGuiApplication> m_application;
};

} // namespace parlour
