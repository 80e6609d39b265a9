#pragma once

#include "model/level/row_reader.h"

namespace popsmith {

/// One line of a board as a person or a spreadsheet writes it, split into cells.
struct TypedRow {
    /// Stands in `cells` for a field with nothing in it.
    static constexpr char blank = ' ';

    /// Throws `InputError` for a line with far more cells than a board may have.
    TypedRow(std::string_view text, int lineNumber);

    int line;
    /// The line without its outer separators and quotes.
    std::string_view words;
    /// A character for each cell, up to the first field that is no cell.
    std::string cells;
    /// That field; empty if all are cells.
    std::string_view stray;
    bool runTogether = false;

    bool isBlank() const { return words.empty(); }
    /// The cells up to the last that is not blank.
    int length() const { return static_cast<int>(cells.find_last_not_of(blank) + 1); }

    // Both throw `InputError`; `row` counts from 0.
    void refuseStray(int row, const Alphabet& alphabet) const;
    void readInto(Board& board, int row, const Alphabet& alphabet) const;

private:
    /// False if the field is no cell.
    bool add(std::string_view field);
};

} // namespace popsmith
