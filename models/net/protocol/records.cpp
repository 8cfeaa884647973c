#include "net/protocol/records.h"

#include "packs/tr.h"

namespace parlour::protocol {

std::optional<Error> faultInPassword(const QString &password)
{
    constexpr int shortest = 8;
    constexpr int longest = 256;
    const qsizetype length = password.normalized(QString::NormalizationForm_C).toUcs4().size();
    if (length < shortest)
        return Error{Tr::tr("A password needs at least %1 characters.").arg(shortest)};
    if (length > longest)
        return Error{Tr::tr("A password can have up to %1 characters.").arg(longest)};
    return std::nullopt;
}

} // namespace parlour::protocol
