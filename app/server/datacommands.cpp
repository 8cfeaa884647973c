#include "server/datacommands.h"

#include "net/host/secrets.h"
#include "storage/accounts.h"
#include "storage/backup.h"
#include "storage/restore.h"
#include "storage/venues.h"

namespace parlour {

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
    const Expected<QString> tidy = checkedName(name);
    const Expected<bool> removed =
        tidy ? VenueRepository(database).remove(*tidy).wait() : tidy.error();
    if (!removed)
        return fail(BadInput, removed.error().message);
    return *removed ? report("Removed " + name)
                    : fail(BadInput, "There is no venue called '" + name + "'.");
}

ExitStatus backUp(Database &database, const QString &file)
{
    return reportBackup(backUpTo(database, file), file);
}

ExitStatus restore(Database &database, const QString &file, const QString &dataFolder)
{
    return reportRestore(restoreFrom(database, file, Keeper::Server, dataFolder));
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
