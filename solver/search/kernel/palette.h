#pragma once

#include "solver/search/kernel/target.h"

namespace popsmith::POPSMITH_KERNEL {

/// Numbers the colours in play from 1, so that a few bit planes hold them; 0 is an empty cell.
class Palette {
public:
    Palette(const Board& board, const Rules& rules) {
        ColourCounts counts = board.colourCounts();
        if (rules.game == Game::shoot) {
            for (const Colour colour : rules.queue) {
                counts[indexOf(colour)] = 1;
            }
        }
        colours_ = coloursIn(counts);
        for (int code = 1; code <= size(); ++code) {
            codes_[indexOf(colourOf(code))] = code;
        }
    }

    int size() const { return static_cast<int>(colours_.size()); }
    int bitsPerCode() const { return static_cast<int>(std::bit_width(colours_.size())); }
    /// 0 also for a colour that is not in play.
    int codeOf(Colour colour) const { return isFilled(colour) ? codes_[indexOf(colour)] : 0; }
    Colour colourOf(int code) const { return colours_[code - 1]; }

private:
    std::vector<Colour> colours_;
    std::array<int, maxColours> codes_{};
};

} // namespace popsmith::POPSMITH_KERNEL
