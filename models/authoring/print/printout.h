// A pack on paper, as a PDF, for those who have no device.
#pragma once

#include "authoring/import/importer.h"
#include "authoring/pictures.h"

namespace parlour {

enum class Printout { Cards, List, Quiz };

constexpr auto jsonNames(Printout)
{
    return std::array{"cards", "list", "quiz"};
}

enum class Paper { A4, Letter };

constexpr auto jsonNames(Paper)
{
    return std::array{"a4", "letter"};
}

/// That of the system's country.
Paper usualPaper();

struct PrintRequest
{
    Printout what = Printout::Cards;
    Paper paper = Paper::A4;
    Origin origin = Origin::Outside;
    Progress progress;
};

/// Needs a QGuiApplication, and is safe on any thread.
Expected<QByteArray> printPack(const PackBundle &bundle, const PrintRequest &request);

} // namespace parlour
