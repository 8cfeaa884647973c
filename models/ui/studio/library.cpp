#include "ui/studio/library.h"

#include "ui/app/services.h"
#include "ui/media/pictureproviders.h"

namespace parlour {

void Library::componentComplete()
{
    Query::componentComplete();
    wire(*this);
}

void Library::ask()
{
    const Promise<QList<LibraryRow>> drafted;
    QThreadPool::globalInstance()->start([drafted, drafts = services().drafts] {
        QList<LibraryRow> rows;
        for (const Pack &pack : drafts.list()) {
            const QString cover = isSafeMediaPath(coverFor(pack))
                                    ? fileUrl(drafts.folderOf(pack.id) + '/' + coverFor(pack))
                                    : QString();
            rows.append({{.id = pack.id,
                          .kind = pack.kind,
                          .title = pack.title,
                          .size = int(pack.itemCount())},
                         cover,
                         false,
                         true});
        }
        drafted.keep(rows);
    });

    drafted.reply().then(asking(), [this](const QList<LibraryRow> &rows) {
        services().packs.leftovers().then(asking(),
                                          std::bind_front(&Library::addLeftovers, this, rows));
    });
}

void Library::addLeftovers(QList<LibraryRow> drafts, const QList<PackSummary> &leftovers)
{
    for (const PackSummary &pack : leftovers) {
        if (std::ranges::none_of(drafts,
                                 [&](const LibraryRow &row) { return row.pack.id == pack.id; }))
            drafts.append(LibraryRow{pack, pictureUrl(pack.cover)});
    }
    records().packs().then(asking(), std::bind_front(&Library::show, this, drafts));
}

void Library::show(QList<LibraryRow> own, const QList<PackSummary> &installed)
{
    QList<LibraryRow> builtIn;
    for (PackSummary pack : installed) {
        pack.title = pack.titleIn(language());
        const auto draft =
            std::ranges::find(own, pack.id, [](const LibraryRow &row) { return row.pack.id; });
        if (draft != own.end())
            draft->installed = true;
        else
            (pack.builtIn ? builtIn : own).append({pack, pictureUrl(pack.cover), true});
    }
    m_own.assign(own);
    m_builtIn.assign(builtIn);
    markLoaded();
}

} // namespace parlour
