// Passes a pack or a link to the Parlour that is already open, as only that one can save. Each is a
// small file in a folder that the open one watches.
#pragma once

#include <QFileSystemWatcher>

namespace parlour {

class Inbox : public QObject
{
    Q_OBJECT

public:
    /// For the app that has the data folder.
    Inbox(const QString &dataFolder, QObject *parent);

    /// False, and nothing is sent, if no Parlour has that data folder open.
    static bool send(const QString &dataFolder, const QString &item);

signals:
    void received(const QString &item);

private:
    void collect();

    QString m_folder;
    QFileSystemWatcher m_watcher;
};

} // namespace parlour
