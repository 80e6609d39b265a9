#include "model/editing/commands.h"

#include <numeric>

namespace popsmith {
namespace {

/// Deals `kept` and then `spare` out again: item n goes to `places[n]`, and the first `count` stay.
template <class Item>
void redeal(std::vector<Item>& kept, std::vector<Item>& spare, const std::vector<int>& places,
            std::size_t count) {
    std::vector<Item*> sources(places.size());
    for (std::size_t from = 0; from < places.size(); ++from) {
        sources[places[from]] = from < kept.size() ? &kept[from] : &spare[from - kept.size()];
    }
    std::vector<Item> newKept;
    std::vector<Item> newSpare;
    for (Item* source : sources) {
        (newKept.size() < count ? newKept : newSpare).push_back(std::move(*source));
    }
    kept = std::move(newKept);
    spare = std::move(newSpare);
}

} // namespace

EditLevel::EditLevel(Document& document, int index, Level edited, Revision revision,
                     const QString& description, int gesture)
    : QUndoCommand(description), document_(document), index_(index), other_(std::move(edited)),
      otherRevision_(revision), gesture_(gesture) {}

bool EditLevel::mergeWith(const QUndoCommand* next) {
    const auto& edit = dynamic_cast<const EditLevel&>(*next);
    if (edit.gesture_ != gesture_ || edit.index_ != index_ || edit.text() != text()) {
        return false;
    }
    setObsolete(other_ == document_.pack().levels[index_]);
    return true;
}

void EditAbout::redo() {
    std::swap(document_.pack_.about, other_);
    // An unknown key on the pack makes every level invalid.
    if (document_.pack_.about.unknownKeys != other_.unknownKeys) {
        document_.beginRearranging();
        document_.renewRevisions();
        document_.endRearranging({document_.currentIndex()});
    }
    Q_EMIT document_.identityChanged();
}

Rearrange::Rearrange(Document& document, std::vector<int> order, std::vector<Level> added,
                     Rows chosen, const QString& description)
    : QUndoCommand(description), document_(document), order_(std::move(order)),
      spare_(std::move(added)), spareRevisions_(spare_.size()), chosen_(std::move(chosen)),
      otherChosen_{document.currentIndex()} {
    std::ranges::generate(spareRevisions_, [&] { return ++document.lastRevision_; });
}

void Rearrange::redo() {
    const std::size_t before = document_.levelCount();
    constexpr int unpicked = -1;
    std::vector<int> places(before + spare_.size(), unpicked);
    int next = 0;
    for (const int from : order_) {
        places[from] = next++;
    }
    for (int& place : places) {
        place = place == unpicked ? next++ : place;
    }
    document_.beginRearranging();
    redeal(document_.pack_.levels, spare_, places, order_.size());
    redeal(document_.revisions_, spareRevisions_, places, order_.size());
    document_.endRearranging(chosen_);

    // Where the old levels went is the order that brings them back.
    places.resize(before);
    order_ = std::move(places);
    std::swap(chosen_, otherChosen_);
}

} // namespace popsmith
