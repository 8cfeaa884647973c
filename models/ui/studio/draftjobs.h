// The work on the open draft that takes time, and so runs as a job.
#pragma once

#include "ui/files/jobs.h"
#include "ui/studio/packtransfer.h"

namespace parlour {

class Draft;
class PickedFiles;
class Studio;

class DraftJobs : public QObject
{
    Q_OBJECT

public:
    DraftJobs(Draft &draft, Studio &studio, Jobs &jobs, const PackTransfer &transfer);

    /// Adds the items that the request makes. `seen` is the report that the user has seen already,
    /// and `picked` keeps the files there.
    void add(ImportRequest request, const Report &seen, const std::shared_ptr<PickedFiles> &picked);
    Q_INVOKABLE void setFile(const QString &place, const QString &file, bool isSound);
    /// Ends in readyToTry(), with the options that are to replace the game's usual ones.
    Q_INVOKABLE void tryOut(const QVariantMap &options);
    /// Puts it into the library, and ends in finished(), or in blocked() if it has errors.
    Q_INVOKABLE void finish();
    Q_INVOKABLE void exportTo(const QString &folder);
    /// Goes back to what the library has, if anything. Ends in finished().
    Q_INVOKABLE void discard();

signals:
    /// With the pack for a lobby's choice `trial`.
    void readyToTry(const QVariant &trial, const QVariantMap &options);
    /// With the place of the first new item in its list.
    void added(int first);
    void finished();
    void blocked();

private:
    Draft &m_draft;
    Studio &m_studio;
    Jobs &m_jobs;
    const Drafts &m_drafts;
    PackRepository &m_packs;
};

} // namespace parlour
