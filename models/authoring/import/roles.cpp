#include "authoring/import/roles.h"

#include "authoring/import/gathering.h"
#include "authoring/import/headerrow.h"
#include "authoring/import/headings.h"
#include "authoring/import/quizsheet.h"
#include "games/rng.h"

#include <QSet>

namespace parlour {

namespace {

constexpr qsizetype rowsSampled = 200;

class RoleGuesser
{
public:
    RoleGuesser(SheetLayout &layout, const RoleHints &hints)
        : m_layout(layout)
        , m_roles(layout.roles)
        , m_hints(hints)
        , m_rows(layout.rows.mid(0, rowsSampled))
        , m_headings(headingsOf(layout.headers))
    {
        qsizetype width = m_headings.size();
        for (const TableRow &row : std::as_const(layout.rows))
            width = std::max(width, row.cells.size());
        m_headings.resize(width);
        m_roles.resize(width);
    }

    void run()
    {
        for (const int at : columns())
            m_roles[at] =
                m_hints.given.value(at, m_headings[at].isLanguage() ? Role() : m_headings[at].role);
        settleTranslations();
        settleNames();
        settleChoices();
        settleRepeats();
        findFiles();
        if (m_layout.headers.isEmpty())
            findQuiz();
        fillSides();
        findTruths();

        m_layout.order.clear();
        for (const int at : columns())
            m_layout.order.append(at);
        std::ranges::stable_sort(m_layout.order, {},
                                 [this](qsizetype at) { return m_headings[at].number; });
    }

private:
    QList<int> columns() const { return indexes(m_roles.size()); }
    bool has(Column column) const { return m_layout.has(column); }

    /// The columns with this role, of those that are being guessed.
    QList<int> guessedAs(Column column) const
    {
        QList<int> found = columns();
        found.removeIf(
            [&](int at) { return m_roles[at].column != column || m_hints.given.contains(at); });
        return found;
    }

    QStringList cellsOf(int column) const
    {
        QStringList cells;
        for (const TableRow &row : m_rows)
            cells.append(row.cells.value(column));
        cells.removeAll(QString());
        return cells;
    }

    bool mostly(int column, const std::function<bool(const QString &)> &test) const
    {
        const QStringList cells = cellsOf(column);
        return std::ranges::count_if(cells, test) * 2 > cells.size();
    }

    /// Those that have no role yet, and hold something.
    QList<int> spareColumns() const
    {
        QList<int> spare = guessedAs(Column::Unused);
        spare.removeIf([this](int at) { return cellsOf(at).isEmpty(); });
        return spare;
    }

    // Where all of a sort name a language, one of them is the pack's own. A list that is only
    // "Word (en)" and "Word (de)" is one of pairs.
    void settleTranslations()
    {
        const QList<int> names = guessedAs(Column::Name);
        const QString own = names.isEmpty() ? QString() : m_roles[names.first()].language;
        if (names.size() == 2 && !own.isEmpty()
            && m_roles.size() - m_layout.count(Column::Unused) == 2)
            m_roles[names.last()] = {Column::Match};

        for (const int at : columns()) {
            const Role role = m_roles[at];
            if (role.language.isEmpty() || has(role.column) || m_hints.given.contains(at))
                continue;
            const Role wanted =
                m_roles.contains(Role{role.column, own}) ? Role{role.column, own} : role;
            std::ranges::replace(m_roles, wanted, Role{role.column});
        }
    }

    // Beside "Prénom", "Nom" is the last name. Beside both names, "Title" is Ms or Mr.
    void settleNames()
    {
        for (const int at : spareColumns()) {
            // An article goes before its noun as a first name does.
            if (m_headings[at].meaning == "article" && has(Column::Name)
                && mostly(at, [](const QString &cell) { return cell.size() < 5; }))
                m_roles[at] = {Column::FirstName};
        }
        for (const int at : guessedAs(Column::Name)) {
            if (has(Column::FirstName) || has(Column::LastName))
                m_roles[at] = {!has(Column::LastName)    ? Column::LastName
                               : !has(Column::FirstName) ? Column::FirstName
                                                         : Column::Unused};
        }
    }

