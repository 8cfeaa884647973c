// The kinds of H5P content that Parlour has a game for. Each reader takes content/content.json.
#pragma once

#include "authoring/import/gathering.h"

namespace parlour::h5p {

/// A Memory Game, from version 1.0 of that library on, or Image Pairing.
void readPairs(Gathering &gathering, const QJsonValue &content, const Spot &spot);
/// Flashcards or Dialog Cards.
void readFlashcards(Gathering &gathering, const QJsonValue &content, const Spot &spot);

/// `library` is a name without its version, such as "H5P.MultiChoice".
bool holdsQuestions(const QString &library);
void readQuestions(Gathering &gathering, const QString &library, const QJsonValue &content,
                   const Spot &spot);

/// Its texts are HTML.
QString plainAt(const QJsonValue &value);
QString creditFrom(const QJsonValue &copyright);
/// The key of the file that an object's "path" names.
QString fileIn(Gathering &gathering, const QJsonValue &media, MediaKind kind, const Spot &spot);

} // namespace parlour::h5p
