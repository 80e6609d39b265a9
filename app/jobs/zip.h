#pragma once

#include "app/jobs/export_job.h"

namespace popsmith {

/// It has no dates in it, so the same files give the same bytes.
std::string zipOf(const std::vector<NamedFile>& files);

} // namespace popsmith
