#include "solver/search/beam.h"

#include "model/level/random.h"
#include "solver/search/pacer.h"
#include "solver/search/selection.h"
#include "solver/search/shortlist.h"

#include <tbb/parallel_for.h>

#include <atomic>
#include <bit>
#include <cmath>

namespace popsmith {
namespace {

/// What a beam knows of a position besides its board.
struct Node {
    Score points = 0;
    int moves = 0;
    int left = 0;
    float rank = 0;
};

/// Positions that compete with each other. Their links outlive the rest, to trace lines back.
struct Layer {
    Shortlist shortlist;
    std::vector<Link> links;
    std::vector<Node> nodes;
    std::vector<Word> positions;
    /// The last layer with a candidate that comes from this one.
    int neededUntil = 0;
};

enum class Fate : std::uint8_t { open, over, hopeless };

struct Ending {
    Merit merit = noMerit;
    Score score = 0;
    Link link;
};

/// What expanding one batch of a layer's nodes gave.
struct Harvest {
    std::vector<Step> steps;
    std::vector<std::pair<int, Candidate>> candidates;
    Ending ending;
    std::int64_t nodes = 0;
};

/// Each layer goes through four stages: its shortlisted candidates are made, equal positions
/// merge, the rest are appraised and the best are kept, and those offer their own moves to later
/// layers. Batches have a fixed size, so the result does not depend on the number of threads.
class Beam {
public:
    Beam(Run& run, const Space& space, const Opening& opening, std::size_t memory)
        : run_(run), puzzle_(run.puzzle), space_(space), opening_(opening),
          stride_(space.wordsPerPosition()),
          batchSize_(std::clamp<std::size_t>(2048 / stride_, 1, 128)), memory_(memory),
          byMoves_(run.tactic.layering == Layering::byMovesMade),
          countsMoves_(puzzle_.countsMoves()), layers_(byMoves_ ? 1 : opening.game.left() + 1) {}

    BeamResult search() {
        const Referee& game = opening_.game;
        layers_[0].links.emplace_back();
        layers_[0].nodes.push_back({game.points(), game.movesMade(), game.left()});
        layers_[0].positions.resize(stride_);
        space_.pack(game.board(), layers_[0].positions.data());
        expand();
        for (current_ = 1; current_ < std::ssize(layers_) && !stopped_; ++current_) {
            if (!layers_[current_].shortlist.candidates().empty()) {
                pacer_.beginLayer(current_);
                width_ = static_cast<std::size_t>(
                    std::max(1.0, std::min(pacer_.affordableWidth(), widestInMemory())));
                stopped_ = stopped_ || pacer_.isGettingNowhere();
                make();
                merge();
                select();
                expand();
                pacer_.endLayer(std::max(contenders_.size(), madeNodes_.size() / roomPerPlace));
            }
            release();
        }
        return {exhaustive_ && !stopped_, bestSeen_};
    }

private:
    /// How many candidates are made and appraised for each place in the beam.
    static constexpr std::size_t roomPerPlace = 11;

    std::size_t room() const { return roomPerPlace * (width_ + 1); }
    Word* made(std::size_t index) { return &madePositions_[index * stride_]; }

    /// Calls `work(batch, first, last)` over `count` items, on all threads, unless stopped.
    template <class Work>
    void inBatches(std::size_t count, Work work) {
        const auto runBatch = [&](std::size_t batch) {
            if (stopped_ || run_.mustStop()) {
                stopped_ = true;
            } else {
                work(batch, batch * batchSize_, std::min(count, (batch + 1) * batchSize_));
            }
        };
        if (count <= batchSize_) {
            runBatch(0);
        } else {
            tbb::parallel_for(std::size_t{0}, batchesFor(count), runBatch);
        }
    }
    std::size_t batchesFor(std::size_t count) const {
        return (count + batchSize_ - 1) / batchSize_;
    }

    /// The widest that a layer may be within the memory that is left.
    double widestInMemory() const {
        // A place in the beam costs its own storage, and that of the candidates made for it.
        const std::size_t perMade = stride_ * sizeof(Word) + sizeof(Node) + sizeof(Traits) + 64;
        const double freeBytes = static_cast<double>(memory_) - static_cast<double>(bytesHeld());
        return freeBytes / static_cast<double>(perMade * roomPerPlace) / 3;
    }

    std::size_t bytesHeld() const {
        std::size_t bytes = keptBytes_;
        for (int layer = current_; layer <= furthest_; ++layer) {
            bytes += layers_[layer].shortlist.candidates().capacity() * sizeof(Candidate);
        }
        return bytes;
    }

