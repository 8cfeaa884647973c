#include "ui/records/history.h"

#include "ui/app/services.h"
#include "ui/players/profiles.h"

namespace parlour {

void History::ask()
{
    m_next.reset();
    fetch(std::nullopt);
}

void History::fetchMore()
{
    if (m_next)
        fetch(std::exchange(m_next, std::nullopt));
}

void History::fetch(const std::optional<PastMatch> &after)
{
    using State = HistoryFilter::State;
    static const QHash<QString, State> states{{"unfinished", State::Unfinished},
                                              {"finished", State::Over}};

    const auto take = [this, more = after.has_value()](const QList<PastMatch> &page) {
        if (page.size() == pageSize)
            m_next = page.last();

        QList<HistoryRow> rows;
        for (const PastMatch &match : page) {
            const QString id = match.opponent.profileId();
            rows.append({match, id.isEmpty() ? match.opponent.name() : profiles().nameOf(id)});
        }
        if (more)
            m_rows.append(rows);
        else
            m_rows.assign(rows);
        markLoaded();
    };
    records()
        .page({profileId(), {}, states.value(m_only, State::Any)}, pageSize, after)
        .then(asking(), take, noteProblem());
}

} // namespace parlour
