// People do things to a private room at random, and its rules are held after every step.
#include "net/family.h"
#include "net/host/rooms/roster.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

namespace {

#define HOLDS(rule) QVERIFY2(rule, qPrintable(m_story.join(", ").right(600)))

class Simulation
{
public:
    explicit Simulation(int seed)
        : m_rng(QString::number(seed), "simulation")
    {
        for (const QString &name : QStringList{"Ann", "Ben", "Cy", "Dee", "Eli", "Flo"})
            m_people[name] = {};
    }

    void step()
    {
        const QString name = m_rng.pick(m_people.keys());
        if (m_rng.chance(15))
            wait(m_rng.pick(QList<Millis>{1s, 5s, 20s, 70s, 100s, 6min}));
        else if (m_rng.chance(2))
            restart();
        else if (m_people[name].state == State::Here)
            act(name);
        else
            arrive(name);
        m_room.rig.pass(1ms);

        const host::Roster roster =
            recordIn<host::Roster>(m_room.rig.query("SELECT state FROM rooms"));
        checkPeople(roster);
        checkScreens();
    }

    /// Only someone who is being waited for runs out of time, and while two stay they play on.
    void checkMatches()
    {
        MatchRepository matches(m_room.rig.database);
        const auto ids = [](Sql &sql) { return sql.rows("SELECT id FROM matches"); };
        for (const Sql::Row &row : must(m_room.rig.database.run(ids).wait())) {
            const SavedMatch saved = must(matches.load(row[0].toString()).wait());
            Match match = must(Match::start(saved.header.setup, saved.header.pack));
            for (const Entry &entry : saved.log) {
                if (entry.cause == Cause::Away || entry.cause == Cause::Stalled)
                    HOLDS(match.awaits(*entry.seat));
                HOLDS(!match.apply(entry));
                ++seen[json::nameOf(entry.cause.value_or(Cause::Finished))];
            }
            const MatchView last = match.view({});
            if (last.ending && last.ending->seat && saved.header.players.size() > 2)
                HOLDS(peopleLeftIn(saved.header, last.out) < 2);
        }
    }

    /// How many entries had each cause.
    QMap<QString, int> seen;

private:
    enum class State { Outside, Here, Asleep };

    struct Person
    {
        State state = State::Outside;
        int id = 0;
        int wins = 0;
        bool muted = false;
        bool removed = false;
    };

    static int peopleLeftIn(const MatchHeader &header, const QList<Seat> &out)
    {
        return int(std::ranges::count_if(indexes(header.players.size()), [&](Seat seat) {
            return !out.contains(seat) && !header.players[seat].name.isEmpty();
        }));
    }

    int count(State state) const
    {
        return int(std::ranges::count(m_people, state, &Person::state));
    }

    // A place lapses after two hours, which has a test of its own.
    void wait(Millis time)
    {
        m_story.append("wait " + QString::number(time / 1s));
        if (m_room.rig.clock.now() + time < 110min)
            m_room.rig.pass(time);
    }

    void restart()
    {
        m_story.append("restart");
        m_room.rig.restart();
        for (Person &person : m_people)
            person.state = person.state == State::Here ? State::Asleep : person.state;
    }

    void arrive(const QString &name)
    {
        Person &person = m_people[name];
        const bool byToken = person.state == State::Asleep && m_rng.chance(70);
        m_story.append(name + (byToken ? QString(" wakes") : QString(" enters")));
        const bool empty = count(State::Outside) == m_people.size();
        Guest &guest = byToken ? m_room.wake(name)
                               : m_room.enter(name, m_rng.chance(40) ? QString("Sam") : name);
        if (person.removed || (m_locked && person.id == 0)) {
            HOLDS(guest.awaitBye() == (person.removed ? QString("removed") : QString("locked")));
            return;
        }

        QCOMPARE(guest.at("bye.code").toString(), "");
        if (empty && person.id == 0) {
            for (Person &other : m_people)
                other.id = other.wins = 0;
        }
        HOLDS(person.id == 0 || person.id == guest.self("id").toInt());
        person.id = guest.self("id").toInt();
        person.state = State::Here;
    }

    void act(const QString &name)
    {
        static const QStringList deeds{"leave", "sleep", "sleep", "stand", "sit",  "sit", "ready",
                                       "ready", "ready", "move",  "move",  "move", "move"};
        Person &person = m_people[name];
        if (person.id == m_owner && m_rng.chance(60)) {
            govern(name);
            return;
        }
        const QString deed = m_rng.pick(deeds);
        m_story.append(name + ' ' + deed);
        if (deed == "sleep") {
            m_room.sleep(name);
            person.state = State::Asleep;
        } else if (deed == "move" && m_room[name].at("view").isObject()) {
            m_room[name].play(QString("{'cell': %1, 'action': '%2', 'text': 'Aaaaa'}")
                                  .arg(m_rng.below(9))
                                  .arg(m_rng.pick(QStringList{"next", "guess", "giveUp"})));
        } else if (m_room[name].ask(deed) == "left") {
            person.state = State::Outside;
        }
    }

