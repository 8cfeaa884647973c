#include "ui/access/announcer.h"

#include "ui/device/platform.h"

namespace parlour {

void Announcer::say(const QString &sentence)
{
    if (sentence.trimmed().isEmpty() || m_waiting.contains(sentence))
        return;
    if (m_waiting.isEmpty())
        QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
    m_waiting.append(sentence);
}

void Announcer::read(QQuickItem *item)
{
    const auto readIfShown = [this, item] {
        if (item->isVisible() && item->isEnabled())
            say(item->property("text").toString());
    };
    QMetaObject::invokeMethod(item, readIfShown, Qt::QueuedConnection);
}

void Announcer::clear()
{
    m_text.clear();
    emit spoken(m_text);
}

void Announcer::speak()
{
    m_text = std::exchange(m_waiting, {}).join('\n');
    emit spoken(m_text);
    if (m_source)
        platform::announce(m_source, m_text);
}

} // namespace parlour
