#include "app/jobs/labels.h"

namespace popsmith {
namespace {

/// `labels` are in the order of `names`.
template <class Value, std::size_t size>
QString labelIn(const Names<Value, size>& names, const Value& value,
                const std::array<QString, size>& labels) {
    return labels.at(std::ranges::find(names, value, &Named<Value>::value) - names.begin());
}

} // namespace

QString Labels::of(Game game) {
    return labelIn(gameNames, game, {tr("Collapse"), tr("Tap"), tr("Shoot")});
}

QString Labels::of(Aim aim) {
    return labelIn(aimNames, aim, {tr("From the launcher"), tr("Any open cell")});
}

QString Labels::of(SolveGoal goal) {
    return labelIn(
        solveGoalNames, goal,
        {tr("Best win"), tr("Highest score"), tr("Any clear"), tr("Fewest moves"), tr("Any win")});
}

QString Labels::of(Verdict verdict) {
    return labelIn(verdictNames, verdict,
                   {tr("Winnable"), tr("Impossible"), tr("Not known yet"), tr("Invalid")});
}

QString Labels::of(Bot bot) {
    return labelIn(botNames, bot, {tr("Random"), tr("Greedy"), tr("Lookahead")});
}

QString Labels::of(Format format) {
    return labelIn(formatNames, format,
                   {tr("Popsmith pack"), tr("Text or spreadsheet grid"), "Frozen Bubble",
                    "Simon Tatham's Same Game", tr("Tiled map (TMX)"), tr("Tiled map (JSON)"),
                    tr("Judge hdu1547"), tr("Judge popstar"), tr("Judge poj1027"),
                    tr("PNG picture"), tr("SVG picture")});
}

QString Labels::of(Zero zero) {
    return labelIn(zeroNames, zero, {tr("An empty cell"), tr("A colour")});
}

QString Labels::of(Layout layout) {
    return labelIn(layoutNames, layout,
                   {tr("One input file"), tr("A flat zip of inputs and answers"),
                    tr("An ICPC problem package")});
}

QString Labels::of(MoveSource source) {
    return labelIn(moveSourceNames, source,
                   {tr("Recorded, or else the solution"),
                    tr("The stored solution, or else the solver's"), tr("The solver's line"),
                    tr("Every distinct burst (hex)")});
}

QString Labels::of(popstar::Origin origin) {
    return labelIn(popstar::originNames, origin, {tr("At the top"), tr("At the bottom")});
}

QString Labels::of(const Scoring& preset) {
    return labelIn(scoringPresets, preset,
                   {"PopStar, 5n²", "SameGame, (n − 2)²", "Tatham, (n − 1)²", "Tatham, (n − 2)²",
                    "Jawbreaker, n(n − 1)", tr("Count of cells"), "Bobble, 10n"});
}

QString Labels::of(Score Scoring::* coefficient) {
    return labelIn(scoringCoefficients, coefficient,
                   {tr("Per burst"), tr("Per cell"), tr("Per cell²"), tr("Per drop"),
                    tr("Drop bonus"), tr("Its doublings"), tr("End bonus"),
                    tr("Less per cell left"), tr("Less per cell left²"), tr("Clear bonus")});
}

QString Labels::shapeOf(const Level& level) {
    const Geometry& geometry = level.board.geometry();
    return tr("%1, %2 × %3").arg(of(level.rules.game)).arg(geometry.width()).arg(geometry.height());
}

} // namespace popsmith
