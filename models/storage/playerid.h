// Who takes a seat, or whom a match was played against. It is text only on the wire and in the
// database.
#pragma once

#include <QMetaType>
#include <QString>

namespace parlour {

class PlayerId
{
public:
    enum class Kind {
        /// Someone with no profile, or whoever comes to an open seat.
        Person,
        Bot,
        Profile,
        /// A server gives other players by name, in place of their profiles.
        Named,
        /// As an opponent: nobody, or several.
        Solo,
        Group,
        /// Text that is none of these.
        Unknown,
    };

    PlayerId() = default;
    explicit PlayerId(Kind kind, QString detail = {})
        : m_kind(kind)
        , m_detail(std::move(detail))
    {}

    static PlayerId ofBot(const QString &kind) { return PlayerId(Kind::Bot, kind); }
    static PlayerId ofProfile(const QString &id) { return PlayerId(Kind::Profile, id); }

    /// "person", "bot:KIND", "profile:ID", "player:NAME", "solo" or "group".
    static PlayerId fromText(const QString &text);
    QString toText() const;

    Kind kind() const { return m_kind; }
    bool isPerson() const { return m_kind == Kind::Person; }

    // Each is empty for any other kind.
    QString bot() const { return detailIf(Kind::Bot); }
    QString profileId() const { return detailIf(Kind::Profile); }
    QString name() const { return detailIf(Kind::Named); }

    bool operator==(const PlayerId &) const = default;
    bool operator<(const PlayerId &other) const { return toText() < other.toText(); }

private:
    QString detailIf(Kind kind) const { return m_kind == kind ? m_detail : QString(); }

    Kind m_kind = Kind::Person;
    QString m_detail;
};

} // namespace parlour
