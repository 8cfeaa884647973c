// What an operator does with a server's packs from the command line, while it runs or not.
#pragma once

#include "commandline.h"
#include "storage/sharing.h"

#include <QUrl>

namespace parlour {

class PackCommands
{
public:
    /// `url` is how people reach the server. If it is empty, the server's own word is taken.
    PackCommands(Database &database, QUrl url);

    ExitStatus add(const QString &path, const std::optional<Sharing> &sharing);
    ExitStatus share(const QString &id, const Sharing &sharing);
    ExitStatus list();
    /// Says first what goes with it.
    ExitStatus remove(const QString &id);

private:
    QString whoHas(const SharedPack &shared) const;

    PackRepository m_packs;
    SharingRepository m_sharing;
    QUrl m_url;
};

} // namespace parlour
