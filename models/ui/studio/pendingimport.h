// An import on its way in: the user sees how it is read, changes that, and says whether it updates
// a pack that is already there. It goes into the library, or into the open draft.
#pragma once

#include "storage/settings.h"
#include "ui/files/jobs.h"
#include "ui/files/picked.h"
#include "ui/studio/importpreview.h"
#include "ui/studio/packtransfer.h"

namespace parlour {

class Draft;
class DraftJobs;

class PendingImport : public QObject
{
    Q_OBJECT
    Q_PROPERTY(parlour::ImportPreview *preview READ preview CONSTANT)

public:
    PendingImport(Jobs &jobs, const PackTransfer &transfer, const Draft &draft,
                  DraftJobs &draftJobs, SettingRepository &settings, bool atKiosk);

    ImportPreview *preview() { return &m_preview; }

    /// Paths or URLs. With `adding`, they go into the open draft if it can take them.
    Q_INVOKABLE void bringFiles(const QStringList &files, bool adding);
    Q_INVOKABLE void bringText(const QString &text, bool adding);
    /// Whatever has been copied: text, or files.
    Q_INVOKABLE void paste(bool adding);
    /// Whether what has been copied is more than one field's worth.
    Q_INVOKABLE static bool canPasteList();

    /// Goes on with what the preview shows.
    Q_INVOKABLE void accept();
    /// The answers to twinFound().
    Q_INVOKABLE void update() { takeIn(m_twin); }
    Q_INVOKABLE void keepBoth();

signals:
    /// Another import takes the place of this one.
    void replacing();
    void previewWanted();
    /// The library has a pack of this title, or one that was made from a source of this name.
    void twinFound(const QString &title);
    /// `kind` is empty if it is only a draft so far.
    void imported(const QString &id, const QString &kind, const QString &summary,
                  bool hasUnnamedPhotos, bool hasNewFaces);

private:
    void start(const QStringList &files, const QString &text, bool adding);
    void rememberColumns();
    void takeIn(const QString &replaced);

    Jobs &m_jobs;
    const PackTransfer &m_transfer;
    const Draft &m_draft;
    DraftJobs &m_draftJobs;
    SettingRepository &m_settings;
    bool m_atKiosk;

    /// A phone's files are copies, which last as long as this does.
    std::shared_ptr<PickedFiles> m_picked;
    ImportPreview m_preview{this};
    bool m_adding = false;
    QList<PackSummary> m_library;
    QString m_twin;
};

} // namespace parlour
