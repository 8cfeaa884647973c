// Where a Database gets its connection. It is made and used on the database thread.
#pragma once

#include "storage/sql.h"

namespace parlour {

enum class Condition {
    Sound,
    /// The file was set aside, and a new one made.
    Damaged,
    /// The app plays on with a temporary copy.
    ReadOnly,
    /// Another Parlour has the folder. The app plays on with a temporary copy.
    InUse,
    /// It is from a later release. The app plays on with an empty database in memory.
    TooNew,
    /// Anything else. The app plays on with an empty database in memory.
    Unusable,
};

struct Opening
{
    Condition condition = Condition::Sound;
    /// What to tell the user. Empty if all is well.
    QString message;
    /// There was no database, and one has been made.
    bool isNew = false;
};

class DataSource
{
public:
    virtual ~DataSource() = default;

    /// Throws StorageFailure if there is no connection to be had.
    virtual Sql &sql() = 0;
    virtual Opening opening() const = 0;

    /// Clears what has been deleted off the disk. It throws StorageFailure.
    virtual void shred() = 0;

    /// A sentence for the user.
    virtual QString explain(const StorageFailure &failure) = 0;
};

} // namespace parlour
