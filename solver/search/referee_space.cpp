#include "solver/graph/referee.h"
#include "solver/search/spaces.h"

#include <cstring>

namespace popsmith {
namespace {

class RefereeSpace final : public Space {
public:
    RefereeSpace(const Puzzle& puzzle, const Tactic& tactic) : puzzle_(puzzle), tactic_(tactic) {}

    int wordsPerPosition() const override {
        return puzzle_.level.board.geometry().slotCount() / static_cast<int>(sizeof(Word)) + 1;
    }

    void pack(const Board& board, Word* position) const override {
        position[wordsPerPosition() - 1] = 0;
        std::memcpy(position, board.storage().data(), board.storage().size());
    }

    void listSteps(const Word* position, int movesMade, std::vector<Step>& steps) const override {
        const Referee before(unpack(position), puzzle_.level.rules, movesMade);
        for (const Move& move : before.legalMoves()) {
            Referee after = before;
            after.play(move);
            const float gain = tactic_.perPoint * static_cast<float>(after.points()) +
                               promiseOf(after.left()) - promiseOf(before.left());
            steps.push_back({ShortMove(move), after.left(), after.points(), gain, after.isLost()});
        }
    }

    void listMoves(const Word* position, int movesMade, int /*clearWithin*/,
                   std::vector<ShortMove>& moves) const override {
        for (const Move& move :
             Referee(unpack(position), puzzle_.level.rules, movesMade).legalMoves()) {
            moves.emplace_back(move);
        }
    }

    Score play(const Word* position, int movesMade, ShortMove move, Word* next) const override {
        Referee referee(unpack(position), puzzle_.level.rules, movesMade);
        referee.play(move.expanded());
        pack(referee.board(), next);
        return referee.points();
    }

    Survey survey(const Word* position, int movesMade) const override {
        const Referee game(unpack(position), puzzle_.level.rules, movesMade);
        return {game.left(), puzzle_.bounds.of(game.board(), movesMade), false, game.isLost()};
    }

    Appraisal appraise(const Word* /*position*/, int /*movesMade*/,
                       const Survey& survey) const override {
        return {promiseOf(survey.left)};
    }

private:
    float promiseOf(int left) const { return -tactic_.tidiness * static_cast<float>(left); }

    Board unpack(const Word* position) const {
        Board board = puzzle_.level.board;
        std::memcpy(board.storage().data(), position, board.storage().size());
        return board;
    }

    const Puzzle& puzzle_;
    Tactic tactic_;
};

} // namespace

std::unique_ptr<Space> makeRefereeSpace(const Puzzle& puzzle, const Board& start, int movesMade,
                                        const Tactic& tactic) {
    // Listing one position's steps cannot be interrupted, so it has to stay quick.
    constexpr std::size_t mostSlotsListed = 3'000'000;
    const std::size_t moves = Referee(start, puzzle.level.rules, movesMade).legalMoves().size();
    if (moves * start.storage().size() > mostSlotsListed) {
        return nullptr;
    }
    return std::make_unique<RefereeSpace>(puzzle, tactic);
}

} // namespace popsmith
