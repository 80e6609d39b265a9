#include "solver/graph/launcher.h"

#include "model/level/move.h"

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

FieldPoint muzzleOf(const Geometry& geometry, int depth) {
    return {(geometry.width() - 1) / 2.0, depth + muzzleGap / rowPitch};
}

int angleToward(const Geometry& geometry, int depth, FieldPoint target) {
    const FieldPoint muzzle = muzzleOf(geometry, depth);
    const double leftward =
        std::atan2((muzzle.x - target.x) * bubbleSize, (muzzle.y - target.y) * rowPitch);
    return std::clamp(static_cast<int>(std::lround(leftward / radiansPerNotch)), -Move::maxAngle,
                      Move::maxAngle);
}

std::vector<FieldPoint> flightPath(const Geometry& geometry, int depth, int angle, Cell landing) {
    std::vector path{muzzleOf(geometry, depth)};
    const double rowsPerCell = bubbleSize / rowPitch / std::tan(radiansPerNotch * std::abs(angle));
    for (bool leftward = angle > 0; angle != 0; leftward = !leftward) {
        const double wall = leftward ? 0 : geometry.width() - 1;
        const double y = path.back().y - std::abs(wall - path.back().x) * rowsPerCell;
        if (y <= landing.row) {
            break;
        }
        path.push_back({wall, y});
    }
    path.push_back(
        {landing.col + indentOf(landing.row) / bubbleSize, static_cast<double>(landing.row)});
    return path;
}

} // namespace popsmith