    void settleChoices()
    {
        const QList<int> choices = guessedAs(Column::Choice);
        const bool hasKey = has(Column::Right) || has(Column::Match);
        // After "Correct answer", "Answer 2" and "Answer 3" are the wrong ones.
        const bool followKey = hasKey && std::ranges::all_of(choices, [this](int at) {
                                   return m_headings[at].number > 1;
                               });
        for (const int at : choices) {
            if (followKey)
                m_roles[at].column = Column::Wrong;
            else if (!hasKey && choices.size() == 1)
                m_roles[at].column = Column::Match;
        }
        for (const int at : spareColumns()) {
            if (m_headings[at].meaning == "time" && isQuiz())
                m_roles[at] = {Column::Seconds};
        }
    }

    void settleRepeats()
    {
        for (const int at : columns()) {
            const Role role = m_roles[at];
            const bool taken =
                m_roles.first(at).contains(role) || m_hints.given.values().contains(role);
            if (!taken || comesInNumbers(role.column) || m_hints.given.contains(at))
                continue;
            const Role second{role.column == Column::Name    ? Column::Match
                              : role.column == Column::Image ? Column::MatchImage
                                                             : Column::Unused};
            m_roles[at] = m_roles.contains(second) ? Role() : second;
        }
    }

    void findFiles()
    {
        for (const int at : spareColumns()) {
            const auto holds = [&](FileKind kind) {
                return mostly(at, [=](const QString &cell) { return fileKindOf(cell) == kind; });
            };
            const Column wanted = holds(FileKind::Sound)    ? Column::Sound
                                : !holds(FileKind::Picture) ? Column::Unused
                                : has(Column::Image)        ? Column::MatchImage
                                                            : Column::Image;
            if (!has(wanted))
                m_roles[at] = {wanted};
        }
    }

    bool isQuiz() const
    {
        return m_hints.kind == PackKind::Quiz || has(Column::Right) || has(Column::Wrong)
            || has(Column::Choice);
    }

    bool numbersTheRows(int column) const
    {
        const QStringList cells = cellsOf(column);
        for (qsizetype at = 0; at < cells.size(); ++at) {
            if (cells[at].toDouble() != cells.first().toDouble() + double(at)
                || !isNumeric(cells[at]))
                return false;
        }
        return true;
    }

    /// Whether each of its cells repeats one of the choices, or counts to one.
    bool isKeyTo(int column, const QList<int> &choices) const
    {
        return std::ranges::all_of(m_rows, [&](const TableRow &row) {
            const QString key = row.cells.value(column).toUpper();
            for (int number = 0; number < choices.size(); ++number) {
                const QString choice = row.cells.value(choices[number]).toUpper();
                if (!choice.isEmpty()
                    && (key == choice || key.section(',', 0, 0) == QString::number(number + 1)
                        || key == QChar('A' + number)))
                    return true;
            }
            return false;
        });
    }

    /// With no header: a question, its choices, and before or after them which one is right.
    void findQuiz()
    {
        QList<int> answers = spareColumns();
        if (answers.size() > 2 && numbersTheRows(answers.first()))
            answers.removeFirst();
        if (answers.size() < 3 || has(Column::Name) || has(Column::Right) || has(Column::Match)
            || m_hints.kind.value_or(PackKind::Quiz) != PackKind::Quiz)
            return;
        const int question = answers.takeFirst();
        const bool asks = mostly(question, [](const QString &cell) {
            return cell.contains('?') || cell.count(' ') > 2;
        });

        for (const int key : {answers.last(), answers.first()}) {
            QList<int> choices = answers;
            choices.removeAll(key);
            if (choices.size() < 2 || !(asks || isQuiz()) || !isKeyTo(key, choices))
                continue;
            for (const int at : std::as_const(choices))
                m_roles[at] = {Column::Choice};
            m_roles[key] = {Column::Right};
            return;
        }

        const bool looksLikeOne = answers.size() > 2 && mostly(question, [](const QString &cell) {
                                      return cell.endsWith('?');
                                  });
        if (!looksLikeOne && !isQuiz())
            return;
        const bool told = isQuiz();
        for (const int at : std::as_const(answers))
            m_roles[at] = {!told                   ? Column::Choice
                           : at == answers.first() ? Column::Right
                                                   : Column::Wrong};
    }

