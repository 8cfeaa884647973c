// What QML needs to know about this run of the program.
#pragma once

#include <QQmlEngine>
#include <QRectF>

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
    /// How much of the window's height an on-screen keyboard covers.
    Q_PROPERTY(double keyboardHeight READ keyboardHeight NOTIFY keyboardHeightChanged)
    /// QT_IM_MODULE asks for Qt Virtual Keyboard, and it is installed.
    Q_PROPERTY(bool usesQtKeyboard READ usesQtKeyboard CONSTANT)

public:
    explicit App(QQmlEngine *engine);
    static App *create(QQmlEngine *engine, QJSEngine *);

    QString version() const;
    QString startGame() const;
    QVariantMap packTitles() const { return m_packTitles; }
    double keyboardHeight() const { return m_keyboardHeight; }
    bool usesQtKeyboard() const;

    /// Passes on what the command line asked for, and from then on what other launches do.
    Q_INVOKABLE void takeRequests();

    /// In milliseconds.
    Q_INVOKABLE static int doubleTapTime();

    /// Takes the keyboard's place in the window's coordinates, or an empty one if it is hidden.
    void placeKeyboard(const QRectF &keyboard);

signals:
    void packTitlesChanged();
    void keyboardHeightChanged();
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
    double m_keyboardHeight = 0;
    QStringList m_recentlyReported;
};

} // namespace parlour
