#include "solver/search/spaces.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

#include <set>

namespace popsmith::test {
namespace {

std::vector<Word> packed(const Space& space, const Board& board) {
    std::vector<Word> position(space.wordsPerPosition());
    space.pack(board, position.data());
    return position;
}

/// Names a move the same way whichever cell of its group was given.
std::pair<Slot, Colour> identityOf(const Referee& referee, const Move& move) {
    const Slot slot = referee.board().geometry().slotOf(move.cell);
    if (move.colour) {
        return {slot, *move.colour};
    }
    Connectivity connectivity;
    return {std::ranges::min(connectivity.group(referee.board(), slot)), Colour::none};
}

void checkStep(const Space& space, const Referee& before, const Step& step) {
    Referee after = before;
    const Effect effect = must(after.play(step.move.expanded()));
    std::vector<Word> next(space.wordsPerPosition());
    const Score points = space.play(packed(space, before.board()).data(), before.movesMade(),
                                    step.move, next.data());
    RC_ASSERT(next == packed(space, after.board()));
    RC_ASSERT(points == effect.points);
    RC_ASSERT(step.points == effect.points);
    RC_ASSERT(step.left == after.left());
    RC_ASSERT(step.loses == after.isLost());
    RC_ASSERT(space.survey(next.data(), after.movesMade()).lost == after.isLost());
}

/// Plays a random game, and compares the space with the referee at every position.
void checkAgainstReferee(const Puzzle& puzzle, const Space& space, Random& random) {
    Referee referee(puzzle.level);
    while (!referee.isHalted() &&
           (puzzle.level.rules.game != Game::shoot || referee.movesMade() < 20)) {
        const std::vector<Word> position = packed(space, referee.board());
        std::vector<Step> steps;
        space.listSteps(position.data(), referee.movesMade(), steps);
        std::multiset<std::pair<Slot, Colour>> listed;
        std::multiset<std::pair<Slot, Colour>> legal;
        for (const Step& step : steps) {
            listed.insert(identityOf(referee, step.move.expanded()));
        }
        for (const Move& move : referee.legalMoves()) {
            legal.insert(identityOf(referee, move));
        }
        RC_ASSERT((listed == legal));

        std::vector<ShortMove> moves;
        space.listMoves(position.data(), referee.movesMade(), Outlook::never, moves);
        RC_ASSERT(std::ranges::equal(moves, steps, {}, &ShortMove::expanded,
                                     [](const Step& step) { return step.move.expanded(); }));

        const Survey survey = space.survey(position.data(), referee.movesMade());
        const Outlook outlook = puzzle.bounds.of(referee.board(), referee.movesMade());
        RC_ASSERT(survey.left == referee.left());
        RC_ASSERT(survey.outlook.mostPoints == outlook.mostPoints);
        RC_ASSERT(survey.outlook.fewestMovesToClear >= outlook.fewestMovesToClear);
        RC_ASSERT(!survey.stuck || steps.empty());
        if (steps.empty()) {
            return;
        }
        random.shuffle(std::span(steps));
        for (const Step& step : std::span(steps).first(std::min<std::size_t>(steps.size(), 4))) {
            checkStep(space, referee, step);
        }
        referee.play(steps.front().move.expanded());
    }
}

class PackedSpace : public testing::TestWithParam<std::tuple<Game, Kernel>> {};

TEST_P(PackedSpace, AgreesWithTheRefereeMoveForMove) {
    const Game game = std::get<Game>(GetParam());
    const Kernel kernel = std::get<Kernel>(GetParam());
    if (kernel > bestKernel()) {
        GTEST_SKIP() << "this processor lacks the instruction set";
    }
    forManySeeds([&](Random& random) {
        const Level level = randomLevel(random, game, random.below(3) == 0 ? 32 : 16,
                                        random.below(4) == 0 ? maxColours : 5);
        RC_LOG() << describe(level);
        const Puzzle puzzle{level};
        const auto space = makePackedSpace(puzzle, level.board, tacticsFor(puzzle).front(), kernel);
        RC_ASSERT((space != nullptr));
        checkAgainstReferee(puzzle, *space, random);
    });
}

INSTANTIATE_TEST_SUITE_P(EveryGameAndKernel, PackedSpace,
                         testing::Combine(testing::Values(Game::collapse, Game::tap, Game::shoot),
                                          testing::Values(Kernel::portable, Kernel::avx2)));

TEST(RefereeSpace, AgreesWithTheRefereeMoveForMove) {
    forManySeeds([](Random& random) {
        const Level level = randomLevel(random, gameNames[random.below(3)].value, 6, 3);
        const Puzzle puzzle{level};
        checkAgainstReferee(puzzle, *makeRefereeSpace(puzzle, level.board, 0, {}), random);
    });
}

} // namespace
} // namespace popsmith::test
