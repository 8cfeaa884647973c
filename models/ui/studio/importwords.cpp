#include "ui/studio/importwords.h"

#include <QHash>

namespace parlour {

QString ImportWords::ofKind(const QString &name)
{
    return name == "deck" ? tr("Pairs") : name == "faces" ? tr("Faces") : tr("Quiz");
}

QString ImportWords::ofRole(const Role &role, PackKind kind)
{
    const bool asked = kind == PackKind::Quiz;
    const std::array<QString, jsonNames(Column()).size()> words{
        tr("Leave out"),
        asked                    ? tr("Question")
        : kind == PackKind::Deck ? tr("Word or name")
                                 : tr("Name"),
        tr("First name"),
        tr("Last name"),
        tr("Picture"),
        asked ? tr("Answer") : tr("Other side"),
        tr("Other side’s picture"),
        tr("Sound"),
        tr("Fact or label"),
        tr("Credit"),
        tr("Other names"),
        tr("Hint"),
        tr("Difficulty"),
        tr("Chin in words"),
        tr("Choice"),
        tr("Right answer"),
        tr("Wrong answer"),
        tr("Seconds"),
        tr("Explanation"),
        tr("Kind of question")};
    const QString &word = words[size_t(role.column)];
    return role.language.isEmpty() ? word : word + " (" + role.language + ')';
}

QString ImportWords::ofSeparator(const QString &name)
{
    const QHash<QString, QString> words{{"tab", tr("Tabs")},
                                        {"semicolon", tr("Semicolons") + " ;"},
                                        {"pipe", tr("Bars") + " |"},
                                        {"comma", tr("Commas") + " ,"},
                                        {"arrow", tr("Arrows") + " →"},
                                        {"equals", tr("Equals signs") + " ="},
                                        {"dash", tr("Dashes") + " –"},
                                        {"colon", tr("Colons") + " :"},
                                        {"question", tr("Question marks") + " ?"},
                                        {"dots", tr("Dots") + " …"},
                                        {"brackets", tr("Brackets") + " ( )"},
                                        {"spaces", tr("Wide gaps")},
                                        {"slash", tr("Slashes") + " /"},
                                        {"space", tr("The first space")},
                                        {"line", tr("A new line")},
                                        {"none", tr("Nothing")}};
    return words.value(name, name);
}

QString ImportWords::ofEncoding(const QString &name)
{
    const QHash<QString, QString> words{
        {"WINDOWS-1252", tr("Western")},   {"WINDOWS-1250", tr("Central European")},
        {"WINDOWS-1251", tr("Cyrillic")},  {"WINDOWS-1253", tr("Greek")},
        {"WINDOWS-1254", tr("Turkish")},   {"WINDOWS-1255", tr("Hebrew")},
        {"WINDOWS-1256", tr("Arabic")},    {"WINDOWS-1257", tr("Baltic")},
        {"MACINTOSH", tr("Western")},      {"CP850", tr("Western")},
        {"CP852", tr("Central European")}, {"CP866", tr("Cyrillic")},
        {"CP932", tr("Japanese")},         {"GB18030", tr("Chinese")},
        {"BIG5", tr("Chinese")},           {"CP949", tr("Korean")}};
    return words.contains(name) ? words[name] + " (" + name + ')' : name;
}

} // namespace parlour
