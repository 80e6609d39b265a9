#include "app/editor/board_view.h"

#include "app/render/pieces.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace popsmith {
namespace {

constexpr int boardMargin = 20;
constexpr int smallestCell = 10;
constexpr int largestCell = 72;

} // namespace

BoardView::BoardView(BoardModel& model, QWidget* parent)
    : QAbstractItemView(parent), model_(model), layout_(model.geometry(), smallestCell) {
    setModel(&model);
    setAccessibleName(tr("Board"));
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setMinimumSize(240, 240);
    connect(&model, &BoardModel::modelReset, this, &BoardView::updateGeometries);
    connect(&model, &BoardModel::dataChanged, viewport(), qOverload<>(&QWidget::update));
}

void BoardView::setInk(Colour ink) {
    ink_ = ink;
    update(hovered_);
}

QPoint BoardView::origin() const {
    const QSize spare = (viewport()->size() - layout_.size()) / 2;
    return {std::max(spare.width(), boardMargin) - horizontalOffset(),
            std::max(spare.height(), boardMargin) - verticalOffset()};
}

QRect BoardView::visualRect(const QModelIndex& index) const {
    return isIndexHidden(index)
               ? QRect()
               : layout_.rectOf({index.row(), index.column()}).translated(origin());
}

QModelIndex BoardView::indexAt(const QPoint& point) const {
    const std::optional<Cell> cell = layout_.cellAt(point - origin());
    return cell ? model_.index(cell->row, cell->col) : QModelIndex();
}

void BoardView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    const QRect rect = visualRect(index);
    if (rect.isValid() && !viewport()->rect().contains(rect)) {
        const QPoint offCentre = rect.center() - viewport()->rect().center();
        horizontalScrollBar()->setValue(horizontalOffset() + offCentre.x());
        verticalScrollBar()->setValue(verticalOffset() + offCentre.y());
    }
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

int BoardView::horizontalOffset() const {
    return horizontalScrollBar()->value();
}

int BoardView::verticalOffset() const {
    return verticalScrollBar()->value();
}

bool BoardView::isIndexHidden(const QModelIndex& index) const {
    return !model_.geometry().contains({index.row(), index.column()});
}

void BoardView::updateGeometries() {
    const QSize margins(2 * boardMargin, 2 * boardMargin);
    const int fitting =
        BoardLayout::cellSizeToFit(model_.geometry(), maximumViewportSize() - margins);
    layout_ = BoardLayout(model_.geometry(), std::clamp(fitting, smallestCell, largestCell));
    sprites_.clear();
    const QSize hidden = layout_.size() + margins - viewport()->size();
    for (const auto& [bar, range, page] :
         {std::tuple(horizontalScrollBar(), hidden.width(), viewport()->width()),
          std::tuple(verticalScrollBar(), hidden.height(), viewport()->height())}) {
        bar->setRange(0, fitting >= smallestCell ? 0 : std::max(0, range));
        bar->setPageStep(page);
        bar->setSingleStep(2 * smallestCell);
    }
    QAbstractItemView::updateGeometries();
}

const QImage& BoardView::sprite(Colour colour) {
    QImage& image = sprites_[colour];
    if (image.isNull() || image.devicePixelRatio() != devicePixelRatio()) {
        image = pieceImage(model_.geometry().grid(), colour,
                           qRound(layout_.cellSize() * devicePixelRatio()));
        image.setDevicePixelRatio(devicePixelRatio());
    }
    return image;
}

