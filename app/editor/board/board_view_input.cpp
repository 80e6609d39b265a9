#include "app/editor/board/board_view.h"

#include <QMouseEvent>

// Mouse and keyboard both move one pointer and press one button, so every tool works with either.

namespace popsmith {

void BoardView::refreshPreview() {
    setOverlay(Layer::tool,
               pointer_ && activeTool() != nullptr ? activeTool()->preview(*pointer_) : Overlay{});
    const bool isOnBoard = pointer_ && model_.geometry().contains(pointer_->cell);
    Q_EMIT pointedAt(isOnBoard ? std::optional(pointer_->cell) : std::nullopt);
}

bool BoardView::cancelDrag() {
    if (!isDragging()) {
        return false;
    }
    pointer_.reset();
    model_.submit();
    refreshPreview();
    return true;
}

void BoardView::pointAt(QPointF position, Qt::KeyboardModifiers modifiers) {
    const BoardLayout& layout = painter_.layout();
    const Cell cell = layout.cellNear(position - origin());
    Pointer next{cell, layout.fromPlaces().inverted().map(position - origin()), cell, cell};
    next.modifiers = modifiers;
    const std::optional<Pointer> old = std::exchange(pointer_, next);
    if (old && old->isDown) {
        pointer_ = next = {cell, next.place, old->from, old->cell, true, old->erases, modifiers};
        if (cell != old->cell) {
            activeTool()->drag(next);
        }
    }
    // Only a launcher cares where in a cell the pointer is.
    if (!old || cell != old->cell || modifiers != old->modifiers || presenter_ != nullptr) {
        refreshPreview();
    }
}

void BoardView::press(bool erases) {
    if (pointer_ && !pointer_->isDown && activeTool() != nullptr) {
        model_.submit();
        pointer_->isDown = true;
        pointer_->erases = erases;
        activeTool()->drag(Pointer(*pointer_));
        refreshPreview();
    }
}

void BoardView::release() {
    if (pointer_ && pointer_->isDown) {
        const Pointer last = *pointer_;
        pointer_ = {last.cell, last.place, last.cell, last.cell};
        activeTool()->release(last);
        model_.submit();
        refreshPreview();
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        panningFrom_ = event->pos();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        if (std::exchange(usesKeyboard_, false)) {
            cancelDrag();
            viewport()->update();
        }
        pointAt(event->position(), event->modifiers());
        press(event->button() == Qt::RightButton);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (panningFrom_) {
        scrollBy(*panningFrom_ - event->pos());
        panningFrom_ = event->pos();
    } else if (!usesKeyboard_ || !isDragging()) {
        if (event->buttons() == Qt::NoButton) {
            cancelDrag(); // A dialog took the release.
        }
        pointAt(event->position(), event->modifiers());
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        panningFrom_.reset();
        viewport()->unsetCursor();
    } else if (isDragging()) {
        pointAt(event->position(), event->modifiers());
        release();
    }
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractItemView::wheelEvent(event);
        return;
    }
    // A touchpad turns by much less than a notch at a time.
    wheelTurned_ += event->angleDelta().y();
    if (const int notches = wheelTurned_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelTurned_ %= QWheelEvent::DefaultDeltasPerStep;
        zoomBy(notches, event->position());
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    if (!isDragging()) {
        pointer_.reset();
        refreshPreview();
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    const bool clicks = erases || key == Qt::Key_Space || key == Qt::Key_Return;
    if (!clicks && (key < Qt::Key_Home || key > Qt::Key_PageDown)) {
        event->ignore();
        return;
    }
    // The first key only shows the cursor, so that nothing is painted where nobody looked.
    const bool wasShown = std::exchange(usesKeyboard_, true) && currentIndex().isValid();
    if (!currentIndex().isValid()) {
        setCurrentIndex(model_.index(0, 0));
    }
    if (!clicks) {
        QAbstractItemView::keyPressEvent(event);
    }
    pointAt(QRectF(visualRect(currentIndex())).center(), event->modifiers());
    if (clicks && wasShown) {
        const bool endsSpan = isDragging();
        press(erases);
        if (endsSpan || !activeTool()->spans()) {
            release();
        }
    }
    viewport()->update(visualRect(currentIndex()));
}

QModelIndex BoardView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const Geometry& geometry = model_.geometry();
    Cell cell{currentIndex().row(), currentIndex().column()};
    switch (action) {
    case MoveUp: --cell.row; break;
    case MoveDown: ++cell.row; break;
    case MoveLeft: --cell.col; break;
    case MoveRight: ++cell.col; break;
    case MoveHome: cell.col = 0; break;
    case MoveEnd: cell.col = geometry.width(); break;
    case MovePageUp: cell.row = 0; break;
    case MovePageDown: cell.row = geometry.height(); break;
    default: break;
    }
    cell.row = std::clamp(cell.row, 0, geometry.height() - 1);
    return model_.index(cell.row, std::clamp(cell.col, 0, geometry.rowLength(cell.row) - 1));
}

} // namespace popsmith
