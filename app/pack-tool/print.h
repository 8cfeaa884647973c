// parlour-pack print.
#pragma once

#include "authoring/pictures.h"
#include "commandline.h"
#include "packs/pack.h"

namespace parlour {

QList<QCommandLineOption> printOptions();

ExitStatus runPrint(const QCommandLineParser &parser, const PackBundle &bundle, Origin origin);

} // namespace parlour
