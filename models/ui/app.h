// What QML needs to know about this run of the program.
#pragma once

#include <QQmlEngine>
#include <QUrl>

namespace parlour {

struct Services;

class App : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(QString startGame READ startGame CONSTANT)
    /// By id.
    Q_PROPERTY(QVariantMap packTitles READ packTitles NOTIFY packTitlesChanged)

public:
    explicit App(QQmlEngine *engine);
    ~App() override;
    static App *create(QQmlEngine *engine, QJSEngine *);

    QString version() const;
    QString startGame() const;
    QVariantMap packTitles() const { return m_packTitles; }

    /// How many can be seated in a lobby.
    Q_INVOKABLE static int mostPlayers(const QString &game);

    /// Passes on what the command line asked for, and from then on what other launches do.
    Q_INVOKABLE void takeRequests();

    /// A room's link, or a file.
    Q_INVOKABLE void open(const QUrl &url);

signals:
    void packTitlesChanged();
    void linkWanted(const QString &link);
    void fileWanted(const QString &file);
    /// Something went wrong with stored data. A message is not repeated within a minute.
    void troubled(const QString &message);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void request(const QString &item);
    void report(const QString &message);
    void loadPackTitles();

    QQmlEngine &m_engine;
    Services &m_services;
    QVariantMap m_packTitles;
    QStringList m_recentlyReported;
};

} // namespace parlour
