#pragma once

#include "model/judge/popstar.h"
#include "model/level/names.h"

#include <cstdint>
#include <istream>
#include <ostream>

namespace popsmith {

enum class Judge : std::uint8_t { hdu1547, popstar, poj1027 };

inline constexpr Names<Judge, 3> judgeNames{
    {{"hdu1547", Judge::hdu1547}, {"popstar", Judge::popstar}, {"poj1027", Judge::poj1027}}};

/// Answers each case as it is read. Throws `InputError` at the first bad one.
void answerJudge(Judge judge, std::istream& input, std::ostream& output,
                 popstar::Variant variant = {});

} // namespace popsmith
