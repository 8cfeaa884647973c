// The Studio's work on whole packs: making, copying, exporting, printing and deleting them. Each
// is a job, which changes nothing in the library until its last step.
#pragma once

#include "ui/files/jobs.h"
#include "ui/studio/packtransfer.h"

namespace parlour {

class Studio : public QObject
{
    Q_OBJECT

public:
    Studio(Jobs &jobs, const PackTransfer &transfer);

    // These end in drafted().
    Q_INVOKABLE void make(const QString &kind);
    Q_INVOKABLE void edit(const QString &id);
    Q_INVOKABLE void copy(const QString &id);

    Q_INVOKABLE void exportPack(const QString &id, const QString &picked);
    /// `what` and `paper` are as on the command line.
    Q_INVOKABLE void printPack(const QString &id, const QString &what, const QString &paper,
                               const QString &picked);
    Q_INVOKABLE static QString usualPaper() { return json::nameOf(parlour::usualPaper()); }
    /// With its draft, its saved games and its replays. Its scores stay.
    Q_INVOKABLE void remove(const QString &id);

signals:
    /// The library's packs or drafts have changed.
    void changed();
    void drafted(const QString &id);

private:
    void draftFrom(const QString &id, bool asCopy);

    Jobs &m_jobs;
    const PackTransfer &m_transfer;
    const Drafts &m_drafts;
};

} // namespace parlour
