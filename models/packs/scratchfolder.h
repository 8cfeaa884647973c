// A folder for work in progress, which only its owner can read. It goes with this object or, if the
// program is killed, when another is made beside it.
#pragma once

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace parlour {

class ScratchFolder
{
public:
    explicit ScratchFolder(const QString &parent = QDir::tempPath());

    /// Removes those in `parent` that no running program has.
    static void sweep(const QString &parent = QDir::tempPath());

    bool isValid() const { return m_outer.isValid(); }
    QString errorString() const { return m_outer.errorString(); }

    /// It may be renamed, and is then kept.
    QString path() const { return m_outer.filePath("files"); }
    QString filePath(const QString &name) const { return path() + '/' + name; }

private:
    QTemporaryDir m_outer;
    QLockFile m_lock;
};

} // namespace parlour
