#include "pack-tool/print.h"

#include "authoring/packfile.h"
#include "authoring/print/printout.h"

#include <QFileInfo>

namespace parlour {

QList<QCommandLineOption> printOptions()
{
    return {{"as", "What to print: cards, list or quiz.", "WHAT", "cards"},
            {"paper", "a4 or letter. By default that of your country.", "SIZE"}};
}

ExitStatus runPrint(const QCommandLineParser &parser, const PackBundle &bundle, Origin origin)
{
    const std::optional<Printout> what = json::named<Printout>(parser.value("as"));
    const std::optional<Paper> paper =
        parser.isSet("paper") ? json::named<Paper>(parser.value("paper").toLower()) : usualPaper();
    const QString output = parser.value("output");
    if (!what || !paper)
        return fail(BadUsage, "--as is cards, list or quiz, and --paper is a4 or letter.");
    if (!output.endsWith(".pdf", Qt::CaseInsensitive))
        return fail(BadUsage, "Name the file to write with -o NAME.pdf.");
    if (QFileInfo::exists(output) && !parser.isSet("force"))
        return fail(BadInput, output + " is there already. Choose another name, or add --force.");

    const Expected<QByteArray> pdf = printPack(bundle, {*what, *paper, origin});
    const Expected<Done> saved = pdf ? saveFile(output, *pdf) : pdf.error();
    return saved ? Success : fail(BadInput, saved.error().message);
}

} // namespace parlour