    void govern(const QString &name)
    {
        static const QStringList deeds{"lock",  "mute", "remove", "start", "start",
                                       "start", "fill", "stop",   "choose"};
        static const QStringList games{
            "'game': 'tictactoe'", Family::memoryFor(4),
            "'game': 'chin', 'pack': 'faces', 'seats': ['person', 'person', 'person']",
            "'game': 'chin', 'pack': 'faces', 'options': {'race': true}"};
        const QString deed = m_rng.pick(deeds);
        const QString other = m_rng.pick(m_people.keys());
        const bool on = m_rng.chance(50);
        if (deed == "remove" && std::ranges::count(m_people, true, &Person::removed) == 2)
            return;

        m_story.append(name + ' ' + deed + ' ' + other);
        Person &target = m_people[other];
        if (m_room[name].ask(deed, {{"member", target.id},
                                    {"on", on},
                                    {"choice", object('{' + m_rng.pick(games) + '}')}})
            != "ok")
            return;
        if (deed == "lock")
            m_locked = on;
        if (deed == "mute")
            target.muted = on;
        if (deed == "remove")
            target = {.removed = true};
    }

    void checkPeople(const host::Roster &roster)
    {
        HOLDS(roster.members.size() == m_people.size() - count(State::Outside));
        HOLDS(roster.locked == m_locked);
        HOLDS(roster.owner == m_owner || !roster.find(m_owner));
        HOLDS(roster.members.isEmpty() || roster.find(roster.owner));
        m_owner = roster.owner;

        for (Person &person : m_people) {
            const host::Member *member = roster.find(person.id);
            HOLDS((member != nullptr) == (person.state != State::Outside));
            if (!member)
                continue;
            HOLDS(member->muted == person.muted);
            HOLDS(member->wins >= std::exchange(person.wins, member->wins));
            HOLDS(roster.players.count(person.id) <= 1);
            HOLDS(std::ranges::count(roster.members, member->name, &host::Member::name) == 1);
            HOLDS(!member->seat
                  || (std::ranges::count(roster.members, member->seat, &host::Member::seat) == 1
                      && roster.choice.seats[*member->seat].bot().isEmpty()));
        }
    }

    void checkScreens()
    {
        QJsonValue views;
        for (const QString &name : m_people.keys()) {
            if (m_people[name].state != State::Here)
                continue;
            const Guest &guest = m_room[name];
            QCOMPARE(guest.at("bye.code").toString(), "");
            const bool playing = guest.at("room.playing").toBool();
            const bool hasBot =
                guest.at("room.choice.seats").toVariant().toStringList().join("").contains("bot");
            HOLDS(playing || !hasBot || guest.self("waiting") == false
                  || guest.at("room.offer").isObject());
            if (!playing)
                continue;

            QStringList names;
            for (const QJsonValue player : guest.at("match.players").toArray())
                names.append(player["name"].toString(QString::number(names.size())));
            HOLDS(names.removeDuplicates() == 0);
            HOLDS(views.isNull() || views == guest.at("match.id"));
            views = guest.at("match.id");
        }
    }

    Rng m_rng;
    Family m_room{Family::memoryFor(3), {}};
    QMap<QString, Person> m_people;
    int m_owner = 0;
    bool m_locked = false;
    QStringList m_story;
};

} // namespace

class SimulationTest : public QObject
{
    Q_OBJECT

private slots:
    // PARLOUR_SEEDS sets how many rooms.
    void roomHoldsItsRulesWhateverPeopleDo()
    {
        QSet<QString> causes;
        for (int seed = 0; seed < qEnvironmentVariable("PARLOUR_SEEDS", "6").toInt(); ++seed) {
            Simulation simulation(seed);
            for (int step = 0; step < 200 && !QTest::currentTestFailed(); ++step)
                simulation.step();
            simulation.checkMatches();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("Seed " + QString::number(seed)));
            causes += QSet<QString>(simulation.seen.keyBegin(), simulation.seen.keyEnd());
        }
        for (const QString &cause : QStringList{"left", "away", "stalled", "stopped"})
            QVERIFY2(causes.contains(cause), qPrintable("No match had " + cause));
    }
};

PARLOUR_TEST(SimulationTest)
#include "tst_simulation.moc"
