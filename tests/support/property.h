#pragma once

#include "model/level/random.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace popsmith::test {

/// Checks `property(random)` on many seeds; it asserts with RC_ASSERT.
template <class Property>
void forManySeeds(Property property) {
    EXPECT_TRUE(rc::check([&] {
        Random random(*rc::gen::noShrink(
            rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
        property(random);
    }));
}

} // namespace popsmith::test
