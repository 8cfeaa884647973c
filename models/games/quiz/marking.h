// Says whether an answer is right.
#pragma once

#include "games/quiz/bank.h"

namespace parlour::quiz {

/// The guess with its `picks` made plain, and with `right` set if it is an answer at all.
Move marked(Move guess, const Asked &asked, const Bank &bank, const Options &options,
            const QString &language);

/// Of the numbers that were given, by seat: the seats that came nearest.
QList<Seat> nearestTo(double number, const QMap<Seat, double> &given);

} // namespace parlour::quiz
