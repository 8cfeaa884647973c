#include "ui/records/query.h"

#include "ui/app/services.h"
#include "ui/players/profiles.h"
#include "ui/settings/language.h"
#include "ui/together/server.h"

namespace parlour {

void Query::use(Services &services, Profiles &profiles, Language &language, Server &server)
{
    m_services = &services;
    m_profiles = &profiles;
    m_language = &language;
    m_server = &server;
}

void Query::componentComplete()
{
    connect(this, &Query::questionChanged, this, &Query::outdate);
    connect(m_profiles, &Profiles::changed, this, &Query::outdate);
    connect(m_language, &Language::changed, this, &Query::outdate);

    // A server does not say when its data change, so it is asked each time the answer comes on
    // show.
    const auto outdateIf = [this](bool online) {
        return [this, online] {
            if (m_online == online)
                outdate();
        };
    };
    connect(&m_services->database, &Database::changed, this, outdateIf(false));
    connect(m_server, &Server::changed, this, outdateIf(true));

    m_holder = qobject_cast<QQuickItem *>(parent());
    if (m_holder) {
        connect(m_holder, &QQuickItem::visibleChanged, this, [this] {
            if (m_outdated || m_online)
                outdate();
        });
    }
    outdate();
}

// Queued, so that several changes at once lead to one question.
void Query::outdate()
{
    m_outdated = true;
    QMetaObject::invokeMethod(this, &Query::askIfShown, Qt::QueuedConnection);
}

void Query::askIfShown()
{
    const bool shown = !m_holder || m_holder->isVisible();
    if (!shown || !m_profiles->loaded() || !std::exchange(m_outdated, false))
        return;

    if (!std::exchange(m_problem, {}).isEmpty())
        emit problemChanged();
    // Being queued, this is never inside one of the old context's callbacks.
    m_asking = std::make_unique<QObject>();
    ask();
}

RecordSource &Query::records() const
{
    if (m_online && m_server->records())
        return *m_server->records();
    return m_services->records;
}

std::function<void(const Error &)> Query::noteProblem()
{
    return [this](const Error &error) {
        m_problem = m_online ? error.message : QString();
        emit problemChanged();
    };
}

void Query::markLoaded()
{
    if (!std::exchange(m_loaded, true))
        emit loadedChanged();
}

QString Query::language() const
{
    return m_language->code();
}

QString Query::profileId() const
{
    return m_profiles->currentId();
}

} // namespace parlour
