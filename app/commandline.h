// What Parlour's programs share on the command line: --help, --version and the exit status.
#pragma once

#include "packs/expected.h"

#include <QCommandLineParser>

#include <optional>

namespace parlour {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2 };

/// Parses without an application object, so that --help needs no display. Returns an exit status
/// if there is nothing more to do.
std::optional<ExitStatus> parseArguments(QCommandLineParser &parser, const QString &program,
                                         int argc, char **argv);

/// A line of standard input. At a terminal it hides what is typed, and so asks twice.
Expected<QString> readNewSecret(const QString &name);

/// At a terminal it asks, and is true for a yes. A script is not asked.
bool confirmAtTerminal(const QString &question);

/// Prints a line to stdout.
ExitStatus report(const QString &message);

/// Says how a backup or a restore went.
ExitStatus reportBackup(const Expected<Done> &saved, const QString &file);
/// False, after saying why, if the restore cannot go on.
bool reportDamage(const Expected<QString> &setAside);
ExitStatus reportRestore(const Expected<QString> &replaced);

/// Prints "PROGRAM: message" to stderr.
void complain(const QString &message);

/// Complains, and returns the status to exit with.
ExitStatus fail(ExitStatus status, const QString &message);

} // namespace parlour
