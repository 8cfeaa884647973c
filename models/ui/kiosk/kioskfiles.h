// What staff bring to a kiosk and take from it. Each is one of the Studio's jobs, and is told as
// such.
#pragma once

#include <QQmlEngine>

namespace parlour {

class KioskSettings;
class Studio;
struct Services;

class KioskFiles : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit KioskFiles(QQmlEngine *engine);
    static KioskFiles *create(QQmlEngine *engine, QJSEngine *) { return new KioskFiles(engine); }

    /// One pack, or every .parlour file in a folder. A folder with none is itself made a pack.
    Q_INVOKABLE void importPacks(const QString &path);
    Q_INVOKABLE void importLogo(const QString &file);

    /// The set-up and all packs that are not built in, but not the PIN, the scores or the usage.
    Q_INVOKABLE void exportSetup(const QString &picked);
    Q_INVOKABLE void importSetup(const QString &file);

    Q_INVOKABLE void exportUsage(const QString &picked);

private:
    Services &m_services;
    Studio &m_studio;
    KioskSettings &m_settings;
};

} // namespace parlour
