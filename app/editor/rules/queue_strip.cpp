#include "app/editor/rules/queue_strip.h"

#include "app/render/pieces.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace popsmith {
namespace {

constexpr int shotSize = 26;

class ShotDelegate final : public QStyledItemDelegate {
public:
    ShotDelegate(const QueueModel& model, QWidget* view)
        : QStyledItemDelegate(view), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {shotSize, shotSize};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colour colour = model_.shot(index.row());
        painter->save();
        paintPiece(*painter, option.rect.adjusted(1, 1, -1, -1), Grid::hex, colour);
        if (!isFilled(colour)) {
            painter->setPen(Qt::white);
            painter->drawText(option.rect, Qt::AlignCenter, "+");
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->strokePath(outlineOf(Grid::hex, option.rect), {option.palette.text(), 1.5});
        }
        painter->restore();
    }

private:
    const QueueModel& model_;
};

std::optional<Colour> colourTyped(const QKeyEvent& event) {
    const QByteArray text = event.text().toLower().toLatin1();
    const bool isPlain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return isPlain && text.size() == 1 ? colourOfLetter(text[0]) : std::nullopt;
}

} // namespace

QueueStrip::QueueStrip(Canvas& canvas) : canvas_(canvas), model_(canvas.document()) {
    setObjectName("queue");
    setAccessibleName(tr("Queue"));
    setToolTip(
        tr("Click to paint a shot, or + to add one. Drag to reorder, and right-click to remove.\n"
           "Or type the colours' letters. With no shots, colours are dealt at random."));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setItemDelegate(new ShotDelegate(model_, this));
    setModel(&model_);
}

QSize QueueStrip::sizeHint() const {
    return {4 * shotSize, 2 * shotSize + 2 * frameWidth()};
}

bool QueueStrip::event(QEvent* event) {
    // Here the letters are colours, and not the tools' keys.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride &&
        (colourTyped(*key) || key->key() == Qt::Key_Delete)) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void QueueStrip::mousePressEvent(QMouseEvent* event) {
    model_.submit();
    held_ = rowAt(event->pos());
    dragged_ = false;
}

void QueueStrip::mouseMoveEvent(QMouseEvent* event) {
    const int row = std::min(rowAt(event->pos()), model_.shotCount() - 1);
    if (event->buttons().testFlag(Qt::LeftButton) && held_ < model_.shotCount() && row != held_) {
        dragged_ = true;
        model_.move(std::exchange(held_, row), row);
    }
}

void QueueStrip::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragged_ && held_ >= 0) {
        model_.paint(held_, event->button() == Qt::RightButton ? Colour::none : canvas_.ink());
    }
    goTo(std::exchange(held_, -1));
}

void QueueStrip::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().isValid() ? currentIndex().row() : model_.shotCount();
    const int key = event->key();
    if (const std::optional<Colour> colour = colourTyped(*event)) {
        model_.insert(row, *colour);
        goTo(row + 1);
    } else if (key == Qt::Key_Space) {
        model_.paint(row, canvas_.ink());
        goTo(row + 1);
    } else if (key == Qt::Key_Delete || (key == Qt::Key_Backspace && row > 0)) {
        const int removed = key == Qt::Key_Delete ? row : row - 1;
        model_.paint(removed, Colour::none);
        goTo(removed);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) &&
               (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const int to = key == Qt::Key_Left ? row - 1 : row + 1;
        model_.move(row, to);
        goTo(to);
    } else {
        QListView::keyPressEvent(event);
    }
}

int QueueStrip::rowAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    return index.isValid() ? index.row() : model_.shotCount();
}

void QueueStrip::goTo(int row) {
    model_.submit();
    setCurrentIndex(model_.index(std::clamp(row, 0, model_.shotCount())));
}

} // namespace popsmith
