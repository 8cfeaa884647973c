#include "commandline.h"

#include <QCoreApplication>
#include <QTextStream>

#ifdef Q_OS_UNIX
#include <termios.h>
#include <unistd.h>
#endif

namespace parlour {

std::optional<ExitStatus> parseArguments(QCommandLineParser &parser, const QString &program,
                                         int argc, char **argv)
{
    QCoreApplication::setApplicationName(program);
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);

    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addOption({{"v", "version"}, "Show the version."});

    // A QCoreApplication made just for this would, on its way out, take Qt Quick's screen reader
    // support with it.
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));
    if (!parser.parse(arguments))
        return fail(BadUsage, parser.errorText());

    if (parser.isSet("help"))
        QTextStream(stdout) << parser.helpText().replace("<executable_name>", program);
    else if (parser.isSet("version"))
        QTextStream(stdout) << program << " " PARLOUR_VERSION "\n";
    else
        return std::nullopt;
    return Success;
}

Expected<QString> readNewSecret([[maybe_unused]] const QString &name)
{
    QTextStream input(stdin);
#ifdef Q_OS_UNIX
    if (termios before{}; tcgetattr(STDIN_FILENO, &before) == 0) {
        termios silent = before;
        silent.c_lflag = (silent.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &silent);
        QTextStream(stderr) << "New " << name << ": ";
        const QString first = input.readLine();
        QTextStream(stderr) << "The same again: ";
        const QString second = input.readLine();
        tcsetattr(STDIN_FILENO, TCSANOW, &before);
        if (first != second)
            return Error{"The two are not the same, so the " + name + " is unchanged."};
        return first;
    }
#endif
    return input.readLine();
}

bool confirmAtTerminal([[maybe_unused]] const QString &question)
{
#ifdef Q_OS_UNIX
    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO)) {
        QTextStream(stderr) << question << " [y/N] ";
        return QTextStream(stdin).readLine().trimmed().startsWith('y', Qt::CaseInsensitive);
    }
#endif
    return true;
}

ExitStatus report(const QString &message)
{
    QTextStream(stdout) << message << '\n';
    return Success;
}

bool reportDamage(const Expected<QString> &setAside)
{
    if (!setAside)
        complain(setAside.error().message);
    else if (!setAside->isEmpty())
        report("The database was damaged. It is kept as " + *setAside);
    return bool(setAside);
}

ExitStatus reportBackup(const Expected<Done> &saved, const QString &file)
{
    if (!saved)
        return fail(BadInput, saved.error().message);
    QTextStream(stdout) << "Saved " << file << '\n';
    return Success;
}

ExitStatus reportRestore(const Expected<QString> &replaced)
{
    if (!replaced)
        return fail(BadInput, replaced.error().message);
    QTextStream(stdout) << "Restored."
                        << (replaced->isEmpty() ? QString()
                                                : " What was there before is in " + *replaced)
                        << '\n';
    return Success;
}

void complain(const QString &message)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << message << '\n';
}

ExitStatus fail(ExitStatus status, const QString &message)
{
    complain(status == BadUsage ? message + " See --help." : message);
    return status;
}

} // namespace parlour
