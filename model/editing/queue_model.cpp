#include "model/editing/queue_model.h"

namespace popsmith {

QueueModel::QueueModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document), queue_(document.currentLevel().rules.queue) {
    connect(&document, &Document::currentPuzzleChanged, this, &QueueModel::follow);
}

void QueueModel::paint(int row, Colour colour) {
    change([&](std::vector<Colour>& queue) {
        queue.resize(std::max(shotCount(), row + 1));
        queue[row] = colour;
        std::erase(queue, Colour::none);
    });
}

void QueueModel::insert(int row, Colour colour) {
    change([&](std::vector<Colour>& queue) { queue.insert(queue.begin() + row, colour); });
}

void QueueModel::move(int from, int to) {
    if (std::min(from, to) >= 0 && std::max(from, to) < shotCount()) {
        change([&](std::vector<Colour>& queue) {
            queue.erase(queue.begin() + from);
            queue.insert(queue.begin() + to, queue_[from]);
        });
    }
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : shotCount() + 1;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && role == Qt::AccessibleTextRole
               ? QString(QChar(letterOf(shot(index.row()))))
               : QVariant();
}

bool QueueModel::submit() {
    document_.endGesture();
    return true;
}

void QueueModel::follow() {
    if (const std::vector<Colour>& queue = document_.currentLevel().rules.queue; queue != queue_) {
        beginResetModel();
        queue_ = queue;
        endResetModel();
    }
}

void QueueModel::change(const std::function<void(std::vector<Colour>&)>& edit) {
    document_.edit(document_.currentIndex(), tr("Change Queue"),
                   [&](Level& level) { edit(level.rules.queue); });
}

} // namespace popsmith
