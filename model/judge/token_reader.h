#pragma once

#include "model/level/row_reader.h"

#include <istream>
#include <string>
#include <string_view>

namespace popsmith {

/// Reads a judge's input word by word, and never past the word asked for, so that a case can be
/// answered before the next one arrives. Every fault is an `InputError` with its line and case.
class TokenReader {
public:
    explicit TokenReader(std::istream& input);

    /// Starts the next case; false if only white space is left.
    bool beginCase();
    int integer(int least, int most);
    /// A board with one word a row.
    Board board(Geometry geometry, const Alphabet& alphabet);
    void expectEnd();

    [[noreturn]] void fail(Fault fault, std::vector<std::string> arguments = {}) const;

private:
    bool skipSpace();
    const std::string& word();

    std::streambuf* input_;
    std::string word_;
    Place place_{.line = 1};
};

} // namespace popsmith
