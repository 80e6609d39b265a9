#pragma once

#include "app/jobs/export_job.h"

namespace popsmith {

/// `exportLevels`, for a judge's format.
Export exportToJudge(Judge judge, const Pack& pack, const std::vector<int>& indices,
                     const ExportOptions& options, const SolveObserver& observer);

} // namespace popsmith
