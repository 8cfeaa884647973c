// A race's results as the rows of a spreadsheet.
#pragma once

#include <QJsonObject>
#include <QVariantList>

namespace parlour::chin {

/// See GameKind::report. It has three tables: the points by round, the faces with the most missed
/// first, and every answer.
QList<QVariantList> raceReport(const QStringList &names, const QList<QJsonObject> &views);

} // namespace parlour::chin
