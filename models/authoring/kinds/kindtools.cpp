#include "authoring/kinds/kindtools.h"

namespace parlour {

// Each is defined in the file of its name.
KindTools campaignTools();
KindTools deckTools();
KindTools facesTools();
KindTools quizTools();

const KindTools &toolsFor(PackKind kind)
{
    static const std::array<KindTools, jsonNames(PackKind()).size()> tools{
        deckTools(), facesTools(), campaignTools(), quizTools()};
    return tools[size_t(kind)];
}

} // namespace parlour