    void make() {
        Shortlist& shortlist = layers_[current_].shortlist;
        shortlist.trim(room());
        exhaustive_ = exhaustive_ && !shortlist.hasDropped();
        const std::vector<Candidate>& candidates = shortlist.candidates();
        madePositions_.resize(candidates.size() * stride_);
        madeNodes_.resize(candidates.size());
        hashes_.resize(candidates.size());
        inBatches(candidates.size(), [&](std::size_t, std::size_t first, std::size_t last) {
            for (std::size_t index = first; index < last; ++index) {
                const Link& link = candidates[index].link;
                const Layer& source = layers_[link.layer];
                const Node& parent = source.nodes[link.index];
                const Score points = space_.play(&source.positions[link.index * stride_],
                                                 parent.moves, link.move, made(index));
                madeNodes_[index] = {parent.points + points, parent.moves + 1};
                hashes_[index] = hashOf({made(index), stride_});
            }
        });
        run_.allowance.addNodes(std::ssize(candidates));
    }

    /// Keeps the better way to each position. Whole boards are compared, as proofs rest on this.
    void merge() {
        contenders_.clear();
        if (stopped_) {
            return;
        }
        constexpr std::uint32_t vacant = ~0U;
        table_.assign(std::bit_ceil(hashes_.size() * 2), vacant);
        const std::size_t mask = table_.size() - 1;
        const bool prefersFewerMoves = puzzle_.objective.measure == Measure::moves && !countsMoves_;
        for (std::uint32_t index = 0; index < hashes_.size(); ++index) {
            const Node& node = madeNodes_[index];
            const auto isSame = [&](std::uint32_t other) {
                return hashes_[other] == hashes_[index] &&
                       (!countsMoves_ || madeNodes_[other].moves == node.moves) &&
                       std::equal(made(index), made(index) + stride_, made(other));
            };
            std::size_t place = hashes_[index] & mask;
            while (table_[place] != vacant && !isSame(contenders_[table_[place]].index)) {
                place = (place + 1) & mask;
            }
            if (table_[place] == vacant) {
                table_[place] = static_cast<std::uint32_t>(contenders_.size());
                contenders_.push_back({0, index});
                continue;
            }
            std::uint32_t& kept = contenders_[table_[place]].index;
            const Node& rival = madeNodes_[kept];
            if (prefersFewerMoves ? node.moves < rival.moves : node.points > rival.points) {
                kept = index;
            }
        }
    }

    void select() {
        traits_.resize(madeNodes_.size());
        fates_.resize(madeNodes_.size());
        inBatches(contenders_.size(), [&](std::size_t, std::size_t first, std::size_t last) {
            for (Contender& contender : std::span(contenders_).subspan(first, last - first)) {
                appraise(contender);
            }
        });
        if (stopped_) {
            contenders_.clear();
        }
        Layer& layer = layers_[current_];
        const std::vector<Candidate>& candidates = layer.shortlist.candidates();
        Ending ending;
        std::erase_if(contenders_, [&](Contender contender) {
            if (fates_[contender.index] == Fate::over) {
                consider(ending, madeNodes_[contender.index], candidates[contender.index].link);
            }
            return fates_[contender.index] != Fate::open;
        });
        report(ending);
        exhaustive_ = exhaustive_ && contenders_.size() <= width_;
        const Tactic& tactic = run_.tactic;
        const float progress = pacer_.progress();
        keepVariedBest(contenders_, traits_, width_,
                       std::lerp(tactic.earlyVariety, tactic.lateVariety, progress * progress));

        layer.links.reserve(contenders_.size());
        layer.nodes.reserve(contenders_.size());
        layer.positions.reserve(contenders_.size() * stride_);
        for (const auto [rank, index] : contenders_) {
            layer.links.push_back(candidates[index].link);
            layer.nodes.push_back(madeNodes_[index]);
            // Children inherit much of the charge for sameness, or few unusual ones get appraised.
            constexpr float inherited = 0.6F;
            layer.nodes.back().rank = std::lerp(madeNodes_[index].rank, rank, inherited);
            layer.positions.insert(layer.positions.end(), made(index), made(index) + stride_);
        }
        layer.shortlist = {};
    }

    void appraise(Contender& contender) {
        Node& node = madeNodes_[contender.index];
        const Survey survey = space_.survey(made(contender.index), node.moves);
        node.left = survey.left;
        if (survey.stuck ||
            puzzle_.bestHope(node.points, node.moves, survey.outlook) <= run_.toBeat) {
            fates_[contender.index] = survey.stuck ? Fate::over : Fate::hopeless;
            return;
        }
        const Appraisal appraisal = space_.appraise(made(contender.index), node.moves, survey);
        fates_[contender.index] = Fate::open;
        traits_[contender.index] = appraisal.traits;
        const Score gained = node.points - opening_.game.points();
        node.rank = run_.tactic.perPoint * static_cast<float>(gained) + appraisal.promise -
                    run_.tactic.perMove * static_cast<float>(node.moves);
        // The seed breaks near ties, so that no two runs take the same path.
        contender.rank = node.rank + fractionOf(scramble(hashes_[contender.index] ^ run_.seed));
    }

