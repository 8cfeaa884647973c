// An import's guess on the command line: printed as the flags that would change it.
#pragma once

#include "authoring/import/importer.h"

#include <QCommandLineParser>

namespace parlour {

QList<QCommandLineOption> guessOptions();
Expected<ImportChoices> choicesFrom(const QCommandLineParser &parser);

/// Lines of text, or nothing for a source that is no list.
QString describeGuess(const ImportPlan &plan);

} // namespace parlour
