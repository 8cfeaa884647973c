#include "authoring/import/roles.h"

#include "authoring/import/columnsample.h"
#include "authoring/import/gathering.h"
#include "authoring/import/headings.h"
#include "authoring/import/questions.h"
#include "games/rng.h"

namespace parlour {

namespace {

class RoleGuesser
{
public:
    RoleGuesser(SheetLayout &layout, const RoleHints &hints)
        : m_layout(layout)
        , m_roles(layout.roles)
        , m_hints(hints)
        , m_sample(layout.rows)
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
        settleLabels();
        settleTranslations();
        settleNames();
        settleChoices();
        settleRepeats();
        findFiles();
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

    /// Those that have no role yet, and hold something.
    QList<int> spareColumns() const
    {
        QList<int> spare = guessedAs(Column::Unused);
        spare.removeIf([this](int at) { return m_sample.cellsOf(at).isEmpty(); });
        return spare;
    }

    // A list's "Label" is a picture's name. Beside a name, it is what a museum writes under it.
    void settleLabels()
    {
        const auto isLabel = [this](int at) {
            return m_roles[at].column == Column::Name && !m_hints.given.contains(at)
                && m_headings[at].meaning.startsWith("label");
        };
        const bool named = std::ranges::any_of(
            columns(), [&](int at) { return m_roles[at].column == Column::Name && !isLabel(at); });
        for (const int at : named ? columns() : QList<int>()) {
            if (isLabel(at))
                m_roles[at].column = Column::Fact;
        }
    }

    // Where all of a sort name a language, one of them is the pack's own. A list that is only
    // "Word (en)" and "Word (de)" is one of pairs.
    void settleTranslations()
    {
        const QList<int> guessed = guessedAs(Column::Name);
        if (guessed.size() == 2 && !m_roles[guessed.first()].language.isEmpty()
            && m_roles.size() - m_layout.count(Column::Unused) == 2)
            m_roles[guessed.last()] = {Column::Match};

        const auto settle = [this](Role own) {
            if (!own.language.isEmpty() && !has(own.column))
                std::ranges::replace(m_roles, own, Role{own.column});
        };
        if (const auto name = std::ranges::find(m_roles, Column::Name, &Role::column);
            name != m_roles.end())
            settle(*name);
        // The pack's own language is none of those that its names are translated into.
        for (const int at : columns()) {
            const Role role = m_roles[at];
            if (!role.language.isEmpty() && !m_roles.contains(Role{Column::Name, role.language}))
                settle(role);
        }
        for (const int at : columns()) {
            if (!m_hints.given.contains(at))
                settle(m_roles[at]);
        }
    }

    // Beside "Prénom", "Nom" is the last name. Beside both names, "Title" is Ms or Mr.
    void settleNames()
    {
        for (const int at : spareColumns()) {
            // An article goes before its noun as a first name does.
            if (m_headings[at].meaning == "article" && has(Column::Name)
                && m_sample.mostly(at, [](const QString &cell) { return cell.size() < 5; }))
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
                return m_sample.mostly(
                    at, [=](const QString &cell) { return fileKindOf(cell) == kind; });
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

    /// Where no header says so: a question, its choices, and before or after them which one is
    /// right.
    void findQuiz()
    {
        const bool headed = !m_layout.headers.isEmpty();
        QList<int> answers = spareColumns();
        answers.removeIf(
            [this](int at) { return m_headings[at].isAside || m_headings[at].isLanguage(); });
        if (answers.size() > 2 && m_sample.numbersTheRows(answers.first()) && answers.first() == 0)
            answers.removeFirst();
        if (answers.size() < 3 || has(Column::Right) || has(Column::Match) || has(Column::Choice)
            || m_hints.kind.value_or(PackKind::Quiz) != PackKind::Quiz)
            return;
        const int question =
            has(Column::Name) ? int(m_roles.indexOf(Role{Column::Name})) : answers.takeFirst();
        const bool asks = isQuiz() || m_sample.mostly(question, [](const QString &cell) {
            return cell.contains('?') || cell.count(' ') > 2;
        });

        const auto tryKey = [&](int key, const QList<int> &choices) {
            if (choices.size() < 2 || !asks || has(Column::Right)
                || !m_sample.isKeyTo(key, choices))
                return;
            for (const int at : choices)
                m_roles[at] = {Column::Choice};
            m_roles[key] = {Column::Right};
        };
        for (qsizetype count = std::min<qsizetype>(answers.size() - 1, QuizQuestion::mostChoices);
             count > 1; --count)
            tryKey(answers[count], answers.first(count));
        tryKey(answers.first(), answers.mid(1));

        // With no key, a quiz is refused, unless the user has said that it is one.
        const bool told = isQuiz() && !headed;
        if (has(Column::Right)
            || !(told || (answers.size() > 2 && m_sample.mostly(question, [](const QString &cell) {
                     return cell.endsWith('?');
                 }))))
            return;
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
                && m_sample.cellsOf(at).size() > 2 && areTruths(m_sample.cellsOf(at)))
                m_roles[at] = {Column::Right};
        }
    }

    /// The lower, the more likely a card's side. A list's other columns hold numbers, units, notes.
    int rankAsSide(int column) const
    {
        if (m_headings[column].isAside
            || (column == 0 && m_sample.numbersTheRows(column)
                && (spareColumns().size() > 2 || isQuiz())))
            return 3;
        return !m_headings[column].meaning.isEmpty() ? 0 : m_sample.annotates(column) ? 2 : 1;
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
                if (!has(Column::Right) && m_sample.isKeyTo(at, choices))
                    m_roles[at] = {Column::Right};
            }
            return;
        }

        // A card with a picture is paired with itself, unless a column plainly says otherwise.
        const bool whole = headed && !isQuiz()
                        && (pictured || people || m_sample.mostly(name, m_hints.hasPicture));
        const QList<int> explanations = guessedAs(Column::Explanation);
        if (!explanations.isEmpty() && !isQuiz()) {
            m_roles[explanations.first()] = {whole ? Column::Fact : Column::Match};
        } else if (!ranked.isEmpty()
                   && (!whole || m_headings[ranked.first().second].isLanguage())) {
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
    const ColumnSample m_sample;
    QList<Heading> m_headings;
};

} // namespace

void giveRoles(SheetLayout &layout, const RoleHints &hints)
{
    RoleGuesser(layout, hints).run();
}

} // namespace parlour