    void expand() {
        if (byMoves_ && !layers_[current_].nodes.empty()) {
            layers_.emplace_back();
        }
        Layer& layer = layers_[current_];
        const std::size_t count = layer.nodes.size();
        keptBytes_ += count * (sizeof(Link) + sizeof(Node) + stride_ * sizeof(Word));
        // Going in waves lets the bars rise, so that most poor steps are never stored.
        const std::size_t waveSize = std::max<std::size_t>(8, batchesFor(count) / 16) * batchSize_;
        for (std::size_t start = 0; start < count && !stopped_; start += waveSize) {
            const std::size_t size = std::min(waveSize, count - start);
            harvests_.resize(std::max(harvests_.size(), batchesFor(size)));
            inBatches(size, [&](std::size_t batch, std::size_t first, std::size_t last) {
                for (std::size_t index = start + first; index < start + last; ++index) {
                    expandNode(index, harvests_[batch]);
                }
            });
            for (Harvest& harvest : harvests_) {
                for (const auto& [target, candidate] : harvest.candidates) {
                    layers_[target].shortlist.add(candidate, room());
                    layer.neededUntil = std::max(layer.neededUntil, target);
                }
                harvest.candidates.clear();
                report(std::exchange(harvest.ending, {}));
                run_.allowance.addNodes(std::exchange(harvest.nodes, 0));
            }
        }
        furthest_ = std::max(furthest_, layer.neededUntil);
        holding_.push_back(current_);
    }

    void expandNode(std::size_t index, Harvest& harvest) const {
        const Layer& layer = layers_[current_];
        const Node& node = layer.nodes[index];
        harvest.steps.clear();
        space_.listSteps(&layer.positions[index * stride_], node.moves, harvest.steps);
        harvest.nodes += std::ssize(harvest.steps);
        if (harvest.steps.empty()) {
            consider(harvest.ending, node, layer.links[index]);
        }
        const bool isLastMove = puzzle_.moveLimit == node.moves + 1;
        for (const Step& step : harvest.steps) {
            if (step.loses) {
                continue;
            }
            const Link link{current_, static_cast<std::int32_t>(index), step.move};
            if (step.left == 0 || isLastMove) {
                consider(harvest.ending, {node.points + step.points, node.moves + 1, step.left},
                         link);
                continue;
            }
            const int target = byMoves_ ? current_ + 1 : opening_.game.left() - step.left;
            if (const float rank = node.rank + step.gain; rank > layers_[target].shortlist.bar()) {
                harvest.candidates.emplace_back(target, Candidate{rank, link});
            }
        }
    }

    /// Notes a finished game, if it is the best in `ending` so far.
    void consider(Ending& ending, const Node& node, const Link& link) const {
        const Score score = node.points + puzzle_.level.rules.scoring().forEnd(node.left);
        const Merit merit = puzzle_.objective.meritOf(score, node.moves, node.left == 0);
        if (merit > ending.merit) {
            ending = {merit, score, link};
        }
    }

    void report(const Ending& ending) {
        bestSeen_ = std::max(bestSeen_, ending.merit);
        if (ending.merit <= run_.toBeat) {
            return;
        }
        run_.toBeat = ending.merit;
        Line line = opening_.moves;
        for (Link link = ending.link; link.layer >= 0;
             link = layers_[link.layer].links[link.index]) {
            line.push_back(link.move.expanded());
        }
        std::reverse(line.begin() + std::ssize(opening_.moves), line.end());
        run_.onFinding({std::move(line), ending.score, ending.merit});
    }

    /// Frees the boards of layers that no candidate comes from any more.
    void release() {
        std::erase_if(holding_, [&](int held) {
            Layer& layer = layers_[held];
            if (layer.neededUntil > current_) {
                return false;
            }
            keptBytes_ -= layer.nodes.size() * (sizeof(Node) + stride_ * sizeof(Word));
            layer = {.links = std::move(layer.links)};
            return true;
        });
    }

    Run& run_;
    const Puzzle& puzzle_;
    const Space& space_;
    const Opening& opening_;
    std::size_t stride_;
    std::size_t batchSize_;
    std::size_t memory_;
    bool byMoves_;
    bool countsMoves_;
    Pacer pacer_{run_, opening_.game};

    std::vector<Layer> layers_;
    std::vector<int> holding_;
    int current_ = 0;
    int furthest_ = 0;
    std::size_t keptBytes_ = 0;
    std::size_t width_ = 16;

    std::vector<Word> madePositions_;
    std::vector<Node> madeNodes_;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint32_t> table_;
    std::vector<Traits> traits_;
    std::vector<Fate> fates_;
    std::vector<Contender> contenders_;
    std::vector<Harvest> harvests_;

    Merit bestSeen_ = noMerit;
    bool exhaustive_ = true;
    std::atomic<bool> stopped_ = false;
};

} // namespace

BeamResult runBeam(Run& run, const Space& space, const Opening& opening, std::size_t memory) {
    return Beam(run, space, opening, memory).search();
}

} // namespace popsmith