    /// Statements that are true or false are a quiz, not pairs.
    void findTruths()
    {
        for (const int at : guessedAs(Column::Match)) {
            if (m_hints.kind.value_or(PackKind::Quiz) == PackKind::Quiz && !has(Column::Right)
                && cellsOf(at).size() > 2 && areTruths(cellsOf(at)))
                m_roles[at] = {Column::Right};
        }
    }

    /// The lower, the more likely a card's side. A list's other columns hold numbers, units, notes.
    int rankAsSide(int column) const
    {
        const QStringList cells = cellsOf(column);
        const qsizetype different = QSet(cells.begin(), cells.end()).size();
        const bool repeatsAnother =
            std::ranges::any_of(indexes(column), [&](int at) { return cellsOf(at) == cells; });
        if (m_headings[column].isLanguage())
            return 0;
        if (m_headings[column].isAside
            || (column == 0 && numbersTheRows(column) && (spareColumns().size() > 2 || isQuiz())))
            return 3;
        return repeatsAnother || cells.size() * 2 < m_rows.size()
                    || (different * 2 <= cells.size() && cells.size() > 1)
                 ? 2
                 : 1;
    }

    void fillSides()
    {
        QList<std::pair<int, int>> ranked;
        for (const int at : spareColumns())
            ranked.append({rankAsSide(at), at});
        std::ranges::sort(ranked);

        const bool headed = !m_layout.headers.isEmpty();
        const bool pictured = has(Column::Image);
        const bool people =
            has(Column::LastName) && std::ranges::any_of(m_headings, [](const Heading &one) {
                return one.role.column == Column::FirstName;
            });
        const bool named = has(Column::Name);
        if (!has(Column::Name) && !has(Column::FirstName) && !has(Column::LastName)
            && !ranked.isEmpty() && !(ranked.first().first == 3 && (pictured || isQuiz())))
            m_roles[ranked.takeFirst().second] = {Column::Name};
        const int name = int(m_roles.indexOf(Role{Column::Name}));
        if (has(Column::Match) || has(Column::MatchImage) || has(Column::Right)
            || m_hints.kind == PackKind::Faces)
            return;
        if (has(Column::Choice)) {
            QList<int> choices = guessedAs(Column::Choice);
            std::ranges::stable_sort(choices, {}, [this](int at) { return m_headings[at].number; });
            for (const auto &[rank, at] : std::as_const(ranked)) {
                if (!has(Column::Right) && isKeyTo(at, choices))
                    m_roles[at] = {Column::Right};
            }
            return;
        }

        // A card with a picture is paired with itself, unless a column plainly says otherwise.
        const bool whole =
            headed && !isQuiz() && (pictured || people || mostly(name, m_hints.hasPicture));
        const QList<int> explanations = guessedAs(Column::Explanation);
        if (!explanations.isEmpty() && !isQuiz()) {
            m_roles[explanations.first()] = {whole ? Column::Fact : Column::Match};
        } else if (!ranked.isEmpty() && (!whole || ranked.first().first == 0)) {
            const auto [rank, match] = ranked.takeFirst();
            m_roles[match] = {Column::Match};
            if (!named && match < name)
                std::swap(m_roles[match], m_roles[name]);
        }
        if (!headed && !ranked.isEmpty() && ranked.first().first == 1 && !has(Column::Fact))
            m_roles[ranked.first().second] = {Column::Fact};
    }

    SheetLayout &m_layout;
    QList<Role> &m_roles;
    const RoleHints &m_hints;
    const QList<TableRow> m_rows;
    QList<Heading> m_headings;
};

} // namespace

void giveRoles(SheetLayout &layout, const RoleHints &hints)
{
    RoleGuesser(layout, hints).run();
}

} // namespace parlour
