#pragma once

#include "solver/design/check.h"

#include <QIcon>

namespace popsmith {

// Icons are drawn, so that they show on a system with no icon theme, and at any scale.

/// A line drawing in the theme's text colour; a null icon for a name that has none.
QIcon namedIcon(std::string_view name);
QIcon verdictIcon(Verdict verdict);
QIcon pieceIcon(Grid grid, Colour colour);

} // namespace popsmith
