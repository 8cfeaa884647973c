// People in one room, each on a device with a key of its own. The first is Ann, who owns it.
#pragma once

#include "net/rig.h"

#include <map>

namespace parlour::test {

class Family
{
public:
    /// The fields are those of POST /rooms.
    Family(const QString &fields, const QStringList &names)
        : code(rig.room(fields))
    {
        for (const QString &name : names)
            enter(name);
    }

    static QString memoryFor(int seats)
    {
        return "'game': 'memory', 'pack': 'deck', 'options': {'mode': 'versus'}, 'seats': ['"
             + QStringList(seats, "person").join("', '") + "']";
    }

    /// Up to date with the room.
    Guest &operator[](const QString &name) { return m_people.at(name)->sync(); }

    /// As from the first page, with the device's key and no token.
    Guest &enter(const QString &name, const QString &typed = {})
    {
        return connect(name, QString("'name': '%1', 'device': 'the key of the device of %2'")
                                 .arg(typed.isEmpty() ? name : typed, name));
    }

    /// Waits until the host has noticed.
    void sleep(const QString &name)
    {
        Guest &guest = (*this)[name];
        const QVariant before = version();
        guest.cut();
        awaitThat([&] { return version() != before; }, name + " to be missed");
    }

    Guest &wake(const QString &name) { return connect(name, m_people.at(name)->returning()); }

    /// Turns up two cards of Memory that differ, and waits for them to turn back.
    void miss(const QString &name)
    {
        for (const int cell : {0, 1})
            QCOMPARE((*this)[name].play(QString("{'cell': %1}").arg(cell)), "ok");
        QCOMPARE((*this)[name].at("view.game.missed"), true);
        rig.pass(std::chrono::seconds(1));
    }

    /// The limit on messages goes by real time, in which an hour here takes a second.
    Rig rig{{.limits = {.messages = {1000000, Millis(1)}}, .fixedSeed = "family"}};
    const QString code;

private:
    QVariant version() { return rig.query("SELECT version FROM rooms"); }

    Guest &connect(const QString &name, const QString &hello)
    {
        return *(m_people[name] = std::make_unique<Guest>(rig.port, code, hello));
    }

    std::map<QString, std::unique_ptr<Guest>> m_people;
};

} // namespace parlour::test
