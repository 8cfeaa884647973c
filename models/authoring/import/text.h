// Text as web pages and titles leave it.
#pragma once

#include <QString>

namespace parlour {

/// Without its tags, and with characters for its entities.
QString plainFromHtml(const QString &html);

/// With its digits raised or lowered, as in 10² and H₂O.
QString offTheLine(QString text, bool raised);

/// "marie_curie" is "Marie Curie".
QString nameFromId(QString name);

/// "Our Class 3B" is "our-class-3b".
QString slugOf(const QString &title);

} // namespace parlour
