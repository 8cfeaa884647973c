#include "packs/scratchfolder.h"

namespace parlour {

namespace {

const QString scratchPrefix = ".parlour-scratch-";
const QString scratchLock = "lock";

} // namespace

ScratchFolder::ScratchFolder(const QString &parent)
    : m_outer(parent + '/' + scratchPrefix)
    , m_lock(m_outer.isValid() ? m_outer.filePath(scratchLock) : QString())
{
    if (!isValid())
        return;
    m_lock.tryLock();
    QDir().mkdir(path());
    sweep(parent);
}

void ScratchFolder::sweep(const QString &parent)
{
    for (const QFileInfo &entry : QDir(parent).entryInfoList(
             {scratchPrefix + '*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QDir folder(entry.filePath());
        // Every lock counts as stale, but the system holds one whose program still runs.
        QLockFile lock(folder.filePath(scratchLock));
        lock.setStaleLockTime(1);
        if (folder.exists(scratchLock) && lock.tryLock()) {
            lock.unlock();
            folder.removeRecursively();
        }
    }
}

} // namespace parlour
