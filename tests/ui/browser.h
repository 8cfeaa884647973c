// Chromium at phone size, worked step by step through tests/guest/remote.js. Each step is done
// once.
#pragma once

#include <QJsonArray>
#include <QProcess>

namespace parlour::test {

class Browser
{
public:
    Browser();
    ~Browser();

    /// Runs the event loop until the step is done, and throws DriverFailure if it cannot be.
    QJsonValue call(const QJsonArray &step);
    int newId() { return ++m_lastId; }

private:
    QProcess m_node;
    int m_lastId = 0;
};

/// A device of its own. tests/guest/phone.js describes the steps.
class Phone
{
public:
    Phone(Browser &browser, const QString &link, const QString &locale = "en-GB")
        : m_browser(browser)
        , m_id(browser.newId())
    {
        step("open", link, locale);
    }

    template<typename... Arguments>
    QJsonValue step(const QString &method, const Arguments &...arguments)
    {
        return m_browser.call({m_id, method, QJsonValue(arguments)...});
    }

    void tap(const QString &name) { step("tap", name); }
    void tapOn(const QString &selector) { step("tapOn", selector); }
    void type(const QString &text) { step("type", text); }
    void see(const QString &text) { step("see", text); }
    void await(const QString &selector) { step("awaitOne", selector); }
    void inspect(const QString &name) { step("inspect", name); }
    QStringList texts(const QString &selector)
    {
        return step("texts", selector).toVariant().toStringList();
    }

private:
    Browser &m_browser;
    int m_id;
};

} // namespace parlour::test
