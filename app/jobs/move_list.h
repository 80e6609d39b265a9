#pragma once

#include "model/level/move.h"

#include <QString>

namespace popsmith {

/// Reads moves as a person types them, such as "3,4 5,1", or "3,4,a" for a shot with its colour.
/// Throws `InputError` for anything else.
Line movesNamedBy(const QString& list);

} // namespace popsmith
