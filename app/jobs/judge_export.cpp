#include "app/jobs/judge_export.h"

#include "app/jobs/for_each_level.h"
#include "app/jobs/judge_package.h"
#include "app/jobs/losses.h"
#include "app/jobs/solve_job.h"
#include "app/jobs/wording.h"
#include "app/jobs/zip.h"
#include "model/formats/files.h"
#include "model/level/patch.h"
#include "solver/judge/judge_game.h"
#include "solver/judge/test_data.h"

#include <sstream>

namespace popsmith {
namespace {

Line movesFor(Judge judge, Level level, const ExportOptions& options,
              const SolveObserver& observer) {
    if (options.moves == MoveSource::recorded && level.judgeMoves && !level.judgeMoves->empty()) {
        return *level.judgeMoves;
    }
    if (options.moves == MoveSource::bursts && judge != Judge::hdu1547) {
        throw InputError(Fault::burstsNeedHex);
    }
    if (options.moves == MoveSource::solver) {
        level.solution.reset();
    }
    // Clicks made for another minimum group would go astray on the judge's board.
    if (judge == Judge::popstar && level.rules.minGroup() != options.variant.minGroup) {
        level = {level.board, options.variant.rules()};
    }
    Line moves =
        options.moves == MoveSource::bursts ? distinctBursts(level) : lineToShow(level, observer);
    if (moves.empty()) { // A case needs a move, if only one that does nothing.
        const Patch pieces = piecesOn(level.board);
        moves.push_back({pieces.empty() ? Cell{} : pieces.front().cell});
    }
    return moves;
}

std::string answerTo(Judge judge, const std::string& cases, const popstar::Variant& variant) {
    std::istringstream input(cases);
    std::ostringstream answer;
    answerJudge(judge, input, answer, variant);
    return std::move(answer).str();
}

} // namespace

Export exportToJudge(Judge judge, const Pack& pack, const std::vector<int>& indices,
                     const ExportOptions& options, const SolveObserver& observer) {
    // Every refusal that needs no moves comes before any search.
    forEachLevel(pack, indices, {},
                 [&](const Level& level, std::size_t) { boardFor(judge, level); });

    std::vector<std::string> cases(indices.size());
    Losses losses;
    std::atomic<int> cut = 0;
    std::atomic<int> renamed = 0;
    std::atomic<qint64> bytes = 0;
    forEachLevel(pack, indices, observer, [&](const Level& level, std::size_t place) {
        Line moves = judge == Judge::poj1027
                         ? Line{}
                         : movesFor(judge, level, options, {.isCancelled = observer.isCancelled});
        const auto ifUsed = [&](const std::optional<Line>& line) {
            return line == moves ? line : std::nullopt;
        };
        losses.compare(level, {.board = level.board,
                               .rules = rulesOf(judge, options.variant),
                               .solution = ifUsed(level.solution),
                               .judgeMoves = ifUsed(level.judgeMoves)});
        if (judge == Judge::popstar && moves.size() > popstar::maxClicks) {
            moves.resize(popstar::maxClicks);
            ++cut;
        }
        renamed += boardFor(judge, level) != level.board ? 1 : 0;
        checkFileSize(bytes += level.board.geometry().cellCount() *
                               (judge == Judge::hdu1547 ? std::ssize(moves) : 1));
        cases[place] =
            casesOf(judge, level, moves,
                    options.moves == MoveSource::bursts ? MoveOrder::eachFirst : MoveOrder::inTurn,
                    options.variant);
    });
    if (observer.wantsToStop()) {
        return {};
    }
    for (const Level& trap : options.traps ? trapsFor(judge) : std::vector<Level>()) {
        cases.push_back(casesOf(judge, trap, trap.judgeMoves.value_or(Line{}), MoveOrder::inTurn,
                                options.variant));
    }

    Export result{.remarks = losses.remarks(pack.about),
                  .sampleInput = inputOf(judge, cases.front(), 1)};
    result.sampleAnswer = answerTo(judge, result.sampleInput, options.variant);
    if (cut > 0) {
        result.remarks << Wording::tr(
                              "Lines that were cut at the problem's limit of %1 clicks: %2.")
                              .arg(popstar::maxClicks)
                              .arg(cut.load());
    }
    if (renamed > 0) {
        result.remarks << Wording::tr("Levels whose colours were renamed to the judge's: %1.")
                              .arg(renamed.load());
    }
    if (options.layout == Layout::input) {
        std::string all;
        for (const std::string& each : cases) {
            all += each;
        }
        result.files = {inputOf(judge, all, cases.size())};
        return result;
    }
    std::vector<TestCase> tests(cases.size());
    inParallel(cases.size(), {}, [&](std::size_t place) {
        tests[place].input = inputOf(judge, cases[place], 1);
        tests[place].answer = answerTo(judge, tests[place].input, options.variant);
    });
    result.files = {zipOf(options.layout == Layout::flat
                              ? flatPackage(tests)
                              : icpcPackage(judge, pack.about.name, tests, options.variant))};
    return result;
}

} // namespace popsmith
