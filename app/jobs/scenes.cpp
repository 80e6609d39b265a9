#include "app/jobs/scenes.h"

#include "model/level/shapes.h"
#include "solver/graph/launcher.h"

namespace popsmith {
namespace {

QPolygonF flightOf(const Referee& game, const Move& shot) {
    QPolygonF path;
    if (shot.angle) {
        for (const auto [x, y] :
             flightPath(game.board().geometry(), game.depth(), *shot.angle, shot.cell)) {
            path << QPointF(x, y);
        }
    }
    return path;
}

} // namespace

std::optional<Overlay> overlayOfMove(const Referee& game, const Move& move, bool withPoints) {
    const Move whole = game.spelledOut(move);
    const std::optional<Effect> effect = Referee(game).play(whole);
    if (!effect) {
        return std::nullopt;
    }
    const Geometry& geometry = game.board().geometry();
    Overlay overlay = Overlay::of(cellsAt(geometry, effect->burst), Mark::bursts);
    overlay.add(cellsAt(geometry, effect->dropped), Mark::drops);
    overlay.marks.push_back({move.cell, Mark::played});
    if (whole.colour) {
        overlay.ghosts = {{move.cell, *whole.colour}};
        overlay.aim = flightOf(game, whole);
        overlay.loaded = whole.colour;
    }
    if (withPoints && !effect->burst.empty()) {
        overlay.captions = {{move.cell, QString::asprintf("%+lld", qint64{effect->points})}};
    }
    return overlay;
}

Motion motionOfMove(const Referee& game, const Move& move) {
    const Move whole = game.spelledOut(move);
    Referee after = game;
    const Effect effect = after.play(whole).value_or(Effect{});
    const Geometry& geometry = game.board().geometry();
    Motion motion{game.board(), game.depth(), flightOf(game, whole)};
    Board& still = motion.still;
    if (whole.colour) {
        motion.shot = {move.cell, *whole.colour};
        still[move.cell] = *whole.colour;
    }
    motion.bursting = patchOf(still, cellsAt(geometry, effect.burst));
    motion.dropping = patchOf(still, cellsAt(geometry, effect.dropped));
    put(patchOf(cellsAt(geometry, effect.burst), Colour::none), still);
    put(patchOf(cellsAt(geometry, effect.dropped), Colour::none), still);

    // Whatever is left keeps its order in storage, which pairs each piece with its new place.
    for (Slot from = 0, to = 0; from < geometry.slotCount(); ++from) {
        if (isFilled(still[from])) {
            while (!isFilled(after.board()[++to])) {
            }
            if (to != from) {
                motion.sliding.push_back(
                    {{geometry.cellAt(from), std::exchange(still[from], Colour::none)},
                     geometry.cellAt(to)});
            }
        }
    }
    still[move.cell] = whole.colour ? Colour::none : still[move.cell];
    return motion;
}

Overlay overlayOfGroups(const Board& board) {
    const Geometry& geometry = board.geometry();
    const std::vector<Mark> joints =
        geometry.grid() == Grid::hex
            ? std::vector{Mark::joinedDownRight, Mark::joinedDownLeft, Mark::joinedRight}
            : std::vector{Mark::joinedRight, Mark::joinedDown};
    Overlay overlay;
    for (const auto& [cell, colour] : piecesOn(board)) {
        for (std::size_t step = 0; step < joints.size(); ++step) {
            if (board[geometry.slotOf(cell) + geometry.steps()[step]] == colour) {
                overlay.marks.push_back({cell, joints[step]});
            }
        }
    }
    for (const Group& group : Connectivity().groups(board, 2)) {
        overlay.captions.push_back({geometry.cellAt(group.slot), QString::number(group.size)});
    }
    return overlay;
}

} // namespace popsmith
