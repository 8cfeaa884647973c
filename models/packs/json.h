// Converts plain structs to and from JSON, with errors that name the place of the fault.
//
// A struct lists its keys once, for both directions:
//
//     static void fields(auto &self, auto &&field)
//     {
//         field("name", self.name, json::Required);
//         field("fact", self.fact);
//     }
//
// An enum is written by name. It needs `jsonNames(Enum)` beside it: the names in order of value.
#pragma once

#include "packs/expected.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <chrono>
#include <optional>
#include <span>

namespace parlour {

using Millis = std::chrono::milliseconds;

namespace json {

/// An optional field keeps its default when the key is missing, and is not written when empty.
enum Presence { Optional, Required };

template<typename T>
concept Record = requires(T &value) { T::fields(value, nullptr); };

template<typename T>
concept Enum = std::is_enum_v<T>;

/// A type that is written as one text, as a value or as a key.
template<typename T>
concept Textual = requires(const T &value) { T::fromText(value.toText()); };

template<Enum T>
QString nameOf(T value)
{
    return QString::fromLatin1(jsonNames(value).at(size_t(value)));
}

template<Enum T>
QStringList namesOf()
{
    QStringList all;
    for (const char *name : jsonNames(T{}))
        all.append(QLatin1String(name));
    return all;
}

template<Enum T>
std::optional<T> named(const QString &name)
{
    const auto names = jsonNames(T{});
    for (size_t i = 0; i < names.size(); ++i) {
        if (name == QLatin1String(names[i]))
            return T(i);
    }
    return std::nullopt;
}

template<Record T>
QJsonObject write(const T &record);

/// Holds the overloads for writing, so that they can call each other in any order.
struct Writer
{
    static QJsonValue write(const QJsonValue &value) { return value; }
    static QJsonValue write(Millis value) { return qint64(value.count()); }
    static QJsonValue write(Enum auto value) { return nameOf(value); }
    static QJsonValue write(const Textual auto &value) { return value.toText(); }
    static QJsonValue write(const Record auto &value) { return json::write(value); }

    template<typename T>
    static QJsonValue write(const std::optional<T> &value)
    {
        return value ? write(*value) : QJsonValue();
    }

    template<typename T>
    static QJsonValue write(const QList<T> &values)
    {
        QJsonArray array;
        for (const T &value : values)
            array.append(write(value));
        return array;
    }

    template<typename Key, typename T>
    static QJsonValue write(const QMap<Key, T> &values)
    {
        QJsonObject object;
        for (auto it = values.begin(); it != values.end(); ++it)
            object.insert(write(it.key()).toString(), write(it.value()));
        return object;
    }

    static void put(QJsonObject &object, const char *key, const QJsonValue &value, Presence need);
};

template<Record T>
QJsonObject write(const T &record)
{
    QJsonObject object;
    T::fields(record, [&](const char *key, const auto &value, Presence need = Optional) {
        Writer::put(object, key, Writer::write(value), need);
    });
    return object;
}

/// A path such as `cards[3].name`. It lives on the stack, and is spelled out only for a message.
struct Place
{
    const Place *parent = nullptr;
    QAnyStringView key;
    qsizetype index = -1;

    QString toString() const;
};

/// Fills structs from JSON, and keeps the first fault that it meets.
class Reader
{
public:
    explicit Reader(QStringList *unknownKeys)
        : m_unknownKeys(unknownKeys)
    {}

    const std::optional<Error> &error() const { return m_error; }

    void read(const QJsonValue &json, bool &target, const Place &place);
    void read(const QJsonValue &json, int &target, const Place &place);
    void read(const QJsonValue &json, qint64 &target, const Place &place);
    void read(const QJsonValue &json, double &target, const Place &place);
    void read(const QJsonValue &json, Millis &target, const Place &place);
    void read(const QJsonValue &json, QString &target, const Place &place);
    void read(const QJsonValue &json, QJsonObject &target, const Place &place);

    template<Enum T>
    void read(const QJsonValue &json, T &target, const Place &place)
    {
        target = T(readChoice(json, jsonNames(target), place));
    }

    template<typename T>
    void read(const QJsonValue &json, std::optional<T> &target, const Place &place)
    {
        if (json.isNull())
            return;
        T value{};
        read(json, value, place);
        target = std::move(value);
    }

    template<typename T>
    void read(const QJsonValue &json, QList<T> &target, const Place &place)
    {
        const QJsonArray array = readArray(json, place);
        target.resize(array.size());
        for (qsizetype i = 0; i < array.size(); ++i)
            read(array[i], target[i], {&place, {}, i});
    }

    template<typename Key, typename T>
    void read(const QJsonValue &json, QMap<Key, T> &target, const Place &place)
    {
        QJsonObject object;
        read(json, object, place);
        for (const QString &name : object.keys()) {
            if constexpr (Textual<Key>)
                read(object.value(name), target[Key::fromText(name)], {&place, name});
            else
                read(object.value(name), target[name], {&place, name});
        }
    }

    template<Textual T>
    void read(const QJsonValue &json, T &target, const Place &place)
    {
        QString text;
        read(json, text, place);
        target = T::fromText(text);
    }

    template<Record T>
    void read(const QJsonValue &json, T &target, const Place &place)
    {
        QJsonObject object;
        read(json, object, place);
        QList<const char *> known;
        T::fields(target, [&](const char *key, auto &value, Presence need = Optional) {
            const Place inner{&place, key};
            if (const auto found = take(object, key, need, inner, known))
                read(*found, value, inner);
        });
        noteUnknownKeys(object, known, place);
    }

private:
    std::optional<QJsonValue> take(const QJsonObject &object, const char *key, Presence need,
                                   const Place &place, QList<const char *> &known);
    QJsonArray readArray(const QJsonValue &json, const Place &place);
    size_t readChoice(const QJsonValue &json, std::span<const char *const> names,
                      const Place &place);
    void noteUnknownKeys(const QJsonObject &object, const QList<const char *> &known,
                         const Place &place);
    void fail(const Place &place, const QString &problem);

    QStringList *m_unknownKeys;
    std::optional<Error> m_error;
};

/// Keys that T does not have are skipped. Their places are added to `unknownKeys`, if given.
template<Record T>
Expected<T> read(const QJsonObject &object, QStringList *unknownKeys = nullptr)
{
    T record{};
    Reader reader(unknownKeys);
    reader.read(object, record, {});
    if (reader.error())
        return *reader.error();
    return record;
}

/// Parses text that holds one object. An error names the line.
Expected<QJsonObject> parse(const QByteArray &text);

/// The object on one line, with its keys in order: equal objects give equal text.
QByteArray compact(const QJsonObject &object);

} // namespace json
} // namespace parlour
