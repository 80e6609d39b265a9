#include "model/level/board.h"

#include <algorithm>

namespace popsmith {

std::vector<Colour> coloursIn(const ColourCounts& counts) {
    std::vector<Colour> colours;
    for (int index = 0; index < maxColours; ++index) {
        if (counts[index] > 0) {
            colours.push_back(colourAt(index));
        }
    }
    return colours;
}

Board::Board(Geometry geometry) : geometry_(geometry), slots_(geometry.slotCount(), Colour::wall) {
    const bool isHex = geometry.grid() == Grid::hex;
    for (int line = 0; line < (isHex ? geometry.height() : geometry.width()); ++line) {
        std::fill_n(&slots_[geometry.slotOf(isHex ? Cell{line, 0} : Cell{0, line})],
                    isHex ? geometry.rowLength(line) : geometry.height(), Colour::none);
    }
}

int Board::filledCount() const {
    return static_cast<int>(std::ranges::count_if(slots_, [](Colour c) { return isFilled(c); }));
}

ColourCounts Board::colourCounts() const {
    ColourCounts counts{};
    for (const Colour colour : slots_) {
        if (isFilled(colour)) {
            ++counts[indexOf(colour)];
        }
    }
    return counts;
}

std::vector<std::string> Board::rows() const {
    std::vector<std::string> text(geometry_.height());
    geometry_.forEachCell([&](Cell cell) { text[cell.row] += letterOf((*this)[cell]); });
    return text;
}

} // namespace popsmith