void BoardView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), fieldColour);
    painter.translate(origin());
    const QSize size = layout_.size();
    if (model_.geometry().grid() == Grid::hex) {
        painter.fillRect(0, -7, size.width(), 6, QColor(0x8A, 0x93, 0xAD)); // The ceiling.
    }
    std::vector<std::pair<QRect, Mark>> marks;
    layout_.forEachCellIn(event->rect().translated(-origin()), [&](Cell cell) {
        const QModelIndex index = model_.index(cell.row, cell.col);
        const auto colour =
            static_cast<Colour>(model_.data(index, Qt::EditRole).toChar().toLatin1());
        const auto mark = static_cast<Mark>(model_.data(index, BoardModel::markRole).toInt());
        if (cell.row < model_.depth()) {
            painter.setOpacity(mark == Mark::drops ? 0.45 : 1);
            painter.drawImage(layout_.rectOf(cell).topLeft(), sprite(colour));
        }
        if (mark != Mark::none) {
            marks.emplace_back(layout_.rectOf(cell), mark);
        }
    });
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [rect, mark] : marks) {
        paintMark(painter, rect, mark);
    }
    if (showsCursor_ && hasFocus() && currentIndex().isValid()) {
        painter.setPen(QPen(Qt::white, 2, Qt::DotLine));
        painter.drawRect(visualRect(currentIndex()).translated(-origin()).adjusted(1, 1, -1, -1));
    }
    if (hovered_.isValid() && !model_.isPreviewing()) {
        const QRect rect = visualRect(hovered_).translated(-origin());
        painter.setOpacity(0.6);
        painter.fillPath(outlineOf(model_.geometry().grid(), rect), fieldColour);
        painter.drawImage(rect.topLeft(), sprite(ink_));
    }
}

void BoardView::paintMark(QPainter& painter, const QRectF& rect, Mark mark) const {
    const qreal width = std::max(1.0, rect.width() / 16);
    const QPen pen(mark == Mark::problem ? QColor(0xFF, 0xB0, 0x20) : QColor(Qt::white), width,
                   mark == Mark::problem || mark == Mark::drops ? Qt::DotLine : Qt::SolidLine);
    const qreal inset = width / 2;
    painter.strokePath(
        outlineOf(model_.geometry().grid(), rect.adjusted(inset, inset, -inset, -inset)), pen);
    if (mark == Mark::played) {
        QPainterPath dot;
        dot.addEllipse(rect.center(), rect.width() / 7, rect.width() / 7);
        painter.fillPath(dot, fieldColour);
        painter.strokePath(dot, pen);
    }
}

bool BoardView::beginEditing() {
    if (!model_.isPreviewing()) {
        return true;
    }
    const Board shown = model_.board();
    Q_EMIT editRequested();
    return !model_.isPreviewing() && model_.board() == shown;
}

void BoardView::extendStroke(QPoint to) {
    if (!stroke_ || model_.isPreviewing()) {
        return;
    }
    // A fast drag skips cells between two events, so walk the line that joins them.
    const QLineF path(std::exchange(stroke_->reached, to), to);
    const int samples = qRound(path.length() * 4 / layout_.cellSize()) + 1;
    std::vector<Cell> cells;
    for (int sample = 1; sample <= samples; ++sample) {
        const QPoint point = path.pointAt(static_cast<qreal>(sample) / samples).toPoint();
        if (const std::optional<Cell> cell = layout_.cellAt(point - origin())) {
            cells.push_back(*cell);
        }
    }
    model_.paint(cells, stroke_->colour);
}

void BoardView::hover(const QModelIndex& index) {
    if (index != hovered_) {
        update(std::exchange(hovered_, index));
        update(index);
        Q_EMIT hovered(index);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const bool erases = event->button() == Qt::RightButton;
    if ((erases || event->button() == Qt::LeftButton) && beginEditing()) {
        showsCursor_ = false;
        model_.submit();
        stroke_ = {erases ? Colour::none : ink_, event->pos()};
        extendStroke(event->pos());
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        stroke_.reset(); // A dialog took the release.
    }
    extendStroke(event->pos());
    hover(stroke_ ? QModelIndex() : indexAt(event->pos()));
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    extendStroke(event->pos());
    stroke_.reset();
    hover({});
    model_.submit();
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool erases = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
    if (!erases && event->key() != Qt::Key_Space) {
        showsCursor_ =
            showsCursor_ || (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown);
        if (event->text().isEmpty()) { // Letters would start the base class's search by name.
            QAbstractItemView::keyPressEvent(event);
        }
    } else if (std::exchange(showsCursor_, true) && beginEditing()) {
        model_.setData(currentIndex(), QChar(letterOf(erases ? Colour::none : ink_)), Qt::EditRole);
        model_.submit();
    }
    viewport()->update();
}

} // namespace popsmith
