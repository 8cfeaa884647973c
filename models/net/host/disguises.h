// Finds the rude words that a name hides: with digits for letters, stretched, or run together.
//
// Looking for them inside a word would catch Scunthorpe and Cassandra. So a word is rude only if
// all of it is made of rude words and those that go with them: see resources/words/joined.txt.
#pragma once

#include <QString>

namespace parlour::host {

bool hidesRudeWord(const QString &name);

} // namespace parlour::host
