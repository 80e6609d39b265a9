#include "solver/graph/launcher.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace popsmith {
namespace {

constexpr double bubbleSize = 32;
constexpr double rowPitch = 28;
constexpr double stride = 10;
constexpr double muzzleGap = 10;
constexpr double contactDistance = 26.24;
constexpr double radiansPerNotch = 0.03;

double indentOf(int row) {
    return row % 2 == 0 ? 0 : bubbleSize / 2;
}

int floorOf(double value) {
    const int truncated = static_cast<int>(value);
    return truncated > value ? truncated - 1 : truncated;
}

Cell cellUnder(double x, double y) {
    const int row = floorOf((y + rowPitch / 2) / rowPitch);
    return {row, floorOf((x + bubbleSize / 2 - indentOf(row)) / bubbleSize)};
}

} // namespace

Cell flyShot(const Geometry& geometry, int depth, int rowsInUse, int angle,
             const ContactTest& stops) {
    const double rightWall = bubbleSize * (geometry.width() - 1);
    const double direction = std::numbers::pi / 2 + radiansPerNotch * angle;
    const double rise = stride * std::sin(direction);
    double run = stride * std::cos(direction);
    double x = rightWall / 2;
    double y = rowPitch * depth + muzzleGap;
    while (true) {
        const double lastX = x;
        const double lastY = y;
        x += run;
        y -= rise;
        if (x < 0 || x > rightWall) {
            x = x < 0 ? -x : 2 * rightWall - x;
            run = -run;
        }
        if (y <= 0) {
            return cellUnder(x, y);
        }
        // The contact distance is under one pitch, so only the four cells around can be in reach.
        const int upperRow = floorOf(y / rowPitch);
        for (int row = upperRow; row < std::min(upperRow + 2, rowsInUse); ++row) {
            const int leftCol = floorOf((x - indentOf(row)) / bubbleSize);
            for (const int col : {leftCol, leftCol + 1}) {
                const double dx = x - (bubbleSize * col + indentOf(row));
                const double dy = y - rowPitch * row;
                if (dx * dx + dy * dy >= contactDistance * contactDistance ||
                    !geometry.contains({row, col})) {
                    continue;
                }
                const Cell landing = cellUnder((x + lastX) / 2, (y + lastY) / 2);
                if (stops({row, col}, landing)) {
                    return landing;
                }
            }
        }
    }
}

} // namespace popsmith
