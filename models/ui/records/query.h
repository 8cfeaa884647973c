// The base of a model that shows stored data for the current profile, and keeps itself up to date.
// Derive from `parlour::Query` in full: the type checker of Qt 6.4 does not look into namespaces.
#pragma once

#include <QPointer>
#include <QQmlParserStatus>
#include <QQuickItem>

#include "ui/app/wire.h"

namespace parlour {

class Language;
class Profiles;
class RecordSource;
class Server;
struct Error;
struct Services;

class Query : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlParserStatus)
    /// The first answer has come.
    Q_PROPERTY(bool loaded READ loaded NOTIFY loadedChanged)
    /// Ask the server, for its account, instead of this device.
    Q_PROPERTY(bool online MEMBER m_online NOTIFY questionChanged)
    /// Why the server gave no answer, or nothing.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    using QObject::QObject;
    void use(Services &services, Profiles &profiles, Language &language, Server &server);
    void classBegin() override { wire(*this); }
    void componentComplete() override;

    bool loaded() const { return m_loaded; }

signals:
    void loadedChanged();
    void problemChanged();
    /// The notify signal of every property that is part of the question.
    void questionChanged();

protected:
    /// Called when the question, the data, the profile or the language has changed. While the item
    /// that holds the query is hidden, that waits.
    virtual void ask() = 0;

    RecordSource &records() const;
    /// The context and the error handler for a reply from records(). Asking again drops the old
    /// ones.
    QObject *asking() const { return m_asking.get(); }
    std::function<void(const Error &)> noteProblem();

    void markLoaded();
    Services &services() const { return *m_services; }
    Profiles &profiles() const { return *m_profiles; }
    QString profileId() const;
    QString language() const;

private:
    void outdate();
    void askIfShown();

    Services *m_services = nullptr;
    Profiles *m_profiles = nullptr;
    Language *m_language = nullptr;
    Server *m_server = nullptr;
    std::unique_ptr<QObject> m_asking;
    QPointer<QQuickItem> m_holder;
    bool m_online = false;
    QString m_problem;
    bool m_outdated = false;
    bool m_loaded = false;
};

} // namespace parlour
