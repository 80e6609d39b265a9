#pragma once

#include <QString>

#include <cstdio>
#include <string>

namespace popsmith {

bool isTerminal(std::FILE* stream);

/// The text with its control characters made visible, so that a level's name stays text.
std::string printable(const QString& text);

/// Writes a line to standard error, under the program's name.
void complain(const QString& message);

} // namespace popsmith
