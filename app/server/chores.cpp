#include "server/chores.h"

#include "authoring/checker.h"
#include "net/host/secrets.h"
#include "storage/accounts.h"
#include "storage/backup.h"
#include "storage/packs.h"
#include "storage/venues.h"

#include <QTextStream>

namespace parlour {

namespace {

ExitStatus report(const QString &message)
{
    QTextStream(stdout) << message << '\n';
    return Success;
}

} // namespace

ExitStatus addPack(Database &database, const QString &path)
{
    const Expected<PackContents> contents = readPackAt(path);
    if (!contents)
        return fail(BadInput, contents.error().message);

    const Findings findings = checkPack(*contents, Origin::Outside).findings;
    for (const Finding &finding : findings)
        complain(finding.toString());
    if (findings.errorCount() > 0)
        return fail(BadInput, "The pack has errors, and was not added.");

    const Pack &pack = contents->bundle.pack;
    const Expected<Done> added = PackRepository(database).install(contents->bundle).wait();
    return added ? report("Added " + pack.id + ": " + pack.title)
                 : fail(BadInput, added.error().message);
}

ExitStatus removePack(Database &database, const QString &id)
{
    const Expected<bool> removed = PackRepository(database).remove(id).wait();
    if (!removed)
        return fail(BadInput, removed.error().message);
    return *removed ? report("Removed " + id)
                    : fail(BadInput, "No pack called '" + id + "' has been added.");
}

ExitStatus addVenue(Database &database, const QString &name)
{
    const QString key = host::newVenueKey();
    const Expected<QString> tidy = checkedName(name);
    const Expected<Done> saved =
        tidy ? VenueRepository(database).save(*tidy, host::hashOfVenueKey(key)).wait()
             : tidy.error();
    return saved ? report(key) : fail(BadInput, saved.error().message);
}

ExitStatus removeVenue(Database &database, const QString &name)
{
    const Expected<bool> removed =
        VenueRepository(database).remove(checkedName(name).valueOr({})).wait();
    if (!removed)
        return fail(BadInput, removed.error().message);
    return *removed ? report("Removed " + name)
                    : fail(BadInput, "There is no venue called '" + name + "'.");
}

ExitStatus backUp(Database &database, const QString &file)
{
    return reportBackup(backUpTo(database, file), file);
}

ExitStatus restore(Database &database, const QString &file)
{
    return reportRestore(restoreFrom(database, file, Keeper::Server));
}

ExitStatus resetPassword(Database &database, const QString &email)
{
    AccountRepository accounts(database);
    const Expected<std::optional<Account>> account = accounts.byEmail(email).wait();
    if (!account)
        return fail(BadInput, account.error().message);
    if (!account->has_value())
        return fail(BadInput, "There is no account with the email '" + email + "'.");

    const Expected<QString> typed = readNewSecret("password");
    const Expected<QString> password = typed ? host::checkedPassword(*typed) : typed;
    const Expected<QString> hash = password ? host::hashPassword(*password) : password;
    const Expected<Done> set =
        hash ? accounts.setPassword((*account)->id, *hash).wait() : hash.error();
    return set ? report("The password is changed, and all its sign-ins have ended.")
               : fail(BadInput, set.error().message);
}

} // namespace parlour
