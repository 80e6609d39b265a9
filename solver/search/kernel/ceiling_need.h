#pragma once

#include "solver/search/kernel/hex_field.h"

namespace popsmith::POPSMITH_KERNEL {

/// Every line that clears the board lands at least `shots` of one colour within `zone`.
template <int size>
struct CeilingNeed {
    int shots = 0;
    Bits<size> zone;
};

/// A group on the ceiling never drops, so it needs a shot of its own colour beside it. Groups whose
/// surroundings do not meet cannot share that shot. `own` holds the bubbles of one colour.
template <int size>
CeilingNeed<size> ceilingNeedOf(const HexField<size>& field, const Bits<size>& own, int minGroup) {
    CeilingNeed<size> need;
    for (Word rest = (own & field.ceiling()).words[0]; rest != 0;) {
        const Bits<size> group = field.flood(Bits<size>::only(std::countr_zero(rest)), own);
        rest &= ~group.words[0];
        const Bits<size> near = field.around(group) & field.all();
        const Bits<size> withinTwo = field.around(near) & field.all();
        // A bubble with none like it within two cells needs a second shot that near.
        if (minGroup > 2 && (withinTwo & own).count() == 1 && (withinTwo & need.zone).isEmpty()) {
            need = {need.shots + 2, need.zone | withinTwo};
        } else if ((near & need.zone).isEmpty()) {
            need = {need.shots + 1, need.zone | near};
        }
    }
    return need;
}

} // namespace popsmith::POPSMITH_KERNEL
