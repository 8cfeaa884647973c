// What staff bring to a kiosk and take from it. Each is a job.
#pragma once

#include <QObject>

namespace parlour {

class Jobs;
class KioskSettings;
struct PackTransfer;
struct Services;

class KioskFiles : public QObject
{
    Q_OBJECT

public:
    KioskFiles(Services &services, Jobs &jobs, const PackTransfer &transfer,
               KioskSettings &settings);

    /// One pack, or every .parlour file in a folder. A folder with none is itself made a pack.
    Q_INVOKABLE void importPacks(const QString &path);
    Q_INVOKABLE void importLogo(const QString &file);

    /// The set-up and all packs that are not built in, but not the PIN, the scores or the usage.
    Q_INVOKABLE void exportSetup(const QString &picked);
    Q_INVOKABLE void importSetup(const QString &file);

    Q_INVOKABLE void exportUsage(const QString &picked);

private:
    Services &m_services;
    Jobs &m_jobs;
    const PackTransfer &m_transfer;
    KioskSettings &m_settings;
};

} // namespace parlour
