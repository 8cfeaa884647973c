// parlour-pack: lists, shows, checks, imports and prints packs.
#include "authoring/builtinpacks.h"
#include "authoring/checker.h"
#include "commandline.h"
#include "pack-tool/import.h"
#include "pack-tool/offscreen.h"
#include "pack-tool/print.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace parlour;

namespace {

void print(const QString &text)
{
    QTextStream(stdout) << text << '\n';
}

void print(const QJsonDocument &document)
{
    print(QString::fromUtf8(document.toJson().trimmed()));
}

int list()
{
    const Expected<QList<PackBundle>> bundles = readBuiltInPacks();
    if (!bundles)
        return fail(BadInput, bundles.error().message);

    QJsonArray packs;
    for (const PackBundle &bundle : *bundles) {
        const Pack &pack = bundle.pack;
        packs.append(
            QJsonObject{{"id", pack.id}, {"kind", json::nameOf(pack.kind)}, {"title", pack.title}});
    }
    print(QJsonDocument(packs));
    return Success;
}

void printExploration(const Exploration &exploration)
{
    print(QLatin1String(exploration.complete
                            ? "Explored all %1 states."
                            : "There are more than %1 states, so this is a sample.")
              .arg(QString::number(exploration.states)));
    print(QString("Endings in %1 runs of random play:").arg(exploration.runs));
    for (const auto &[ending, runs] : exploration.endings) {
        const QString share = QString::number(100.0 * runs / exploration.runs, 'f', 1);
        print(share.rightJustified(7) + "%  " + ending.id + ": " + ending.title
              + QLatin1String(ending.defeat ? " (defeat)" : ""));
    }
}

int check(const PackContents &contents, Origin origin)
{
    const CheckReport report = checkPack(contents, origin);
    for (const Finding &finding : report.findings)
        complain(finding.toString());
    if (report.exploration)
        printExploration(*report.exploration);

    const qsizetype errors = report.findings.errorCount();
    print(contents.bundle.pack.id
          + QString(": errors: %1, warnings: %2").arg(errors).arg(report.findings.size() - errors));
    return errors == 0 ? Success : BadInput;
}

int workOnPack(const QCommandLineParser &parser, const QString &command, const QString &name)
{
    const bool builtIn = builtInPackIds().contains(name) && !QFile::exists(name + "/pack.json");
    if (!builtIn && !QFileInfo::exists(name)) {
        return fail(BadInput, '\'' + name + "' is neither a file, a folder nor a built-in pack ("
                                  + builtInPackIds().join(", ") + ").");
    }

    const Expected<PackContents> contents = readPackAt(builtIn ? builtInPackFolder(name) : name);
    if (!contents)
        return fail(BadInput, contents.error().message);

    const Origin origin = builtIn ? Origin::BuiltIn : Origin::Outside;
    if (command == "print")
        return runPrint(parser, contents->bundle, origin);
    if (command == "check")
        return check(*contents, origin);
    print(QJsonDocument(writePack(contents->bundle.pack)));
    return Success;
}

} // namespace

int main(int argc, char **argv)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Works with Parlour's decks, faces, campaigns and quizzes.\n\n"
        "  list           the built-in packs, as JSON\n"
        "  show ID|PACK   a pack's pack.json\n"
        "  check ID|PACK  what would spoil play with it\n"
        "  import SOURCE -o NAME.parlour\n"
        "                 make a pack of pictures, a list, a sheet, a quiz,\n"
        "                 an H5P file, a quest file or a pack's folder\n"
        "  print ID|PACK -o NAME.pdf\n"
        "                 cards to cut out, a list, or a quiz with its key\n\n"
        "ID is a built-in pack. PACK is a .parlour file, or a folder with a pack.json.");
    parser.addPositionalArgument("command", "list, show, check, import or print.");
    parser.addPositionalArgument("pack", "What to work on.", "[ID|PACK|SOURCE]");
    parser.addOptions(importOptions() + printOptions());
    if (const auto status = parseArguments(parser, "parlour-pack", argc, argv))
        return *status;

    const QStringList words = parser.positionalArguments();
    if (words.size() == 2 && words[0] == "import")
        return runImport(parser, words[1]);
    if (words.size() == 2 && words[0] == "print") {
        const OffscreenApplication application;
        return workOnPack(parser, words[0], words[1]);
    }

    const QCoreApplication application(argc, argv);
    if (!parser.optionNames().isEmpty())
        return fail(BadUsage, "Only 'import' and 'print' take options.");
    if (words == QStringList{"list"})
        return list();
    if (words.size() == 2 && (words[0] == "show" || words[0] == "check"))
        return workOnPack(parser, words[0], words[1]);
    return fail(
        BadUsage,
        "Expected 'list', 'show ID|PACK', 'check ID|PACK', 'import SOURCE' or 'print ID|PACK'.");
}
