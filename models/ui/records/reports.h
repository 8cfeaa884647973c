// Makes the reports of kept matches, off the GUI thread.
#pragma once

#include "storage/reply.h"
#include "tables/matchreport.h"

namespace parlour {

class Profiles;

Reply<MatchReport> makeReport(const KeptResult &kept, const Profiles &profiles);

} // namespace parlour
